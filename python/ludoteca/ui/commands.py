"""Reading the command line: argparse, in two languages and with a dataclass of options."""

import argparse
import locale
import os
import sys
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from importlib import import_module
from inspect import signature
from types import ModuleType
from typing import Any, NamedTuple, NoReturn, Self

from ludoteca.ui.markup import printable
from ludoteca.ui.messages import ARGPARSE_PT
from ludoteca.ui.terminal import Status, Terminal
from ludoteca.words import LANGUAGES, Words, language_of

_PARSER_SETTINGS: dict[str, Any] = {"allow_abbrev": False, "argument_default": argparse.SUPPRESS}
_LOCALE_VARIABLES = ("LC_ALL", "LC_MESSAGES", "LANG")


def language(argv: Sequence[str]) -> str:
    """Return the language that --lang asks for, or else the locale's.

    This does not use the parser, because the parser needs the language for its own errors.
    """
    names = [_last_lang_option(argv)]
    names += [os.environ.get(variable) for variable in _LOCALE_VARIABLES]
    with suppress(ValueError):
        names.append(locale.getlocale()[0])
    first_name = next((name for name in names if name), "en")
    # Windows calls it "Portuguese_Brazil".
    return "pt" if language_of(first_name) in ("pt", "portuguese") else "en"


def _last_lang_option(argv: Sequence[str]) -> str | None:
    value = None
    for index, word in enumerate(argv):
        if word.startswith("--lang="):
            value = word.removeprefix("--lang=")
        elif word == "--lang" and index + 1 < len(argv):
            value = argv[index + 1]
    return value


def _without_common_options(argv: Sequence[str]) -> Sequence[str]:
    """Return the arguments without any --lang or --traceback at their start."""
    while argv and argv[0].startswith(("--lang", "--traceback")):
        argv = argv[2:] if argv[0] == "--lang" else argv[1:]
    return argv


@contextmanager
def _integers_of_any_length() -> Iterator[None]:
    """Lift Python's limit on the digits of an integer, since a Hog score may have any number."""
    limit = sys.get_int_max_str_digits()
    sys.set_int_max_str_digits(0)
    try:
        yield
    finally:
        sys.set_int_max_str_digits(limit)


@contextmanager
def argparse_translated(words: Words) -> Iterator[None]:
    """Make argparse write its own messages in the language of `words`."""
    # argparse passes each message to its function `_`, but it ships no translations.
    namespace = vars(argparse)
    original = namespace["_"]
    translations = ARGPARSE_PT if words.lang == "pt" else {}
    namespace["_"] = lambda text: translations.get(text, text)
    try:
        yield
    finally:
        namespace["_"] = original


class NamesOrFile(list[str]):
    """The `choices` of an option that takes one of our names, or a file of the user's.

    The help lists the names and the example. Any name that ends in one of `suffixes` is accepted.
    """

    def __init__(self, names: Iterable[str], example: str, *suffixes: str) -> None:
        super().__init__([*names, example])
        self.suffixes = suffixes

    def __contains__(self, value: object) -> bool:
        return super().__contains__(value) or str(value).lower().endswith(self.suffixes)


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        super().error(printable(message))


class Subcommand(NamedTuple):
    """A command's `name`, the key of its one line of help, and the `module` that carries it out.

    The module has a dataclass `Options`, `add_options(command)` and `run(terminal, options)`. It is
    imported only if the command is used. `other_names` are Portuguese, and work in either language.
    """

    name: str
    help_key: str
    module: str
    other_names: tuple[str, ...] = ()

    def is_among(self, words: Sequence[str]) -> bool:
        """Return whether one of these words of the command line is a name of this command."""
        return any(name in words for name in (self.name, *self.other_names))


