"""Reading and checking the names of a night's bowlers."""

import unicodedata

from ludoteca.bowling import BowlingGame
from ludoteca.bowling.league import USUAL_SCORING
from ludoteca.errors import OptionError
from ludoteca.hosting.bowling.night import LiveNight
from ludoteca.hosting.bowling.saved_rows import try_reading, whole_file
from ludoteca.hosting.entries import whole_number
from ludoteca.messages import Words

MOST_BOWLERS = 8

_LONGEST_NAME = 30


def read_names(entry: str, words: Words, *, may_be_saved: bool) -> list[str]:
    """Return the bowlers' names. The entry lists them, or says how many there are."""
    parts = unicodedata.normalize("NFC", entry).replace(";", ",").split(",")
    names = [" ".join(part.split()) for part in parts if part.strip()]
    count = whole_number(entry) if names else 1
    if count is not None:
        _check_count(count)
        return [words("bowler", number=number) for number in range(1, count + 1)]
    _check_count(len(names))
    # A sheet takes names that differ only in their capital letters for one bowler.
    if len(set(map(str.casefold, names))) < len(names) or max(map(len, names)) > _LONGEST_NAME:
        raise OptionError("bowler_names", longest=_LONGEST_NAME)
    if may_be_saved:
        for name in names:
            _check_reads_back(name, words)
    return names


def _check_count(count: int) -> None:
    if not 1 <= count <= MOST_BOWLERS:
        raise OptionError("bowler_count", most=MOST_BOWLERS)


def _check_reads_back(name: str, words: Words) -> None:
    """Raise OptionError for a name that a sheet would read as something else, such as "Total"."""
    night = LiveNight("2026-01-01", USUAL_SCORING, [{name: BowlingGame([9, 0] * 10)}])
    if [row.bowler for row in try_reading(whole_file(night, words))] != [name]:
        raise OptionError("name_not_saved", name=name)
