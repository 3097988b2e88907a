"""What a column's title says of it, by its words in English or Portuguese."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

_LONGEST_TITLE = 100
_MOST_WORDS = 8
_FILLERS = {"do", "da", "de", "dos", "das", "of", "the", "s", "st", "nd", "rd", "th"}
_ORDINALS = {
    word: str(number)
    for number, words in enumerate(
        [
            "first one primeira primeiro",
            "second two segunda segundo",
            "third three terceira terceiro",
        ],
        1,
    )
    for word in words.split()
}

_PERSON = "bowler|player|jogador|jogadora|atleta|athlete|participante|participant|member|person"
_NAME = "name|nome"
_SCORE = "score|pontos|pontuacao|placar|points|pts|pins|pinos|pinfall|scratch|resultado|result"
_GAME = "game|jogo|partida|gm"
_FRAME = "frame|f|fr|quadro|rodada"
_BALL = "ball|b|t|r|throw|roll|shot|bowl|bola|jogada|arremesso|lancamento"
_NUMBER = "no|n|num|nr|number|numero|id"
_HANDICAP = "handicap|hcp|hdcp|hdc|hcap|hc"
_RUNNING = "accumulated|cumulative|cum|running|acumulado|acumulada|acumulados|subtotal"
_SUM = f"{_SCORE}|total"
_TEAM = "team|equipe|equipa"

# The first that matches the title's words gives its role. Within a role, earlier is likelier.
_ROLES = [
    ("ball_bowler", rf"(?:{_FRAME}) (\d+) (?:{_BALL}) (\d) (?:{_PERSON})"),
    ("balls", rf"(?:(?:{_FRAME}) )?(\d+) (?:{_BALL}) ([123])"),
    ("balls", rf"(?:{_FRAME}) (\d+) ([123])"),
    ("running_totals", rf"(?:{_FRAME}) (\d+)(?: (?:{_SUM}|{_RUNNING}))+"),
    ("running_totals", rf"(?:(?:{_SUM}|{_RUNNING}) )+(?:{_FRAME}) (\d+)"),
    ("frames", rf"(?:{_FRAME}) (\d+)|(\d+) (?:{_FRAME})"),
    ("number", r"(\d\d?)(?: 0)?"),
    ("games", rf"(?:{_GAME}|g|j|linha|line|score) (\d+)(?: (?:{_SCORE}))?|(\d+) (?:{_GAME}|linha)"),
    ("games", rf"(?:{_SCORE}) (?:{_GAME}) (\d+)"),
    ("rolls", rf"(?:{_BALL}) (\d+)(?: (?:{_SCORE}))?|(\d+) (?:{_BALL})(?: (?:{_SCORE}))?"),
    ("frame", rf"(?:(?:{_NUMBER}) )?(?:frame|quadro)(?: (?:{_NUMBER}))?"),
    ("bowler", rf"(?:(?:{_NAME}) )?(?:{_PERSON})(?:s|es)?(?: (?:{_NAME}))?"),
    ("bowler", rf"(?:full |user |nick)?(?:{_NAME})s?(?: completo)?|who|username|apelido"),
    ("bowler", rf"1 (?:{_NAME})|(?:{_PERSON}) id"),
    ("surname", r"last name|surname|sobrenome"),
    ("team", rf"(?:(?:{_NAME}) )?(?:{_TEAM})(?: (?:{_NAME}))?|nome time"),
    ("team", rf"(?:{_TEAM}) (?:{_NUMBER})|school|escola|club|clube"),
    ("night", rf"(?:(?:{_GAME}|session) )?(?:date|data)(?: (?:{_GAME}|played|bowled))?"),
    ("night", rf"(?:week|wk|semana|night|noite|session|day|dia|rodada)(?: (?:{_NUMBER}))?"),
    ("handicap", _HANDICAP),
    ("running_total", rf"(?:(?:{_SUM}) )?(?:{_RUNNING})(?: (?:{_SUM}))?"),
    ("score", rf"(?:(?:final|{_GAME}|scratch) )?(?:{_SCORE})(?: (?:final|{_GAME}))?"),
    ("score", rf"(?:bowling|my|{_PERSON}) score|scores"),
    ("score", rf"(?:(?:{_SCORE}|{_GAME}) )?total(?: (?:{_SCORE}|{_GAME}))?|final|tot"),
    ("score", rf"(?:(?:{_SUM}) )?(?:series|serie|soma|sum)(?: (?:{_SUM}))?"),
    ("line", r"(?:score )?(?:line|linha)|frames|jogadas|rolls|throws|marks|notation|lancamentos"),
    ("game_list", r"games|jogos|partidas"),
    ("game", rf"(?:(?:{_NUMBER}) )?(?:{_GAME})(?: (?:{_NUMBER}))?"),
]
_PATTERNS = [(role, re.compile(pattern)) for role, pattern in _ROLES]
_SUMMARY = re.compile(
    r"(?:(?:grand|team|season|league) )?(?:sub)?"
    r"(?:totals?|totais|sum|soma|averages?|avg|mean|medias?)(?: (?:geral|final|equipe|time|pins))?"
    r"|overall|all (?:events|games)"
)
# No title has five digits, or is a frame such as 9- or 7/. Most cells of a game stop here.
_FIGURES = re.compile(r"(?:\D*\d){5}|[-/]\d$|\d[-/]$")


class Title(NamedTuple):
    """`numbers` are those of its frame, ball or game. A lower `rank` is likelier."""

    role: str
    numbers: tuple[int, ...]
    rank: int


def words(text: str) -> str:
    """In lower case, with no accents, and split as in "Frame1Ball2" or "first_ball"."""
    bare = unicodedata.normalize("NFKD", text[:_LONGEST_TITLE])
    if not bare.isascii():
        bare = "".join(it for it in bare if unicodedata.category(it) not in ("Mn", "Cf"))
    # As in "1º jogo" and "2ª bola", or "Jogador(a)".
    bare = re.sub(r"(?<=\d)\.?[oa]\b|\([oa]\)", "", bare)
    parts = re.findall(
        r"[^\W\d_]+|[0-9]+", re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", bare).casefold()
    )
    return " ".join(_ORDINALS.get(part, part) for part in parts if part not in _FILLERS)


@lru_cache(maxsize=4096)
def read_title(text: str) -> Title | None:
    """None if we do not know it. A remark in brackets does not count."""
    if _FIGURES.match(text):
        return None
    # Every row may be a header, so a spaced score line is turned away cheaply.
    if len(text.split(None, _MOST_WORDS)) > _MOST_WORDS and "(" not in text:
        return None
    plain = words(re.sub(r"(?<=\w) *\([^)\d]*\) *$", "", text[:_LONGEST_TITLE]))
    for rank, (role, pattern) in enumerate(_PATTERNS):
        if found := pattern.fullmatch(plain):
            return Title(role, tuple(int(number) for number in found.groups() if number), rank)
    return None


@lru_cache(maxsize=4096)
def is_summary(text: str) -> bool:
    """Whether it labels a row of totals or averages."""
    return _SUMMARY.fullmatch(words(text)) is not None