class Command:
    """A command or a subcommand: its parser, the class of its options, and its function.

    Every option that is given is either used or refused. An option may stand before or after a
    subcommand's name. It is refused if the subcommand's class of options has no field for it.

    Defaults belong to that class, and not to argparse. So the parser reports only the options that
    were given, and a subcommand's default cannot replace a value that was given before its name.
    """

    def __init__(
        self,
        parser: argparse.ArgumentParser,
        words: Words,
        module: ModuleType,
        parent: "Command | None" = None,
    ) -> None:
        self.words = words
        self.subcommands: list[Subcommand] = []
        # Given the command's arguments, this returns what argparse should see.
        self.rewrite: Callable[[list[str]], list[str]] = lambda argv: argv
        self._parser = parser
        self._module = module
        self._parent = parent
        self._arguments: list[argparse.Action] = []
        self._children: dict[Subcommand, Command] = {}
        parser.set_defaults(_command=self)
        self.add("--lang", "help_lang", type=language_of, choices=LANGUAGES)
        self.add("--traceback", "help_traceback", action="store_true")
        self._module.add_options(self)

    @classmethod
    def root(cls, name: str, help_key: str, module: str, words: Words) -> Self:
        """Return the program's own command. Its `module` offers what a subcommand's does."""
        parser = _Parser(name, description=words(help_key), **_PARSER_SETTINGS)
        return cls(parser, words, import_module(module))

    def add(self, name: str, help_key: str, **settings: Any) -> None:
        """Add an argument, with this message as its help."""
        help_text = self.words(help_key)
        self._arguments.append(self._parser.add_argument(name, help=help_text, **settings))

    def parse(self, argv: Sequence[str]) -> Callable[[Terminal], Status | None]:
        """Return a function that runs the command that `argv` names, with its options.

        If the command line is wrong, this prints why and raises SystemExit, as argparse does.
        """
        self._add_subcommands(argv)
        with _integers_of_any_length():
            given = vars(self._parser.parse_args(self._rewritten(list(argv))))
        command: Command = given.pop("_command")
        # Every command uses these two. They were read already, since parsing needs them too.
        given.pop("lang", None)
        given.pop("traceback", None)
        command._refuse_unused(given)
        options = command._module.Options(**given)
        return lambda terminal: command._module.run(terminal, options)

    def _add_subcommands(self, argv: Sequence[str]) -> None:
        """Tell the parser of the subcommands, and import those that `argv` names."""
        if not self.subcommands:
            return
        parsers = self._parser.add_subparsers(
            title=self.words("commands"), metavar=self.words("COMMAND")
        )
        # Even a line of help takes time to load. If a command comes first, no other is used.
        chosen = [
            each for each in self.subcommands if each.is_among(_without_common_options(argv)[:1])
        ]
        for subcommand in chosen or self.subcommands:
            module = import_module(subcommand.module) if subcommand.is_among(argv) else None
            summary = self.words(subcommand.help_key)
            parser = parsers.add_parser(
                subcommand.name,
                aliases=subcommand.other_names,
                help=summary,
                description=summary,
                **_PARSER_SETTINGS,
            )
            if module is not None:
                child = Command(parser, self.words, module, parent=self)
                child._add_subcommands(argv[1:])
                self._children[subcommand] = child

    def _refuse_unused(self, given: Collection[str]) -> None:
        fields = signature(self._module.Options).parameters
        unused = [self._spelling_of(field) for field in given if field not in fields]
        if unused:
            message = self.words("options_not_used", command=self._parser.prog, options=unused)
            self._parser.error(message)

    def _spelling_of(self, field: str) -> str:
        """Return the option as the user types it: "--no-draw" for the field `no_draw`."""
        for argument in self._arguments:
            if argument.dest == field and argument.option_strings:
                return argument.option_strings[0]
        return field if self._parent is None else self._parent._spelling_of(field)

    def _rewritten(self, argv: list[str]) -> list[str]:
        """Return `argv` after the `rewrite` of the subcommand that it names."""
        for index, word in enumerate(argv):
            for subcommand, child in self._children.items():
                if subcommand.is_among([word]):
                    return argv[: index + 1] + child._rewritten(argv[index + 1 :])
        return self.rewrite(argv)
