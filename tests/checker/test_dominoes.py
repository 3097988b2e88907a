"""The dominoes exercises: another edition's name, and faults that harm no game."""

import pytest

from ludoteca import check, dominoes


def deal_from_the_back(players, tiles):
    hands = {seat: [tiles.pop() for _ in range(7)] for seat in range(players)}
    return {"jogadores": hands, "monte": tiles, "mesa": []}


def playable(opening):
    def posicoes_possiveis(table, hand):
        if not table:
            return opening(hand)
        return [at for at, tile in enumerate(hand) if {table[0][0], table[-1][1]} & set(tile)]

    return {"posicoes_possiveis": posicoes_possiveis}


def test_conta_pontos_is_soma_pecas():
    assert check({"conta_pontos": lambda tiles: sum(map(sum, tiles))}).named("passed") == [
        "soma_pecas"
    ]
    assert check({"conta_pontos": lambda tiles: 0}).results["soma_pecas"].call.startswith("conta_")


@pytest.mark.parametrize(
    "work",
    [
        {"inicia_jogo": deal_from_the_back},
        playable(lambda hand: range(7)),
        playable(lambda hand: [at for at in range(7) if hand[at]]),
    ],
)
def test_what_harms_no_game_is_a_warning(work):
    [result] = check(work).results.values()
    assert (result.status, len(result.warnings)) == ("passed", 1)
    assert check(work, strict=True).named("failed") == list(work)


@pytest.mark.parametrize(
    "change",
    [{"monte": []}, {"mesa": [[6, 6]]}, {"jogadores": {0: dominoes.cria_pecas(1)[:7]}}],
)
def test_an_illegal_deal_fails(change):
    work = {"inicia_jogo": lambda players, tiles: deal_from_the_back(players, tiles) | change}
    assert check(work).named("failed") == ["inicia_jogo"]


def test_a_wrong_opening_with_seven_tiles_fails():
    assert check(playable(lambda hand: range(6))).named("failed") == ["posicoes_possiveis"]


@pytest.mark.slow
def test_a_program_may_keep_a_result_under_the_functions_name(tmp_path):
    (tmp_path / "funcoes.py").write_text("def soma_pecas(mao):\n    return sum(map(sum, mao))\n")
    (tmp_path / "jogo.py").write_text("import funcoes\nsoma_pecas = funcoes.soma_pecas(input())\n")
    report = check(tmp_path)
    assert (report.ok, report.notes) == (True, [])
