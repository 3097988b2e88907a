"""Guessing what a column holds from its title, in English or Portuguese."""

import re
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

from ludoteca.bowling.sheets.cells import is_date
from ludoteca.text import without_accents

# What a column holds, with an example of a title for each.
Role: TypeAlias = Literal[
    "bowler",  # Name
    "surname",  # Last name
    "ball_bowler",  # Frame 1 Ball 2 Bowler, where bowlers take turns at one game
    "team",  # Team
    "night",  # Date
    "season",  # Season
    "present",  # Present
    "absent",  # Absent
    "handicap",  # Hcp
    "score",  # Total
    "scoring",  # Scoring system, in a sheet that the console saved
    "line",  # Score line
    "game",  # Game, which holds its number, its score line or its total
    "games",  # Game 1, Game 2, ...
    "game_list",  # Games, which may hold "137, 142, 165", or how many were bowled
    "frame",  # Frame, in a table with a line for each frame
    "frames",  # Frame 1, Frame 2, ...
    "balls",  # Frame 1 Ball 1, Frame 1 Ball 2, ...
    "rolls",  # Roll 1, Roll 2, ...
    "running_total",  # Running total, in a table with a line for each frame
    "running_totals",  # Frame 1 Score, Frame 2 Score, ...
    "number",  # 1, 2, ..., which the whole header shows to be frames or games
]

# These say whose games a line holds, and when they were bowled. Several lines may share them.
LABEL_ROLES: tuple[Role, ...] = ("season", "night", "team", "bowler", "surname", "game", "handicap")

_LONGEST_TITLE = 100
_MOST_WORDS = 8
_IGNORED_WORDS = {"do", "da", "de", "dos", "das", "of", "the", "s", "st", "nd", "rd", "th"}
_WORDS_AS_DIGITS = {
    **dict.fromkeys(["first", "one", "primeira", "primeiro"], "1"),
    **dict.fromkeys(["second", "two", "segunda", "segundo"], "2"),
    **dict.fromkeys(["third", "three", "terceira", "terceiro"], "3"),
}

_PERSON = "bowler|player|jogador|jogadora|atleta|athlete|participante|participant|member|person"
_NAME = "name|nome"
_SCORE = "score|pontos|pontuacao|placar|points|pts|pins|pinos|pinfall|scratch|resultado|result"
_GAME = "game|jogo|partida|gm"
_GAMES = "games|gms|jogos|partidas"
_PLAYED = "played|bowled|jogados|jogadas|disputados|disputadas"
_WEEK = "week|wk|w|semana|sem|night|noite"
_FRAME = "frame|f|fr|quadro|rodada"
_BALL = "ball|b|t|r|throw|roll|shot|bowl|bola|jogada|arremesso|lancamento"
_NUMBER = "no|n|num|nr|number|numero|id"
_HANDICAP = "handicap|hcp|hdcp|hdc|hcap|hc"
_RUNNING = "accumulated|cumulative|cum|running|acumulado|acumulada|acumulados|subtotal"
_SUM = f"{_SCORE}|total"
_TEAM = "team|equipe|equipa"

