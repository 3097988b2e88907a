"""What a sheet's cell means, once a spreadsheet has had its way with it."""

import re
import unicodedata

# Spreadsheets write 7 as 7.0, and guard a cell as '9- or ="9-".
_DISGUISE = re.compile(r"""^(?:'|=(?="))|(?<=\d)\.0+$""")
_DECIMAL_COMMA = re.compile(r"(?<=\d),0+$")
_FIRST_CELL = re.compile(r"""("[^"]*"|[^,;\t]*)[,;\t](.*)""")
# Letters that are no marks tell a name from a first frame.
_NO_MARK = re.compile(r"[^\W\dXFGS_①-⑨]", re.IGNORECASE)


def as_typed(cell: str) -> str:
    """What the scorer wrote."""
    return _DISGUISE.sub("", cell).strip('"') if len(cell) > 1 else cell


def one_value(cell: str) -> str:
    """For a ball or a score, where "7,0" cannot be two balls."""
    return _DECIMAL_COMMA.sub("", as_typed(cell)) if len(cell) > 1 else cell


def integer(cell: str) -> int | None:
    """None if the cell holds anything else."""
    return int(cell) if re.fullmatch(r"-?\d{1,9}", cell) else None


def name(cell: str) -> str | None:
    """In one spelling, so that a bowler's games stay together."""
    return unicodedata.normalize("NFC", " ".join(cell.split())) or None


def name_and_line(text: str) -> tuple[str, str]:
    """A score line, and the name that may come before it."""
    bowler, colon, line = text.rpartition(":")
    if not colon and (split := _FIRST_CELL.match(text)) and len(_NO_MARK.findall(split[1])) > 1:
        bowler, line = split.groups()
    return bowler.strip().strip('"'), line.strip()
