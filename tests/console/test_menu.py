"""The menu: its order, and the questions that it asks."""

import re

import pytest

from tests.console.menu import DOMINOES, HOG, HOUSE_RULES, QUIT


def questions(shown):
    return re.findall(r"^([^\n?]+\?)(?: \(2-4\))?(?: \[\d+\] ?)?$", shown, re.MULTILINE)


def test_quit_is_last_and_leaves(console):
    done = console(typed=[QUIT, DOMINOES])
    entries = re.findall(r"^ +\d+  (\w+)", done.stdout, re.MULTILINE)
    assert entries[:7] == [*["Dominoes"] * 5, "Hog", "Bowling"]
    assert entries[-2:] == ["House", "Quit"]
    assert (done.returncode, done.stdout.count("Your choice")) == (0, 1)


def test_dominoes_asks_only_for_the_players_and_a_level_from_easy_to_hard(console):
    before, after = console(typed=[DOMINOES, 3, 2]).stdout.split("Dominoes for 3")
    assert questions(before)[1:] == [
        "How many players, counting you?",
        "How well should the computer play?",
    ]
    assert "  1  Easy\n  2  Medium\n  3  Hard\n" in before
    assert after.startswith(". Bots: medium.")


def test_hog_asks_only_for_the_opponent(console):
    before, after = console(typed=[HOG, ""]).stdout.split("Hog to 100. Opponent: An easy bot.")
    assert questions(before)[1:] == ["Who is your opponent?"]
    assert "Sus Fuss" in after


def test_enter_gives_the_usual_house_rules(console):
    assert "Dominoes for 2. Bots: hard." in console(typed=[HOUSE_RULES, *[""] * 7]).stdout
    _, rules = console(typed=[HOUSE_RULES, 2, *[""] * 4]).stdout.split("Hog to 100.")
    assert re.findall(r"^- ([\w ]+):", rules, re.MULTILINE) == ["Sow Sad", "Boar Brawl", "Sus Fuss"]


def test_house_rules_reach_the_game_of_dominoes(console):
    shown = console(typed=[HOUSE_RULES, 1, 4, 2, 2, 2, 1, ""]).stdout
    assert "The highest double opens. All pips count. Two teams." in " ".join(shown.split())


def test_house_rules_reach_the_game_of_hog_and_the_menu_comes_back(console):
    shown = console(typed=[HOUSE_RULES, 2, 1001, 1, 2, 3, 1, 0, "no"]).stdout
    assert "from 1 to 1,000" in shown
    # Pig Tail gives 1 point, which Square Swine raises to 4.
    assert "You win, 4 to 0!" in shown
    assert shown.count("What shall we play?") == 2


@pytest.mark.parametrize("lang", ["en", "pt"])
@pytest.mark.parametrize("answers", [[1, "", "", "", 4], [2, "", "", ""]], ids=["dominoes", "hog"])
def test_each_choice_fits_one_line(console, lang, answers):
    shown = console("--lang", lang, typed=[HOUSE_RULES, *answers]).stdout
    lists = re.findall(r"^  1  .*?^(?:Your choice|Sua escolha)", shown, re.M | re.S)
    assert len(lists) >= 5
    for choices in lists:
        assert all(line.startswith("  ") for line in choices.splitlines()[:-1])
