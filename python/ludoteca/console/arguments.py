"""argparse, taught two languages and score lines."""

import argparse
import locale
import os
import re
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any, NoReturn, Self

from ludoteca.display.markup import printable
from ludoteca.messages import CATALOGUES, Words, language_of
from ludoteca.messages.argparse_pt import ARGPARSE

# Every option has a letter that no score line has.
_OPTION = re.compile(r"--?[a-z-]*[a-eh-rt-wyz]", re.IGNORECASE)
_SETTINGS: dict[str, Any] = {"allow_abbrev": False, "argument_default": argparse.SUPPRESS}


def language(argv: Sequence[str]) -> str:
    """From --lang, or else the locale. It is needed before parsing, which may fail."""
    asked = re.findall(r"(?:^|\0)--lang[=\0]([^\0]*)", "\0".join(argv))[-1:]
    names = asked + [os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG")]
    with suppress(ValueError):
        names.append(locale.getlocale()[0])
    name = language_of(next(filter(None, names), "en"))
    # Windows calls it "Portuguese_Brazil".
    return "pt" if name in ("pt", "portuguese") else "en"


def _shield_score_lines(argv: list[str]) -> list[str]:
    """A leading space keeps argparse from taking a line that starts with a miss for an option."""
    start = argv.index("bowling") + 1 if "bowling" in argv else len(argv)
    before, rest = argv[:start], argv[start:]
    # "--" is a frame, unless it only announces something longer than a frame.
    if rest.count("--") == 1 and rest[-2:-1] == ["--"] and len(rest[-1]) > len("XXX"):
        rest.remove("--")
    return before + [f" {it}" if it[:1] == "-" and not _OPTION.match(it) else it for it in rest]


@contextmanager
def speaking(words: Words) -> Iterator[None]:
    """argparse looks its own messages up with gettext, for which it ships no translations."""
    hooks = vars(argparse)
    english = hooks["_"]
    hooks["_"] = lambda text: ARGPARSE.get(text, text) if words.lang == "pt" else text
    try:
        yield
    finally:
        hooks["_"] = english


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        super().error(printable(message))


class Command:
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

    @classmethod
    def root(cls, name: str, words: Words, run: Callable[..., Any]) -> Self:
        """The program itself."""
        return cls(_Parser(name, description=words(f"help_{name}"), **_SETTINGS), words, run)

    def parse(self, argv: Sequence[str]) -> argparse.Namespace:
        """The options, with the command's function in `run`."""
        # A Hog score may have any number of digits.
        sys.set_int_max_str_digits(0)
        return self.parser.parse_args(_shield_score_lines(list(argv)))

    def add(self, name: str, help_key: str = "", **how: Any) -> None:
        """Add an argument. Its help is under "help_" and its name, or `help_key`."""
        help_key = help_key or name.strip("-").replace("-", "_")
        self.parser.add_argument(name, help=self.words(f"help_{help_key}"), **how)

    def subcommand(self, name: str, run: Callable[..., Any]) -> "Command":
        """Add a command that `run` carries out."""
        self._subcommands = self._subcommands or self.parser.add_subparsers(
            title=self.words("commands"), metavar=self.words("COMMAND")
        )
        summary = self.words(f"help_command_{name}")
        parser = self._subcommands.add_parser(name, help=summary, description=summary, **_SETTINGS)
        return Command(parser, self.words, run)
