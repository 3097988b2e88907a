"""argparse, taught two languages and typed options."""

import argparse
import locale
import os
import re
import sys
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from inspect import signature
from typing import Any, NoReturn, Self, TypeVar

from ludoteca.console.terminal import Status, Terminal
from ludoteca.display.markup import printable
from ludoteca.messages import CATALOGUES, Words, language_of
from ludoteca.messages.argparse_pt import ARGPARSE
from ludoteca.messages.console import COMMANDS_PT

Options = TypeVar("Options")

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


@contextmanager
def _integers_of_any_length() -> Iterator[None]:
    """A Hog score may have any number of digits."""
    limit = sys.get_int_max_str_digits()
    sys.set_int_max_str_digits(0)
    try:
        yield
    finally:
        sys.set_int_max_str_digits(limit)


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
    given stays out of the namespace, and its default is that of its field in the options' class.
    """

    def __init__(self, parser: argparse.ArgumentParser, words: Words) -> None:
        self.words = words
        # Given the command's arguments and its options' names, returns what argparse should see.
        self.rewrite: Callable[[list[str], Collection[str]], list[str]] = lambda argv, _: argv
        self._parser = parser
        self._subparsers: Any = None
        self._subcommands: dict[str, Command] = {}
        self._option_names = {"-h", "--help"}
        self.add("--lang", type=language_of, choices=list(CATALOGUES))

    @classmethod
    def root(cls, name: str, words: Words, run: Callable[[Terminal], Status | None]) -> Self:
        """The program itself, which `run` carries out if no command is named."""
        parser = _Parser(name, description=words(f"help_{name}"), **_SETTINGS)
        parser.set_defaults(_start=lambda _, terminal: run(terminal))
        return cls(parser, words)

    def subcommand(
        self,
        name: str,
        options: Callable[..., Options],
        run: Callable[[Terminal, Options], Status | None],
    ) -> "Command":
        """Add a command. `options` is a dataclass, with a field for each of its arguments."""

        def start(given: dict[str, Any], terminal: Terminal) -> Status | None:
            fields = signature(options).parameters
            return run(terminal, options(**{it: given[it] for it in fields if it in given}))

        self._subparsers = self._subparsers or self._parser.add_subparsers(
            title=self.words("commands"), metavar=self.words("COMMAND")
        )
        summary = self.words(f"help_command_{name}")
        aliases = COMMANDS_PT.get(name, [])
        parser = self._subparsers.add_parser(
            name, aliases=aliases, help=summary, description=summary, **_SETTINGS
        )
        parser.set_defaults(_start=start)
        self._subcommands |= dict.fromkeys([name, *aliases], Command(parser, self.words))
        return self._subcommands[name]

    def add(self, name: str, help_key: str = "", **how: Any) -> None:
        """Add an argument. Its help is under "help_" and its name, or `help_key`."""
        help_key = help_key or name.strip("-").replace("-", "_")
        action = self._parser.add_argument(name, help=self.words(f"help_{help_key}"), **how)
        self._option_names.update(action.option_strings)

    def parse(self, argv: Sequence[str]) -> Callable[[Terminal], Status | None]:
        """The command that the arguments name, ready to run with its options."""
        with _integers_of_any_length():
            given = vars(self._parser.parse_args(self._rewritten(list(argv))))
        return partial(given["_start"], given)

    def _rewritten(self, argv: list[str]) -> list[str]:
        for after, word in enumerate(argv, 1):
            if word in self._subcommands:
                return argv[:after] + self._subcommands[word]._rewritten(argv[after:])
        return self.rewrite(argv, self._option_names)
