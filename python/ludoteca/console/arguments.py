"""The command line."""

import argparse
import locale
import os
import re
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any, NoReturn

from ludoteca import __version__
from ludoteca._core import BONUSES, BOTS
from ludoteca.checker.exercises import ASSIGNMENTS
from ludoteca.console import bowling, check, dominoes, hog, menu, rate, simulate
from ludoteca.display.markup import printable
from ludoteca.messages import CATALOGUES, Words, language_of, pt

# Every option has a letter that no score line has.
_OPTION = re.compile(r"--?[a-z-]*[a-eh-rt-wyz]", re.IGNORECASE)


def language(argv: Sequence[str]) -> str:
    """From --lang, or else the locale. It is needed before parsing, which may fail."""
    asked = re.findall(r"(?:^|\0)--lang[=\0]([^\0]*)", "\0".join(argv))[-1:]
    names = asked + [os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG")]
    with suppress(ValueError):
        names.append(locale.getlocale()[0])
    name = language_of(next(filter(None, names), "en"))
    # Windows calls it "Portuguese_Brazil".
    return "pt" if name in ("pt", "portuguese") else "en"


def parse(argv: Sequence[str], words: Words) -> argparse.Namespace:
    """The options, with the command's function in `run`."""
    # A Hog score may have any number of digits.
    sys.set_int_max_str_digits(0)
    with _argparse_speaks(words):
        return _build(words).parser.parse_args(_shield_score_lines(list(argv)))


def _shield_score_lines(argv: list[str]) -> list[str]:
    """A leading space keeps argparse from taking a line that starts with a miss for an option."""
    if "bowling" not in argv:
        return argv
    start = argv.index("bowling") + 1
    rest = argv[start:]
    # "--" is a frame, unless it only announces a whole line.
    throws = [it for it in rest if it == "--" or not _OPTION.match(it)]
    if (
        len(throws) > 1
        and throws[-2] == "--"
        and len(throws[-1]) > len("XXX")
        and throws.count("--") == 1
    ):
        rest.remove("--")
    return argv[:start] + [
        f" {it}" if it[:1] == "-" and not _OPTION.match(it) else it for it in rest
    ]


@contextmanager
def _argparse_speaks(words: Words) -> Iterator[None]:
    """argparse looks its own messages up with gettext, for which it ships no translations."""
    hooks = vars(argparse)
    english = hooks["_"]
    hooks["_"] = lambda text: pt.ARGPARSE.get(text, text) if words.lang == "pt" else text
    try:
        yield
    finally:
        hooks["_"] = english


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        super().error(printable(message))


class _Command:
    """A parser whose help comes from the catalogue.

    A subcommand may repeat its parent's options, and must not undo them: so an option that is not
    given stays out of the namespace, and the defaults are all set on the root.
    """

    def __init__(
        self, parser: argparse.ArgumentParser, words: Words, run: Callable[..., Any]
    ) -> None:
        self.parser, self.words = parser, words
        self._subcommands: Any = None
        parser.set_defaults(run=run)
        self.add("--lang", type=language_of, choices=list(CATALOGUES))

    def add(self, name: str, help_key: str = "", **how: Any) -> None:
        help_key = help_key or name.strip("-").replace("-", "_")
        self.parser.add_argument(name, help=self.words(f"help_{help_key}"), **how)

    def subcommand(self, name: str, run: Callable[..., Any]) -> "_Command":
        self._subcommands = self._subcommands or self.parser.add_subparsers(
            title=self.words("commands"), metavar=self.words("COMMAND")
        )
        summary = self.words(f"help_command_{name}")
        parser = self._subcommands.add_parser(
            name, help=summary, description=summary, **_PARSER_SETTINGS
        )
        return _Command(parser, self.words, run)


_PARSER_SETTINGS: dict[str, Any] = {"allow_abbrev": False, "argument_default": argparse.SUPPRESS}


def _build(words: Words) -> _Command:
    root = _Command(
        _Parser("ludoteca", description=words("help_ludoteca"), **_PARSER_SETTINGS), words, menu.run
    )
    root.add("--version", action="version", version=f"ludoteca {__version__}")
    root.parser.set_defaults(
        **dict.fromkeys(["seed", "players", "level", "target", "save", "resume", "threads"]),
        **dict.fromkeys(["file", "assignment", "csv", "opening", "scoring"]),
        **dict.fromkeys(["explain", "json", "no_draw", "teams"], False),
        games=10_000,
        goal=100,
        bonus="sus_fuss",
        opponent="easy",
        name=[],
    )
    _add_dominoes(root)
    _add_bowling(root)
    _add_hog(root)
    _add_check(root)
    return root


def _add_dominoes(root: _Command) -> None:
    play = root.subcommand("dominoes", dominoes.run)
    play.add("--players", type=int, metavar="N")
    play.add("--level", choices=BOTS)
    play.add("--target", type=int, metavar="N")
    play.add("--save", metavar="F")
    play.add("--resume", metavar="F")
    many = play.subcommand("simulate", simulate.run)
    many.add("bots", nargs="+", choices=BOTS, metavar="BOT")
    many.add("--games", type=int, metavar="N")
    many.add("--threads", type=int, metavar="N")
    for command in (play, many):
        command.add("--seed", type=int, metavar="S")
        command.add("--no-draw", action="store_true")
        command.add("--teams", action="store_true")
        command.add("--opening", choices=["any", "highest_double"])
        command.add("--scoring", "domino_scoring", choices=["opponents", "all"])


def _add_bowling(root: _Command) -> None:
    command = root.subcommand("bowling", bowling.run)
    command.add("line", nargs="*", default=[], metavar=root.words("LINE"))
    command.add("--explain", action="store_true")
    command.add("--file", metavar="F")
    command.add("--json", action="store_true")
    command.add("--scoring", "bowling_scoring", choices=["traditional", "current_frame"])


def _add_hog(root: _Command) -> None:
    play = root.subcommand("hog", hog.run)
    play.add("--opponent", choices=hog.OPPONENTS)
    play.add("--seed", type=int, metavar="S")
    brawl = play.subcommand("brawl", hog.brawl)
    for name in ("player_score", "opponent_score"):
        brawl.add(name, type=int, metavar=root.words(name.upper()))
    rating = play.subcommand("rate", rate.run)
    rating.add("path", "strategy_file", metavar=root.words("FILE"))
    for command in (play, rating):
        command.add("--goal", type=int, metavar="N")
        command.add("--bonus", choices=[*BONUSES, "none"])


def _add_check(root: _Command) -> None:
    command = root.subcommand("check", check.run)
    command.add("paths", nargs="+", metavar=root.words("PATH"))
    command.add("--assignment", choices=list(ASSIGNMENTS))
    command.add("--name", action="append", metavar=root.words("EXERCISE=FUNCTION"))
    command.add("--json", action="store_true")
    command.add("--csv", metavar="F")
