import random
import signal
import sys
import time
from collections import Counter

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from ludoteca import DominoGame, RuleError
from ludoteca.dominoes import Bot, Rules, review, simulate, solve
from tests.games import DOMINO_SCORINGS, FULL_SET, domino_games, laid, play_on

BOTS = ["random", "heaviest", "doubles_first", "greedy", "expert"]


def test_the_simple_bots_keep_their_rules():
    view = DominoGame.from_deal([[(1, 1), (2, 2), (4, 5), (3, 6)], [(0, 0)]]).view()
    assert (Bot("heaviest")(view).tile, Bot("doubles_first")(view).tile) == ((3, 6), (2, 2))


def test_random_is_even_among_tiles_and_then_among_ends():
    game = DominoGame.from_deal([[(1, 2), (3, 4), (1, 4), (4, 6)], [(2, 4), (0, 0)]])
    game.play((1, 2))
    game.play((2, 4))
    bot = Bot("random", seed=1)
    moves = Counter(bot(game.view()) for _ in range(6000))
    assert [moves[move] / 6000 for move in game.legal_moves()] == pytest.approx(
        [1 / 6, 1 / 6, 1 / 3, 1 / 3], abs=0.02
    )


@pytest.mark.slow
@given(domino_games())
def test_every_bot_makes_a_legal_move(game):
    for name in BOTS:
        if game.is_over:
            with pytest.raises(RuleError, match="game is over"):
                Bot(name)(game.view(0))
        else:
            assert Bot(name, seed=1)(game.view()) in game.legal_moves()


def test_a_bot_does_not_move_out_of_turn():
    with pytest.raises(RuleError, match="not the turn of seat 1"):
        Bot()(DominoGame.from_deal([[(1, 2)], [(2, 3)]]).view(1))


@pytest.mark.parametrize("name", BOTS)
def test_deals_that_look_the_same_get_the_same_move(name):
    compared = 0
    for seed in range(15):
        lead, *tiles = random.Random(seed).sample(FULL_SET, 28)
        moves = []
        for hidden in (tiles[7:], tiles[:6:-1]):
            game = DominoGame.from_deal([[lead, *hidden[:6]], tiles[:7]], hidden[6:])
            if len(game.play(lead)) == 1:
                moves.append(Bot(name, seed=seed)(game.view()))
        assert len(set(moves)) <= 1
        compared += len(moves) == 2
    assert compared > 10


@pytest.mark.slow
@pytest.mark.parametrize("players", [2, 4])
def test_the_expert_beats_doubles_first(players):
    # A tenth of the usual effort plays nearly as well, in a tenth of the time.
    bots = [Bot("expert", effort=0.1), "doubles_first"] * (players // 2)
    assert simulate(bots, 1000, seed=1, rules=Rules(teams=players == 4)).intervals[0][0] > 0.62


@pytest.mark.slow
def test_the_expert_is_strong_at_its_usual_effort_too():
    assert simulate(["expert", "random"], 40, seed=1).intervals[0][0] > 0.5


def lead(game, side):
    return game.scores[side] - game.scores[1 - side]


def minimax(game, side):
    """The side's final lead, with a half for a win, so that a win for nothing beats a tie."""
    if (result := game.result) is not None:
        is_decided = not result.tie and game.rules.scoring != "fives"
        return lead(game, side) + is_decided * (0.5 if side in result.winners else -0.5)
    values, is_ours = [], game.current_player % 2 == side
    for move in game.legal_moves():
        game.play(move)
        values.append(minimax(game, side))
        game.undo()
    return max(values) if is_ours else min(values)


@pytest.mark.slow
@pytest.mark.parametrize("scoring", DOMINO_SCORINGS)
@given(data=st.data())
def test_the_solver_agrees_with_plain_minimax(scoring, data):
    games = domino_games(players=[2], scoring=scoring)
    game = play_on(data.draw(games | domino_games(players=[4], teams=True, scoring=scoring)))
    for _ in range(min(len(laid(game)), data.draw(st.integers(3, 7)))):
        game.undo()
    while tiles_in_play(game) > 10 and not game.is_over:
        play_on(game, 1)
    if game.is_over:
        game.undo()
        assume(tiles_in_play(game) <= 12)
    side = game.current_player % 2
    best, solution, so_far = minimax(game, side), solve(game), lead(game, side)
    game.play(solution.move)
    assert (so_far + solution.value, minimax(game, side)) == (int(best), best)


def tiles_in_play(game):
    return sum(map(len, game.hands)) + game.rules.draw * len(game.boneyard)


def test_the_solver_needs_two_sides_and_a_move_to_make():
    for game in (DominoGame(3), play_on(DominoGame(2))):
        with pytest.raises(RuleError):
            solve(game)


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="sends SIGINT")
def test_ctrl_c_stops_a_solve_that_would_not_end_soon(spawn):
    game = "DominoGame(seed=1, rules=Rules.named('all_fives', tiles='double_nine', hand_size=27))"
    process = spawn("-uc", f"from ludoteca.dominoes import *; print(); solve({game})")
    process.stdout.readline()
    time.sleep(0.3)
    process.send_signal(signal.SIGINT)
    assert "KeyboardInterrupt" in process.communicate(timeout=30)[1]


