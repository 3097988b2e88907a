"""The usual names for a bowling scorer and its methods, with the likeliest first."""

from collections.abc import Iterable
from itertools import product

from ludoteca.text import folded


def _combinations(*choices: str) -> tuple[str, ...]:
    """Return each name made of one word from each choice, with and without underscores.

    A choice lists its words with spaces between them, and "-" lets it be left out. So the choices
    "- get" and "score" give score, get_score and getscore.
    """
    names = []
    for words in product(*(choice.split() for choice in choices)):
        name = "_".join(word for word in words if word != "-")
        if name:
            names += [name, name.replace("_", "")]
    return tuple(dict.fromkeys(names))


_COMPUTE = "calculate calc compute"
_CALCULAR = "calcular calcula"
_PONTOS = "pontuacao pontos placar"

CLASSES = (
    *_combinations(
        "bowling", "game - scorer score calculator score_calculator scorecard kata match"
    ),
    *_combinations("jogo partida placar -", "- de", "boliche"),
    *_combinations(
        "game jogo partida scorer score_card score_board score_calculator placar ten_pin"
    ),
)
ROLL_METHODS = (
    *_combinations("roll throw bowl", "- ball"),
    *_combinations("add record register make", "roll throw ball pins shot"),
    *_combinations("jogar joga lancar lanca rolar rola arremessar arremessa", "- bola"),
    *_combinations("- registrar registra adicionar adiciona", "jogada lancamento arremesso"),
    *_combinations("derrubar derruba", "- pinos"),
    *_combinations("add play shot hit"),
)
COMPUTE_METHODS = (
    *_combinations(_COMPUTE, "- total final game", "score"),
    *_combinations(_CALCULAR, _PONTOS, "- total final"),
)
SCORE_MEMBERS = (
    *_combinations("- get", "- total final game current", "score"),
    *_combinations("- obter obtem get", _PONTOS, "- total final"),
    *COMPUTE_METHODS,
    *_combinations("- get", "total points total_points"),
    *_combinations("score_game pontuar resultado"),
)
FUNCTIONS = (
    *_combinations(f"- get {_COMPUTE}", "bowling", "score game_score scorer"),
    *_combinations("score", "bowling", "- game"),
    *_combinations(f"- {_CALCULAR}", _PONTOS, "- do", "boliche"),
    *_combinations("bowling boliche bowling_game"),
    *SCORE_MEMBERS,
    *_combinations("score", "line rolls for of"),
    *_combinations("conta contar", "pontos"),
)
LINE_PARAMETERS = _combinations("line linha text texto string marks notation")
FRAMES_PARAMETERS = _combinations("frames quadros")
STARTER_PARAMETERS = _combinations("rolls jogadas")


def matching(usual: Iterable[str], names: Iterable[str]) -> list[str]:
    """Return the `names` that are in `usual`, in its order. Case and accents do not matter."""
    ranks = {name: rank for rank, name in enumerate(dict.fromkeys(usual))}
    found = {name for name in names if folded(name) in ranks}
    return sorted(found, key=lambda name: (ranks[folded(name)], name))
