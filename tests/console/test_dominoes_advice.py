"""Hints, reviews and the summary of a match, at the console."""

import re

import pytest

from ludoteca.dominoes import Bot, DominoGame, Match, Move, Rules
from ludoteca.values import Evaluation
from tests.games import play_on
from tests.running import sit

FIRST, SECOND = Move((0, 1), "left"), Move((6, 6), "left")


def one_line(text):
    return " ".join(text.split())


@pytest.fixture
def advised(monkeypatch):
    """Makes the advice on every position give FIRST and SECOND these chances and points."""

    def advised(first, second, exact=False):
        advice = [Evaluation(FIRST, *first, exact), Evaluation(SECOND, *second, exact)]
        monkeypatch.setattr("ludoteca.dominoes.reviewing.advise", lambda view: advice)
        monkeypatch.setattr("ludoteca.dominoes.commentary.advice.advise", lambda view: advice)

    return advised


def two_moves(scoring="opponents"):
    """Return a game in which seat 0 chooses between FIRST and SECOND. SECOND blocks it."""
    return DominoGame.from_deal([[(0, 1), (6, 6)], [(1, 2)]], rules=Rules(scoring=scoring))


def known_ending(seed, plays):
    """Return a game with no boneyard left, after so many plays by "heaviest" bots."""
    game = DominoGame(2, seed=seed)
    for _ in range(plays):
        game.play(Bot("heaviest")(game.view()))
    return game


@pytest.mark.parametrize(
    ("seed", "plays", "win", "loss"),
    [
        (95, 17, "wins by 22 points", "[5|6]: loses by 10 points"),
        (8, 22, "wins with no points", "[3|5]: loses by 10 points"),
    ],
)
def test_where_every_tile_is_known_the_hint_is_certain(seed, plays, win, loss):
    shown = one_line(sit(known_ending(seed, plays), "?"))
    assert "Hint: play [5|5]. Every tile can be worked out, so this is certain" in shown
    assert f"[5|5]: {win} · {loss}" in shown
    assert "%" not in shown


@pytest.mark.slow
def test_the_review_shows_the_table_the_hand_and_the_better_move():
    game = known_ending(95, 17)
    table = "".join(f"[{left}|{right}]" for left, right in game.table[:15])
    game.play((5, 6))
    mistake = sit(play_on(game), "3").split("Play 18\n")[1]
    assert table in mistake
    assert (
        "Your hand: [1|1] [5|5] [5|6]\n"
        "You played [5|6]: loses by 10 points\n"
        "Better was [5|5]: wins by 22 points\n"
        "This is certain"
    ) in mistake


def test_an_estimate_says_so_and_never_looks_certain(advised):
    advised((0.999, 9), (0.001, -9))
    shown = one_line(sit(two_moves(), "?"))
    assert "Hint: play [0|1]. Chances of winning the game are estimates, against" in shown
    assert "[0|1]: >99% · [6|6]: <1% Which" in shown


def test_a_hint_shows_points_where_they_win_the_game(advised):
    advised((0.6, 4.25), (0.5, -0.01))
    assert "[0|1]: 60% (+4,2) · [6|6]: 50% (+0,0)" in sit(two_moves("fives"), "?", lang="pt")


@pytest.mark.parametrize(
    ("likelier", "worth"),
    [((0.6, 2), "60% (+2.0)"), ((0.6, 10), "60% (+10.0)"), ((0.56, -5), "56% (-5.0)")],
)
def test_a_hint_that_is_not_the_likeliest_win_says_so(advised, likelier, worth):
    advised((0.55, 9), likelier)
    shown = one_line(sit(two_moves(), "?"))
    assert (
        "Hint: play [0|1]. [6|6] shows a higher chance, but the hint is still [0|1]: points count "
        "too, and an estimate can be off. Chances"
    ) in shown
    assert f"[0|1]: 55% (+9.0) · [6|6]: {worth}" in shown


def test_the_hint_for_an_only_move_is_one_line():
    shown = sit(DominoGame.from_deal([[(6, 6)], [(1, 2)]]), "?")
    assert "\nHint: play [6|6]. It is your only move.\nWhich tile?" in shown


@pytest.mark.parametrize(
    ("scoring", "best", "played", "exact", "is_blamed"),
    [
        ("opponents", (0.6, 9), (0.59, 1), False, False),
        ("opponents", (0.6, 9), (0.55, 8), False, True),
        ("fives", (0.6, 9), (0.59, 8), False, False),
        ("fives", (0.6, 9), (0.59, 1), False, True),
        ("fives", (0.6, 9), (0.7, 1), False, False),
        ("opponents", (1, 9), (1, 9), True, False),
        ("opponents", (1, 9), (1, 8), True, True),
        ("opponents", (0.5, 0), (0, 0), True, True),
    ],
)
def test_the_review_blames_only_a_clearly_worse_move(
    advised, scoring, best, played, exact, is_blamed
):
    advised(best, played, exact)
    shown = sit(two_moves(scoring), "66", "3")
    assert ("Better was [0|1]" in shown) == is_blamed
    assert ("with no clear mistake" in shown) != is_blamed


@pytest.mark.slow
def test_a_match_is_reviewed_whole_and_in_order_and_is_summed_up(console, write):
    match = Match(2, 60, seed=3, rules=Rules.named("all_fives"))
    play_on(match.game)
    while not match.is_over:
        play_on(match.next_game())
    offered = sit(match, "3")
    printed = console("domino", "revisar", write("match.json", match.to_json())).stdout
    review, summary = printed.split("Summary of the match to 60")
    assert review.strip() in offered
    assert summary in offered

    games = re.split(r"^Game \d+$", review, flags=re.MULTILINE)[1:]
    assert len(games) == match.game_number > 1
    assert "Better was" in review
    for text in games:
        numbers = [int(number) for number in re.findall(r"^Play (\d+)$", text, re.MULTILINE)]
        assert numbers == sorted(numbers)
    rows = [list(map(int, row.split()[-2:])) for row in summary.strip().splitlines()[1:]]
    assert rows == [*(game.scores for game in match.games), match.scores]


def test_the_summary_counts_the_stake():
    matches = (Match(4, 1, seed=seed, rules=Rules.named("pernambucano")) for seed in range(1000))
    match = next(match for match in matches if play_on(match.game).result.tie)
    us, them = (2 * points for points in play_on(match.next_game()).scores[:2])
    summary = one_line(sit(match).split("Summary")[1])
    assert "Us Them 1 Blocked, with a tie 0 0 2 " in summary
    assert f" {us} {them} Total {us} {them} " in summary
