"""The names that a night takes, when a sheet may have to tell them apart."""

import json

import pytest

from ludoteca import bowling
from tests.page.visitor import Visitor

SAVE = ["bowling", "--save", "night.csv"]
NINETY = ["9-"] * 10


@pytest.mark.parametrize(("lang", "refusal"), [("en", "one bowler"), ("pt", "o mesmo jogador")])
@pytest.mark.parametrize("names", ["Jose, B, José", "Lane 1, lane-1.", "AB, \uff21\uff22"])
def test_two_names_that_a_sheet_takes_for_one_are_refused(console, lang, refusal, names):
    shown = console(*SAVE, "--lang", lang, typed=[names]).stdout
    assert (refusal in " ".join(shown.split()), "frame 1" in shown) == (True, False)


@pytest.mark.parametrize("name", ["Blind", "vacant 2", "B (ausente)", "Total"])
def test_a_name_that_a_sheet_does_not_rank_is_refused(console, name):
    assert f"{name!r} would not be read" in console(*SAVE, typed=[f"A, {name}"]).stdout


def test_a_night_that_cannot_be_saved_takes_such_names(console):
    assert "Jose, frame 1" in console("bowling", typed=["Jose, José, Blind"]).stdout


@pytest.mark.slow
def test_two_equal_games_of_one_night_both_count(console, tmp_path):
    for _ in range(2):
        console(*SAVE, typed=["bowler-1", *NINETY, "yes", *NINETY])
    [standing] = bowling.read_sheet(tmp_path / "night.csv").standings()
    assert (standing.bowler, standing.games) == ("bowler-1", 4)


def test_a_night_that_the_page_has_stored_with_such_names_opens():
    names = ["Jose", "José", "Blind"]
    night = {"date": "2026-01-02", "scoring": "traditional", "names": names}
    stored = json.loads(
        Visitor("bowling").send("start", names="3", scoring="traditional").stored["bowling"]
    )
    stored["night"] = night | {"rounds": [["X", "81", ""]]}
    visitor = Visitor("bowling", stored={"bowling": json.dumps(stored)}).send("ball", mark="X")
    assert json.loads(visitor.stored["bowling"])["night"] == night | {"rounds": [["X", "81", "X"]]}
    assert "José,81" in visitor.send("download").downloaded().decode()
