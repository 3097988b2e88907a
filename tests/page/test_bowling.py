"""Bowling on the page, with no browser."""

import json
import random
import tempfile
from pathlib import Path

import pytest

from ludoteca.bowling import read_sheet

from .visitor import Visitor

WORKBOOK = Path(__file__).parents[1] / "bowling" / "workbooks" / "league.xlsx"


def at_lane(names="Ana", marks="", scoring="traditional", lang="en"):
    visitor = Visitor("bowling", lang).send("start", names=names, scoring=scoring)
    for mark in marks:
        visitor.send("ball", mark=mark)
    return visitor


def rounds_of(visitor):
    return json.loads(visitor.stored["bowling"])["night"]["rounds"]


def with_file(data, name="league.csv"):
    return Visitor("bowling").send("league", files={name: data})


@pytest.mark.parametrize(
    ("marks", "legal"),
    [
        ("", "123456789-XF"),
        ("7", "123-/F"),
        ("F", "123456789-/F"),
        ("X" * 10 + "8", "12-/F"),
        ("X" * 9 + "8/", "123456789-XF"),
        ("X" * 12, ""),
    ],
)
def test_the_keypad_offers_only_legal_balls(marks, legal):
    assert "".join(action["mark"] for action in at_lane(marks=marks).offered("ball")) == legal


def test_a_one_and_a_miss_are_not_ten():
    assert rounds_of(at_lane("Ana, Bia", "1-73")) == [["1-", "7/"]]


@pytest.mark.slow
@pytest.mark.parametrize("scoring", ["traditional", "current_frame"])
def test_undo_retraces_every_step_of_two_games(scoring):
    chance, visitor, steps = random.Random(1), at_lane("3", scoring=scoring), []
    while actions := visitor.offered("ball") or (
        len(rounds_of(visitor)) == 1 and visitor.offered("again")
    ):
        steps.append(rounds_of(visitor))
        visitor.send(**chance.choice(actions + actions[-2:] * 3))
    for step in reversed(steps):
        assert rounds_of(visitor.send(**visitor.offered("undo")[0])) == step
    assert visitor.offered("undo") == []


def test_the_turn_the_working_and_a_reload():
    visitor = at_lane("Ana, <i>Bia</i>", "X7")
    assert visitor.reply["announcement"].endswith("<i>Bia</i>: Frame 1, 3 pins standing.")
    assert "strike: adds the next two balls" in visitor.send("working").text
    assert "<i>" not in visitor.html
    assert Visitor("bowling", stored=visitor.stored).html == visitor.html


@pytest.mark.parametrize(
    ("names", "message"),
    [("9", "1 to 8 bowlers"), ("Ana, Ana", "a different name"), ("Total", "would not be read")],
)
def test_a_refused_name_keeps_the_old_night(names, message):
    visitor = at_lane(marks="X").send("screen", name="new")
    assert "download it first" in visitor.text
    assert message in visitor.send("start", names=names, scoring="traditional").text
    assert rounds_of(visitor) == [["X"]]


@pytest.mark.slow
@pytest.mark.parametrize("lang", ["en", "pt"])
def test_the_console_adds_to_the_download(lang, tmp_path, console):
    visitor = at_lane("Zé", "-9" + "X" * 9, "current_frame", lang).send("again")
    download = visitor.send("ball", mark="7").send("download").reply["download"]
    path = tmp_path / download["name"]
    path.write_bytes(download["text"].encode())
    console("bowling", "--save", str(path), typed=["Bia", *"X" * 10, "2"])
    rows = [(row.bowler, row.score) for row in read_sheet(path)]
    assert rows == [("Zé", 279), ("Bia", 300)]
    assert ",Zé,7,,current_frame\r\n" in download["text"]


def test_a_workbook_gets_the_consoles_report_and_leaves_the_night():
    visitor = at_lane(marks="X").send("league", files={"a.xlsx": WORKBOOK.read_bytes()})
    for text in "Lane 1 1 150", "Tabs read: Totals", "not used: Note", "[Frames] Line 3 (Lane 4)":
        assert text in visitor.text
    assert len(visitor.stored["bowling"]) < 300
    assert "Abas lidas" in visitor.send("speak", language="pt").text
    assert visitor.send("screen", name=None).offered("undo")


def test_teams_and_the_trend():
    visitor = with_file(b"Week,Team,Bowler,Score\n1,Red,<b>,100\n2,Red,<b>,150\n2,Blue,Bia,90\n")
    assert "Red 2 250" in visitor.text
    assert "&lt;b&gt;: the average went from 100 to 150" in visitor.html
    assert "<b>" not in visitor.html


def test_a_note_is_shown():
    assert "There are no titles" in with_file(b"Ana 181 200\n").text


def test_unknown_titles_are_named_with_what_settles_them():
    visitor = with_file(b"Zork's one,Blip\nAna,150\nBia,120\nCaio,133\n")
    assert "Zork's one, Blip. If there are games, use titles such as Bowler" in visitor.text
    assert tempfile.gettempdir() not in visitor.html


@pytest.mark.parametrize(
    "data", [b"", b"PK\x03\x04broken", b"\x89PNG\0\0\xff", b"a,b\nc,d\n", None]
)
def test_an_unreadable_file_is_explained(data):
    visitor = with_file(data)
    assert "could not be read" in visitor.text
    assert tempfile.gettempdir() not in visitor.html


def test_a_sheet_that_mostly_fails_has_no_standings():
    text = with_file(b"Bowler,Line\n" + b"Ana,XX\n" * 30).text
    assert "30 of the 30 rows" in text
    assert "--json" not in text


def test_a_damaged_save_is_explained():
    stored = {"bowling": at_lane(marks="7").stored["bowling"].replace('"7"', '"78"')}
    assert "damaged" in Visitor("bowling", stored=stored).text
