import random
from collections import Counter

import pytest
from hypothesis import given, settings

from games import FULL_SET, domino_games, play_on
from ludoteca import DominoGame, RuleError
from ludoteca.dominoes import Bot, Rules, simulate, solve

BOTS = ["random", "heaviest", "doubles_first", "expert"]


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
        moves = set()
        for hidden in (tiles[7:], tiles[:6:-1]):
            game = DominoGame.from_deal([[lead, *hidden[:6]], tiles[:7]], hidden[6:])
            if len(game.play(lead)) == 1:
                moves.add(Bot(name, seed=seed)(game.view()))
        assert len(moves) <= 1
        compared += len(moves)
    assert compared > 10


@pytest.mark.parametrize("players", [2, 4])
def test_the_expert_beats_doubles_first(players):
    bots = ["expert", "doubles_first"] * (players // 2)
    assert simulate(bots, 400, seed=1, rules=Rules(teams=players == 4)).intervals[0][0] > 0.62


def minimax(game, side):
    """The points for the side, with a half for a win, so that a win for nothing beats a tie."""
    if (result := game.result) is not None:
        return 0 if result.tie else (result.points + 0.5) * (1 if side in result.winners else -1)
    values, is_ours = [], game.current_player % 2 == side
    for move in game.legal_moves():
        game.play(move)
        values.append(minimax(game, side))
        game.undo()
    return max(values) if is_ours else min(values)


@settings(max_examples=300)
@given(domino_games())
def test_the_solver_agrees_with_plain_minimax(game):
    play_on(game, max(0, 12 - len(game.table)))
    if game.is_over or not (game.players == 2 or game.rules.teams):
        with pytest.raises(RuleError):
            solve(game)
        return
    side = game.current_player % 2
    best, solution = minimax(game, side), solve(game)
    game.play(solution.move)
    assert (solution.value, minimax(game, side)) == (int(best), best)


@pytest.mark.parametrize("rules", [Rules(), Rules(draw=False), Rules(teams=True, scoring="all")])
def test_perfect_play_from_the_deal_ends_on_the_solved_value(rules):
    for seed in range(10):
        game = DominoGame(4 if rules.teams else 2, seed=seed, rules=rules)
        value = solve(game).value
        while not game.is_over:
            game.play(solve(game).move)
        assert game.result.points * (1 if game.starter in game.result.winners else -1) == value
