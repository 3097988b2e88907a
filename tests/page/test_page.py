"""What all places of the page share."""

import json
import subprocess
import sys

import pytest

from ludoteca.games import GAMES
from tests.page.visitor import Visitor

PLACES = ["", *(game.name for game in GAMES), "check"]


@pytest.mark.parametrize("place", PLACES)
def test_each_place_speaks_the_browsers_language_until_another_is_chosen(place):
    visitor = Visitor(place, lang="pt-BR")
    assert "Boliche" in visitor.text
    assert "Bowling" in visitor.send(**visitor.offered("speak")[0]).text
    assert "Bowling" in Visitor(place, lang="pt-BR", stored=visitor.stored).text
    assert "Bowling" in Visitor(place, lang="ko").text


def test_an_unknown_address_shows_the_first_screen():
    assert Visitor("../checking").html == Visitor("").html


@pytest.mark.parametrize("place", PLACES[1:])
@pytest.mark.parametrize("damaged", ['{"cut', "[1]"])
def test_a_damaged_state_is_told_and_put_aside(place, damaged):
    visitor = Visitor(place, stored={place: damaged}, is_damaged=True)
    assert "damaged" in visitor.text
    assert visitor.stored[f"{place}-damaged"] == damaged
    assert "damaged" not in visitor.send("show").text


@pytest.mark.slow
def test_the_page_needs_neither_the_console_nor_its_libraries():
    games = ", ".join(f"ludoteca.{game.name}.page" for game in GAMES)
    checker = "ludoteca.checker.page.worker, ludoteca.checker.class_page.worker"
    code = f"import sys, {games}, {checker}; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert {"rich", "psutil", "ludoteca.console"}.isdisjoint(loaded)


def test_an_action_from_an_outdated_screen_changes_nothing():
    visitor = Visitor("hog").send("start", opponent="easy")
    seen = visitor.reply["version"]
    after_one = dict(visitor.send("roll", dice=0, offered_on=seen).wait().stored)
    assert json.loads(after_one["hog"])["dice"][0] == 0
    assert visitor.send("roll", dice=0, offered_on=seen).stored == after_one


def test_a_files_error_has_an_address_that_the_next_action_leaves():
    visitor = Visitor("check").send("check", {"a.py": None}, assignment="")
    assert visitor.reply["address"] == "#check/error"
    assert visitor.send("show").reply["address"] == "#check"
