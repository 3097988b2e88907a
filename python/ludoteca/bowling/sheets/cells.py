"""What a sheet's cell means, once a spreadsheet has had its way with it."""

import re
import unicodedata
from functools import lru_cache

# Spreadsheets write 7 as 7.0, and guard a cell as '9- or ="9-".
_DISGUISE = re.compile(r"""^(?:'|=(?="))|(?<=\d)\.0+$""")
_DECIMAL_COMMA = re.compile(r"(?<=\d),0+$")
_ABSENT = {"NA", "N/A", "NaN", "nan", "NULL", "null", "None"}
# As a spreadsheet shows a frame such as 7-1 or 8/1: in full, with its month's name, or as a serial.
_DATE = re.compile(
    r"\d{1,4}([-/.])\d\d?\1\d{1,4}.*|\d\d?[-/ ][^\W\d]{3}.*|[^\W\d]{3}[-/ ]\d+|\d\d/\d\d|[34]\d{4}"
)


@lru_cache(maxsize=4096)
def as_typed(cell: str) -> str:
    """What the scorer wrote."""
    return _DISGUISE.sub("", cell).strip('"') if len(cell) > 1 else cell


def one_value(cell: str) -> str:
    """For a ball or a score, where "7,0" cannot be two balls."""
    if len(cell) < 2 or cell.isdecimal():
        return cell
    return "" if cell in _ABSENT else _DECIMAL_COMMA.sub("", as_typed(cell))


@lru_cache(maxsize=4096)
def integer(cell: str) -> int | None:
    """None if the cell holds anything else."""
    return int(cell) if re.fullmatch(r"-?\d{1,9}", cell) else None


def is_date(cell: str) -> bool:
    """Whether a spreadsheet seems to have made a date of it."""
    return _DATE.fullmatch(cell) is not None


def is_prose(cell: str) -> bool:
    """Whether it has a letter that is no mark."""
    return re.search(r"[^\W\dXFGS_①-⑨]", cell, re.IGNORECASE) is not None


def may_be_score(cell: str) -> bool:
    """Smaller numbers count weeks and lanes."""
    return 60 <= (integer(one_value(cell)) or 0) <= 300


def is_pinfall(cell: str) -> bool:
    """Whether it may be the pins of a game or of several, as against a league's points."""
    return (integer(one_value(cell)) or 0) > 30


def is_blank(cell: str) -> bool:
    """Where a total is due, a dash is a game not bowled."""
    return not cell.strip("-–—")


def totals_in(cell: str) -> list[str]:
    """A series written in one cell, as in "137, 142, 165" or "137-142-165", or else none."""
    parts = re.split(r"[-,;/+ ]+", cell)
    return parts if len(parts) > 1 and all(map(is_pinfall, parts)) else []


@lru_cache(maxsize=4096)
def name(cell: str) -> str | None:
    """In one spelling, so that a bowler's games stay together."""
    # An apostrophe keeps a spreadsheet from running a name that starts like a formula.
    text = re.sub(r"^'(?=[-=+@])", "", " ".join(cell.split()))
    return unicodedata.normalize("NFC", text) or None


def name_and_line(text: str) -> tuple[str, str]:
    """A score line, and the name that may come before it."""
    bowler, _, line = text.rpartition(":")
    return bowler.strip().strip('"'), line.strip()