# The first pattern that matches a normalized title gives its role. When several columns have
# the same role, the one whose pattern comes first is the likeliest.
_ROLE_PATTERNS: list[tuple[Role, str]] = [
    ("ball_bowler", rf"(?:{_FRAME}) (\d+) (?:{_BALL}) (\d) (?:{_PERSON})"),
    ("balls", rf"(?:(?:{_FRAME}) )?(\d+) (?:{_BALL}) ([123])"),
    ("balls", rf"(?:{_FRAME}) (\d+) ([123])"),
    ("running_totals", rf"(?:{_FRAME}) (\d+)(?: (?:{_SUM}|{_RUNNING}))+"),
    ("running_totals", rf"(?:(?:{_SUM}|{_RUNNING}) )+(?:{_FRAME}) (\d+)"),
    ("frames", rf"(?:{_FRAME}) (\d+)|(\d+) (?:{_FRAME})"),
    ("number", r"(\d\d?)(?: 0)?"),
    ("games", rf"(?:{_GAME}|g|j|linha|line|score) (\d+)(?: (?:{_SCORE}))?"),
    ("games", rf"(\d+) (?:{_GAME}|g|linha)"),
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
    ("season", rf"(?:season|temporada|year|ano)(?: (?:{_NUMBER}))?"),
    ("present", r"(?:is )?(?:present|presente|presenca|attendance|attended)"),
    ("absent", r"(?:is )?(?:absent|absentee|blind|ausente|faltou)"),
    ("handicap", _HANDICAP),
    ("scoring", r"scoring system|sistema pontuacao"),
    ("running_total", rf"(?:(?:{_SUM}) )?(?:{_RUNNING})(?: (?:{_SUM}))?"),
    ("score", rf"(?:(?:final|{_GAME}|scratch) )?(?:{_SCORE})(?: (?:final|{_GAME}))?"),
    ("score", rf"(?:bowling|my|{_PERSON}) score|scores"),
    ("score", rf"(?:(?:{_SCORE}|{_GAME}) )?total(?: (?:{_SCORE}|{_GAME}))?|final|tot"),
    ("score", rf"(?:(?:{_SUM}) )?(?:series|serie|soma|sum)(?: (?:{_SUM}))?"),
    ("line", r"(?:score )?(?:line|linha)|frames|jogadas|rolls|throws|marks|notation|lancamentos"),
    ("game_list", rf"(?:(?:{_NUMBER}|total|qtd) )?(?:{_GAMES})(?: (?:{_PLAYED}))?|gp"),
    ("game", rf"(?:(?:{_NUMBER}) )?(?:{_GAME})(?: (?:{_NUMBER}))?"),
]
_COMPILED_PATTERNS = [(role, re.compile(pattern)) for role, pattern in _ROLE_PATTERNS]
_SUMS = r"(?:sub)?(?:totals?|totais|sum|soma)"
_OF_A_TOTAL = rf"(?:grand|season|league|time|with|com|geral|final|{_SCORE}|{_HANDICAP}|{_TEAM})"
# As in "Average", "Scratch Total" and "Média da equipe".
_SUMMARY = re.compile(
    rf"(?:{_OF_A_TOTAL} )*(?:{_SUMS}|averages?|avg|mean|medias?)(?: {_OF_A_TOTAL})*"
    r"|overall|all (?:events|games)"
)
# The lines under such a heading are figures about games that stand elsewhere.
_SUMMARY_HEADING = re.compile(
    r"(?:(?:team|season|league|individual) )?"
    r"(?:averages|medias|standings|ranking|summary|resumo"
    r"|(?:high|best) (?:games?|scores?|series)|melhores (?:jogos|partidas|series))"
)
_EXTREME = re.compile(
    r"(?:(?:high|low)(?:est)?|best|worst|maximum|minimum|mediana?|melhor|pior|maior|menor)"
    rf"(?: (?:{_GAME}|{_SCORE}))?"
)
_SUM_WORDS = {"total", "series", "serie", "soma", "sum", "pins", "pinos", "pinfall"}
# A column with one of these words holds a figure about games, and not a game.
_FIGURE = re.compile(
    rf"\b(?:avg|ave|averages?|mean|medias?|high|hi|low|best|max|min|melhor|maior|menor|{_HANDICAP}"
    rf"|{_NUMBER}|{_GAMES}|strikes?|spares?|series|year|ano|age|idade|rank|base|percent|{_RUNNING}"
    r"|entering|paid|dues?|fees?|amount|balance|pri[cz]e|valor|pago|taxa|saldo|premio)\b"
)
# As in "Week 2 Game 1", "W2 G1" and "Semana 2 - Total".
_NIGHT_AND_TITLE = re.compile(rf"(?P<night>(?:{_WEEK}) ?\d+)[\W_]*(?P<title>.*)", re.IGNORECASE)
# As in "Week 2", "2ª rodada" and "2".
_NIGHT = re.compile(rf"(?:{_WEEK}|round|rodada|day|dia) \d+\b.*|\d+(?: (?:{_WEEK}|rodada))?")
# No title has five digits, or is a frame such as 9- or 7/. Most cells of a game stop here.
_NEVER_A_TITLE = re.compile(r"(?:\D*\d){5}|[-/]\d$|\d[-/]$")
# As in "Score (scratch)".
_REMARK_IN_BRACKETS = re.compile(r"(?<=\w) *\([^)\d]*\) *$")
# As in "1º jogo", "2ª bola" and "Jogador(a)". Removing accents has turned º and ª into o and a.
_GENDER_ENDING = re.compile(r"(?<=\d)\.?[oa]\b|\([oa]\)")
# The gap between the words of "FinalScore".
_CAMEL_CASE_GAP = re.compile(r"(?<=[a-z])(?=[A-Z][a-z])")
_WORD_OR_NUMBER = re.compile(r"[^\W\d_]+|[0-9]+")


class Title(NamedTuple):
    """What a title means. `numbers` are those of its frame, ball or game.

    Among titles with the same role, the one with the lowest `rank` is the likeliest. `night` is the
    "Week 2" of "Week 2 Game 1".
    """

    role: Role
    numbers: tuple[int, ...]
    rank: int
    night: str | None = None


