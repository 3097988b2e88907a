"""What a program's question asks for, by its words."""

import re
from typing import Literal, NamedTuple, TypeAlias

from ludoteca.text import folded

Kind: TypeAlias = Literal["players", "yes", "name", "word", "enter", "tile", "unknown"]

_PLAYERS = re.compile(r"jogador|pessoa|participante|player|people")
_HOW_MANY = re.compile(r"quant|numero|qtd|how many|number|\b2\b.*\b4\b")
_OPPONENTS = re.compile(r"\b(contra|against|bots?|adversari\w+|op+onente?s?|human\w*)\b")
_SHORT_YES = re.compile(r"\b([sy])\b\W{0,3}(?:/|ou|or|,|\|)\W{0,3}n\b|['\"\[(]([sy])['\"\])]", re.I)
_LONG_YES = re.compile(r"\b(sim|yes)\b", re.IGNORECASE)
_NUMBERED_YES = re.compile(
    r"(\d)\W{0,4}(?:para |for )?(?:sim|yes)\b|\b(?:sim|yes)\W{0,2}[(\[](\d)", re.I
)
_WISH = re.compile(r"\b(quer|deseja|gostaria|vamos|want|would you)\b.*\?")
_AGAIN = re.compile(
    r"de novo|novamente|outr[ao] (partida|jogo|vez)|nov[ao] (partida|jogo)|mais uma|"
    r"continuar jogando|reinici|again|another|new game"
)
_GIVE_UP = re.compile(r"desist|\b(sair|parar|encerrar|abandonar|quit|exit|stop|give up|resign)\b")
_NO = {"s": "n", "y": "n", "S": "N", "Y": "N"}
_QUOTED = re.compile(r"(?:digite|escreva|tecle|type|enter)\W{0,2}['\"]([^'\"]{1,20})['\"]", re.I)
_ENTER = re.compile(r"\benter\b(?! (a|an|the|your)\b)|qualquer tecla|any key")
_TILE = re.compile(r"\b(peca|pedra|indice|posicao|jogada|tile|piece|index|escolh\w+|choose|pick)\b")
_NAME = re.compile(r"\b(nome|name|chama|apelido)\b")
_WHICH = re.compile(r"\b(qual|escolh\w+|which|choose)\b")
_SIDE = re.compile(r"\b(lado|ponta|esquerda|direita|side|left|right)\b")


class Question(NamedTuple):
    """What `kind` of thing is asked for, and the `answer`, if the question's own words give it."""

    kind: Kind
    answer: str | None = None


def read_question(text: str, *, is_playing: bool) -> Question:
    """Return what a question asks for. `is_playing` says if a game is dealt and not yet over."""
    plain = folded(text)
    if found := _NUMBERED_YES.search(text):
        return Question("yes", found[1] or found[2])
    if found := _SHORT_YES.search(text) or _LONG_YES.search(text):
        yes = next(filter(None, found.groups()))
        is_way_out = is_playing and _GIVE_UP.search(plain) and "continu" not in plain
        return Question("yes", _NO.get(yes, yes) if is_way_out else yes)
    asks_how_many = _PLAYERS.search(plain) and _HOW_MANY.search(plain) and "nome" not in plain
    if asks_how_many and not is_playing:
        return Question("unknown" if _OPPONENTS.search(plain) else "players")
    if _NAME.search(plain):
        return Question("name", "Ana")
    mentions_a_tile = is_playing and _TILE.search(plain) is not None
    if mentions_a_tile and _WHICH.search(plain):
        return Question("unknown" if _asks_for_a_side(plain) else "tile")
    if found := _QUOTED.search(text):
        return Question("enter", "") if found[1].lower() == "enter" else Question("word", found[1])
    if _ENTER.search(plain):
        return Question("enter", "")
    if is_playing and _asks_for_a_side(plain):
        return Question("unknown")
    if mentions_a_tile and not _WISH.search(plain):
        return Question("tile")
    if _WISH.search(plain) or _AGAIN.search(plain):
        return Question("yes")
    return Question("tile" if is_playing else "unknown")


def _asks_for_a_side(plain: str) -> bool:
    return _SIDE.search(plain) is not None and not re.search(r"peca|tile", plain)


class Numbering(NamedTuple):
    """How a program numbers the tiles from which the person chooses."""

    first: int
    """The number of the first tile: 0 or 1."""
    among_playable: bool
    """Whether it numbers only the tiles that fit, and not the whole hand."""
    first_seat: bool
    """Whether the hand is always the first seat's, and not the one that it last asked about."""

    def choices(self, playable: list[int]) -> list[int]:
        """Return the number to type for each playable tile, given their indices in the hand."""
        places = range(len(playable)) if self.among_playable else playable
        return [self.first + place for place in places]


NUMBERINGS = [
    Numbering(first, among_playable, first_seat)
    for first_seat in (False, True)
    for among_playable in (False, True)
    for first in (0, 1)
]
