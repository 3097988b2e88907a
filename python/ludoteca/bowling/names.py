"""When two names on a sheet are the same name, and when a name stands for nobody."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

ABSENT_WORDS = {"absent", "absentee", "abs", "blind", "vacant", "vacancy"}
ABSENT_WORDS |= {"ausente", "falta", "faltou", "cego", "vago", "vaga"}

_ACCENT = re.compile("[\u0300-\u036f]")
_ANY_ABSENT_WORD = "|".join(sorted(ABSENT_WORDS))
# As in "Blind", "Vacant 2", "Blind Ana" and "Ana (absent)". "Ana Blind" may be someone's name.
_PLACEHOLDER = re.compile(
    rf"\W*(?:{_ANY_ABSENT_WORD})(?![^\W\d]).*"
    rf"|.*(?:\(|- )(?:{_ANY_ABSENT_WORD})\)?|.* (?:absent|ausente)",
    re.IGNORECASE,
)


@lru_cache(maxsize=4096)
def name_key(name: str | None) -> str:
    """Return what is left of a name without its case, accents, width, punctuation and spaces."""
    plain = _ACCENT.sub("", unicodedata.normalize("NFKD", name or "")).casefold()
    # "Team 1.1" is not "Team 11".
    plain = re.sub(r"(?<=\d)\W+(?=\d)", "+", plain)
    # Unicode's categories for punctuation, spaces and invisible characters start with P, Z and C.
    kept = [letter for letter in plain if unicodedata.category(letter)[0] not in "PZC"]
    # "Dan A." is not "Dana".
    ends_with_an_initial = re.search(r"\w\w\W+[^\W\d]\W*$", plain) is not None
    return ("".join(kept) or plain) + ("." if ends_with_an_initial else "")


@lru_cache(maxsize=4096)
def is_placeholder(name: str | None) -> bool:
    """Return whether the name is one such as "Blind", under which a team scores for an absentee."""
    return name is not None and _PLACEHOLDER.fullmatch(name) is not None


def first_spellings(names: Iterable[str | None]) -> dict[str | None, str | None]:
    """Return, for each name, the first of these that is the same name."""
    firsts: dict[str, str | None] = {}
    return {name: firsts.setdefault(name_key(name), name) for name in dict.fromkeys(names)}