def test_greedy_takes_the_most_points_now():
    hands = [[(5, 5), (6, 6), (0, 5)], [(0, 0)]]
    view = DominoGame.from_deal(hands, rules=Rules.named("all_fives")).view()
    assert Bot("greedy")(view).tile == (5, 5)


@pytest.mark.slow
@given(domino_games())
def test_evaluate_gives_each_legal_move_a_chance_best_first(game):
    while game.is_over:
        game.undo()
    chances = Bot(seed=1, effort=0.1).evaluate(game.view())
    assert sorted(chances) == sorted(game.legal_moves())
    assert list(chances.values()) == sorted(chances.values(), reverse=True)
    assert all(0 <= chance <= 1 for chance in chances.values())


def possible_winners(game, move):
    after = game.copy()
    after.play(move)
    if after.is_over:
        return {tuple(after.result.winners)}
    return set().union(*(possible_winners(after, reply) for reply in after.legal_moves()))


@pytest.mark.slow
def test_a_review_prices_the_play_that_threw_a_sure_win_away():
    reviewed = 0
    for seed in range(60):
        # Nothing is hidden, since the two hands hold the whole set.
        game = play_on(DominoGame(2, seed=seed, rules=Rules(hand_size=14)))
        while len(game.legal_moves()) < 2:
            game.undo()
        seat, number = game.current_player, len(game.table) + 1
        if number < 22:
            continue
        moves = {frozenset(possible_winners(game, move)): move for move in game.legal_moves()}
        win, loss = (frozenset([(winner,)]) for winner in (seat, 1 - seat))
        if moves.keys() == {win, loss}:
            game.play(moves[loss])
            choice = review(game, seat)[-1]
            assert (choice.number, choice.played) == (number, moves[loss])
            assert choice.loss == pytest.approx(1)
            reviewed += 1
    assert reviewed > 2


@pytest.mark.parametrize("name", ["pernambucano", "all_fives", "cuban"])
def test_a_review_lists_the_plays_that_had_an_alternative_and_changes_nothing(name):
    game, expected = DominoGame(4, seed=2, rules=Rules.named(name)), []
    while not game.is_over:
        moves = game.legal_moves()
        if game.current_player == 1 and len(moves) > 1:
            expected.append((len(laid(game)) + 1, moves[-1]))
        game.play(moves[-1])
    before, choices = game.copy(), review(game, 1)
    assert [(choice.number, choice.played) for choice in choices] == expected != []
    assert all(0 <= choice.loss <= 1 for choice in choices)
    assert game == before


@pytest.mark.parametrize("rules", [Rules(), Rules(draw=False), Rules(teams=True, scoring="all")])
def test_perfect_play_from_the_deal_ends_on_the_solved_value(rules):
    for seed in range(10):
        game = DominoGame(4 if rules.teams else 2, seed=seed, rules=rules)
        value = solve(game).value
        while not game.is_over:
            game.play(solve(game).move)
        assert game.result.points * (1 if game.starter in game.result.winners else -1) == value
