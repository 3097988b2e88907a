"""Our guess at what a program's question asks for."""

import pytest

from ludoteca.dominoes.program.questions import read_question

BEFORE_THE_DEAL = [
    ("Quantos jogadores? (2-4)", "players", None),
    ("Enter the number of players:", "players", None),
    ("Contra quantos jogadores quer jogar?", "unknown", None),
    ("Nome do jogador número 1:", "name", "Ana"),
    ("Aperte ENTER para começar", "enter", ""),
    ("Digite 'jogar' para começar", "word", "jogar"),
    ("Jogar de novo? (s/n)", "yes", "s"),
    ("Play again? [Y/N]", "yes", "Y"),
    ("1 para sim, 2 para não:", "yes", "1"),
    ("Quer jogar outra partida?", "yes", None),
    ("Senha:", "unknown", None),
]
DURING_THE_GAME = [
    ("Qual peça?", "tile", None),
    ("Escolha a peça [0, 3]:", "tile", None),
    ("Escolha a peça e aperte enter", "tile", None),
    ("Enter a tile:", "tile", None),
    (">", "tile", None),
    ("Esquerda ou direita?", "unknown", None),
    ("Escolha o lado:", "unknown", None),
    ("Continuar? (s/n)", "yes", "s"),
    ("Quer desistir? (s/n)", "yes", "n"),
    ("Deseja comprar uma peça?", "yes", None),
    ("Aperte enter para comprar uma peça", "enter", ""),
]


@pytest.mark.parametrize(("text", "kind", "answer"), BEFORE_THE_DEAL)
def test_a_question_before_the_deal(text, kind, answer):
    assert read_question(text, is_playing=False) == (kind, answer)


@pytest.mark.parametrize(("text", "kind", "answer"), DURING_THE_GAME)
def test_a_question_during_the_game(text, kind, answer):
    assert read_question(text, is_playing=True) == (kind, answer)
