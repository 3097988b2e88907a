import copy

import pytest
from hypothesis import assume, given

from ludoteca import DominoGame, RuleError, dominoes
from tests.games import FULL_SET, domino_games

TABLE = [[0, 2], [2, 1], [1, 6], [6, 3]]


def test_the_set_is_whole_and_a_seed_deals_as_the_game_does():
    tiles = dominoes.cria_pecas(9)
    assert sorted(map(tuple, tiles)) == FULL_SET
    assert dominoes.cria_pecas() != dominoes.cria_pecas()
    assert [*map(tuple, dominoes.inicia_jogo(3, tiles)["monte"])] == DominoGame(3, seed=9).boneyard


def test_a_deal_keeps_order_and_orientation_and_shares_nothing():
    tiles = [[b, a] for a, b in FULL_SET]
    deal = dominoes.inicia_jogo(2, tiles)
    assert deal == {"jogadores": {0: tiles[:7], 1: tiles[7:14]}, "monte": tiles[14:], "mesa": []}
    assert deal["monte"][0] is not tiles[14]


@pytest.mark.parametrize(
    ("tile", "table"),
    [([0, 5], [[5, 0], *TABLE]), ([5, 3], [*TABLE, [3, 5]]), ([0, 3], [[3, 0], *TABLE])],
)
def test_a_tile_is_turned_to_match_in_a_new_table(tile, table):
    given = copy.deepcopy(TABLE)
    assert (dominoes.adiciona_na_mesa(tile, given), given) == (table, TABLE)


def test_the_small_functions():
    assert dominoes.adiciona_na_mesa((4, 2), []) == [[4, 2]]
    assert (dominoes.soma_pecas(TABLE), dominoes.soma_pecas([])) == (21, 0)
    assert dominoes.verifica_ganhador({"Ana": TABLE, "Bia": []}) == "Bia"
    assert dominoes.verifica_ganhador({0: TABLE}) == -1


@pytest.mark.slow
@given(domino_games(tiles="double_six", scoring="opponents"))
def test_the_playable_tiles_are_those_of_the_game(game):
    assume(game.table and not game.is_over)
    hand = game.hands[game.current_player]
    playable = [hand[index] for index in dominoes.posicoes_possiveis(game.table, hand)]
    assert playable == sorted({move.tile for move in game.legal_moves()})


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (
            lambda: dominoes.adiciona_na_mesa([4, 5], TABLE),
            r"\[4\|5\] fits neither end; the ends are 0 and 3",
        ),
        (
            lambda: dominoes.posicoes_possiveis([[0, 1], [2, 1]], []),
            r"\[0\|1\] does not match \[2\|1\]",
        ),
        (lambda: dominoes.inicia_jogo(2, TABLE), "needs 14 tiles, not 4"),
        (lambda: dominoes.soma_pecas([[7, 0]]), r"no \[7\|0\]"),
    ],
)
def test_errors_speak_of_tiles(call, message):
    with pytest.raises(RuleError, match=message):
        call()
