"""What we take a line at the end of a whole program's game to say."""

import pytest

from ludoteca.dominoes.program.announcements import read_announcement


@pytest.mark.parametrize(
    ("line", "won", "lost"),
    [
        ("Ganhou o jogador nº 3, com 12 pontos", [3], []),
        ("O jogador 3 ficou sem peças e venceu! :)", [3], []),
        ("Jogador 2 venceu, você perdeu", [2], ["person"]),
        ("Vencedor(es): Você, 2", ["person", 2], []),
        ("Player 2 wins (12 points). You lose!", [2], ["person"]),
        ("Você perdeu dessa vez", [], ["person"]),
        ("Que pena que você não ganhou", [], ["person"]),
        ("You lost to the computer", [], ["person"]),
        ("Vitória do computador", ["computer"], []),
        ("Você venceu! Jogar de novo? (s/n) s", ["person"], []),
        ("Ana1 é a campeã", ["person"], []),
    ],
)
def test_a_clear_line_is_read(line, won, lost):
    said = read_announcement([line], "Ana1")
    assert [claim.subject for claim in said.claims if claim.has_won] == won
    assert [claim.subject for claim in said.claims if not claim.has_won] == lost
    assert said.is_whole


@pytest.mark.parametrize(
    "line",
    [
        "Você perdeu a vez",
        "Você ganhou 0 pontos",
        "Você ganhou uma peça",
        "Você não perdeu",
        "Você venceu 2 partidas",
        "Você: 1 vitória",
        "Se você venceu, comemore",
        "Jogador 1 vence jogador 2",
        "You can't win",
        "Nobody wins",
    ],
)
def test_a_line_that_may_mean_something_else_is_not(line):
    assert read_announcement([line], None).claims == []
