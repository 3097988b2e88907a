"""The options of `ludoteca bowling`, and how to tell a score line from an option."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from ludoteca._core import BOWLING_SCORINGS
from ludoteca.ui.commands import Command

# An option, or a value such as "traditional", has a letter other than the marks F, G, S and X.
_NOT_A_SCORE_LINE = re.compile(r"[a-z-]*[a-eh-rt-wyz]", re.IGNORECASE)


@dataclass(frozen=True, kw_only=True)
class Options:
    """What to score, and how to show it. With no `scoring`, a sheet may give its own."""

    line: Sequence[str] = ()
    explain: bool = False
    file: str | None = None
    handicap: str | None = None
    column: Sequence[str] = ()
    tab: Sequence[str] = ()
    save: str | None = None
    json: bool = False
    scoring: str | None = None


def add_options(command: Command) -> None:
    """Add an argument to the command for each field of Options."""
    command.add("line", "help_line", nargs="*", default=[], metavar=command.words("LINE"))
    command.add("--explain", "help_explain", action="store_true")
    command.add("--file", "help_file", metavar="F")
    command.add("--handicap", "help_handicap", metavar="90/220")
    command.add("--column", "help_column", action="append", metavar=command.words("ROLE=TITLE"))
    command.add("--tab", "help_tab", action="append", metavar=command.words("TAB"))
    command.add("--save", "help_bowling_save", metavar="F")
    command.add("--json", "help_json", action="store_true")
    command.add("--scoring", "help_bowling_scoring", choices=BOWLING_SCORINGS)
    command.rewrite = _protect_score_lines


def _protect_score_lines(argv: list[str]) -> list[str]:
    """Return the arguments, with a space before each part of a score line that starts with a miss.

    Without the space, argparse would take "-9" or "-/" for an option.
    """
    parts = [word for word in argv if not _NOT_A_SCORE_LINE.match(word)]
    # "--" is a frame of two misses. But just before a whole score line, it only ends the options.
    if len(parts) == 2 and parts == argv[-2:] and parts[0] == "--" and len(parts[1]) > len("XXX"):
        argv = [*argv[:-2], argv[-1]]
    return [f" {word}" if word in parts and word.startswith("-") else word for word in argv]