@lru_cache(maxsize=4096)
def normalize_title(text: str) -> str:
    """Return the title's words in lower case, without accents and with spaces between them.

    "Frame1Ball2" gives "frame 1 ball 2", and "first_ball" gives "1 ball".
    """
    text = without_accents(text[:_LONGEST_TITLE])
    text = _GENDER_ENDING.sub("", text)
    text = _CAMEL_CASE_GAP.sub(" ", text)
    words = _WORD_OR_NUMBER.findall(text.casefold())
    return " ".join(
        _WORDS_AS_DIGITS.get(word, word) for word in words if word not in _IGNORED_WORDS
    )


@lru_cache(maxsize=4096)
def read_title(text: str) -> Title | None:
    """Return what the title means, or None if we do not know it."""
    if _NEVER_A_TITLE.match(text):
        return None
    # Any line may be a header, so a score line with spaces must be turned away quickly.
    if len(text.split(maxsplit=_MOST_WORDS)) > _MOST_WORDS and "(" not in text:
        return None
    if match := _NIGHT_AND_TITLE.fullmatch(text):
        return title_on_a_night(match["title"], match["night"])
    normalized = normalize_title(_REMARK_IN_BRACKETS.sub("", text[:_LONGEST_TITLE]))
    for rank, (role, pattern) in enumerate(_COMPILED_PATTERNS):
        if match := pattern.fullmatch(normalized):
            return Title(role, tuple(int(number) for number in match.groups() if number), rank)
    return None


def title_on_a_night(text: str, night: str) -> Title | None:
    """Return what the title means as one of a night's own columns, or None if it cannot be one."""
    title = read_title(text)
    if title is None or title.night is not None:
        return None
    if title.role == "number":
        return title._replace(role="games", night=night)
    return title._replace(night=night) if title.role in ("games", "score", "handicap") else None


def is_night(text: str) -> bool:
    """Return whether the text is a date, or a week's number."""
    return is_date(text) or _NIGHT.fullmatch(normalize_title(text)) is not None


def may_be_a_sum(title: str) -> bool:
    """Return whether a column of scores with this title may add up several games."""
    return not _SUM_WORDS.isdisjoint(normalize_title(title).split())


def is_a_total(title: str) -> bool:
    """Return whether the title calls a score a total, to which a handicap may have been added."""
    return re.search(r"\b(?:tot|total|final|sum|soma)\b", normalize_title(title)) is not None


def may_title_a_game(title: str) -> bool:
    """Return whether a title that we do not know is numbered as games are, as "Doubles 2" is."""
    is_numbered = re.search(r"(?<!\d)\d\d?$", title) is not None
    return is_numbered and not (read_title(title) or is_figure(title) or may_be_a_sum(title))


def is_plainly_a_score(title: str) -> bool:
    """Return whether the title says more than "Pins", "Points" or "Total" does."""
    return re.search("score|scratch|placar|pontuacao", normalize_title(title)) is not None


@lru_cache(maxsize=4096)
def is_figure(title: str) -> bool:
    """Return whether the title names a figure such as an average, which is no game's score."""
    return _FIGURE.search(normalize_title(title)) is not None


def is_summary_heading(text: str) -> bool:
    """Return whether the text is a heading such as "Averages" or "High games"."""
    return _SUMMARY_HEADING.fullmatch(normalize_title(text)) is not None


@lru_cache(maxsize=4096)
def is_no_bowler(name: str) -> bool:
    """Return whether a name is really a word such as "Handicap" or "High game"."""
    if is_summary_heading(name) or _EXTREME.fullmatch(normalize_title(name)):
        return True
    title = read_title(name)
    return title is not None and title.role in ("handicap", "team", "score")


def is_sum_word(text: str) -> bool:
    """Return whether the text is only a word such as "Total"."""
    return re.fullmatch(_SUMS, normalize_title(text)) is not None


@lru_cache(maxsize=4096)
def subject_of_total(text: str) -> str | None:
    """Return the "reds" of "Reds Total", or "" for "Average", or None for any other text."""
    if is_summary(text):
        return ""
    subject, count = re.subn(rf"^{_SUMS}\b ?| {_SUMS}$", "", normalize_title(text))
    return subject if count else None


@lru_cache(maxsize=4096)
def is_summary(text: str) -> bool:
    """Return whether the text labels a line of totals or averages."""
    return _SUMMARY.fullmatch(normalize_title(text)) is not None
