"""Hog at the console: its rules, the working of each turn, and the review."""

import re

import pytest

from ludoteca import HogGame, hog
from ludoteca._core import BONUSES, ZERO_DICE_RULES
from ludoteca.console import main

PEOPLE = ["hog", "--opponent", "person"]


def review_rows(shown):
    """Return who played, the turn, both scores, the dice, the best dice and the chance lost."""
    row = r"^(You|Player \d) +(\d+) +(\d+) to (\d+) +(\d+) +(\d+) +[\d.]+% +(.+)$"
    return [(who, *map(int, numbers), lost) for who, *numbers, lost in re.findall(row, shown, re.M)]


@pytest.mark.parametrize(
    ("options", "dice", "working"),
    [
        ([], [], "0 to 1:\n  Boar Brawl: ones digit of 0 and tens digit of 0 are both 0; just 1"),
        (
            [],
            [0, 0],
            "1 to 5:\n  Boar Brawl: ones digit of 1 is 1, tens digit of 1 is 0; 3 × (1 - 0) = 3.\n"
            "  Sus Fuss! Total 4 has 3 factors (1, 2, 4), so rises to the prime 5.\n",
        ),
        (
            ["--zero-dice", "pig_tail", "--bonus", "fuzzy_factors"],
            [0, 0, 0],
            "3 to 24:\n  Pig Tail: 8 has tens digit 0 and ones digit 8; 2 × (8 - 0) + 1 = 17.\n"
            "  Fuzzy Factors! GCD(20, 100) is 20. Twice its tens digit: 20 + 4 = 24.\n",
        ),
        (
            ["--bonus", "square_swine"],
            [0, 0],
            "  Square Swine! Total 16 is 4 × 4, so rises to the next square, 25.\n",
        ),
    ],
    ids=range(4),
)
def test_no_dice_is_worked_out_before_the_turn(console, options, dice, working):
    last_turn = console(*PEOPLE, *options, typed=dice).stdout.split("With 0 dice, you would")[-1]
    assert working in last_turn


@pytest.mark.slow
@pytest.mark.parametrize("zero_dice", ZERO_DICE_RULES)
@pytest.mark.parametrize("bonus", BONUSES)
def test_every_rule_is_stated_and_its_working_fits_a_line(console, zero_dice, bonus):
    options = ["--zero-dice", zero_dice, "--bonus", bonus, "--seed", 3, "--lang", "pt"]
    shown = console(*PEOPLE, *options, typed=["ajuda", *[0, 2, 0] * 20]).stdout
    names = [rule.replace("_", " ").title() for rule in (zero_dice, bonus)]
    assert re.findall(r"^- ([\w ]+):", shown, re.M) == ["Sow Sad", *names] * 2
    for name in names:
        workings = re.findall(rf"^ *{name}[:!].*", shown, re.M)
        assert workings
        assert all(line.endswith(".") for line in workings)


@pytest.mark.parametrize(
    ("opponent", "against"),
    [("easy", "always rolls 3 dice"), ("perfect", "an opponent who plays perfectly")],
)
def test_the_review_is_exact_against_the_bot_that_played(console, opponent, against):
    rules = {"goal": 40, "bonus": "square_swine"}
    bot = hog.Strategy(3, 40) if opponent == "easy" else hog.optimal(**rules)
    best, game, expected = hog.best_response(bot, **rules), HogGame(seed=4, **rules), []
    while not game.is_over:
        if game.current_player == 1:
            game.roll(bot(*game.scores[::-1]))
            continue
        chances = best.win_chances(*game.scores)
        lost = f"{max(chances) - chances[9]:.2%}"
        expected.append(("You", len(expected) + 1, *game.scores, 9, best(*game.scores), lost))
        game.roll(9)
    options = ["--opponent", opponent, "--goal", 40, "--bonus", "square_swine", "--seed", 4]
    shown = console("hog", *options, typed=[9] * len(expected)).stdout
    assert review_rows(shown) == expected
    assert against in " ".join(shown.split())


def test_a_choice_that_ties_with_the_best_is_not_blamed(console):
    # Any number of dice wins a game to 1, and the solver's own choice is 0.
    shown = console(*PEOPLE, "--goal", 1, typed=["?", 7]).stdout
    assert shown.count("█  best") == 11
    assert review_rows(shown) == [("Player 1", 1, 0, 0, 7, 7, "-")]
    assert "Player 1 made the best choice in every turn." in shown


@pytest.mark.slow
def test_the_review_knows_a_files_strategy(console, write):
    write("mine.py", "def final_strategy(score, opponent_score):\n    return 10\n")
    shown = console("hog", "--opponent", "mine.py", "--goal", 20, typed=[1] * 20).stdout
    chances = hog.best_response(10, goal=20).win_chances(0, 0)
    assert review_rows(shown)[0][-1] == f"{max(chances) - chances[1]:.2%}"
    assert "exact against the strategy in mine.py" in shown


@pytest.mark.slow
def test_at_a_terminal_two_peoples_review_comes_a_screen_at_a_time(monkeypatch, capsys):
    def answer(question):
        print(f"{question}\f")
        return "no" if "again" in question else "1"

    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setenv("TTY_COMPATIBLE", "0")
    monkeypatch.setattr("builtins.input", answer)
    monkeypatch.setattr("sys.stdin.isatty", lambda: True)
    monkeypatch.setattr("sys.stdout.isatty", lambda: True)
    main([*PEOPLE, "--seed", "1", "--lang", "en"])
    shown = capsys.readouterr().out
    assert max(screen.count("\n") for screen in shown.split("\f")) <= 24
    turns = [row[:2] for row in review_rows(shown)]
    assert len(turns) == shown.count("how many dice?") > 24
    assert turns[:3] == [("Player 1", 1), ("Player 2", 1), ("Player 1", 2)]
    assert "Player 2 made the best choice in" in shown
