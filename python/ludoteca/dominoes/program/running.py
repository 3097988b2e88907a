"""Running the student's program from its first line, as `python jogo.py` would."""

import builtins
import io
import os
import random
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import wraps
from pathlib import Path
from types import FunctionType
from typing import Any

from ludoteca.checker.loading.importer import Importer
from ludoteca.checker.loading.source import Source
from ludoteca.checker.loading.statements import Statement
from ludoteca.checker.silence import replaced
from ludoteca.checker.work import StudentFiles, Wanted, spellings
from ludoteca.dominoes.program.player import Player
from ludoteca.errors import NotationError
from ludoteca.words import Words

_COLOUR_LIBRARIES = {
    *("chalk", "colorama", "colored", "colorit", "crayons"),
    *("rich", "simple_chalk", "sty", "termcolor", "yachalk"),
}


class ProgramRunner:
    """Plays the program in the file `main`. As its Importer's Runner, it skips no statement."""

    def __init__(
        self,
        main: Path,
        files: StudentFiles,
        sources: Sequence[Source],
        wanted: Wanted,
        words: Words,
    ) -> None:
        self._importer = Importer(files, sources, {}, self, words)
        self._main, self._wanted = main, wanted
        self._player: Player
        self.main_name = self._importer.label(main)
        self._sources = sources
        # A stand-in took the place of each of these modules.
        self.missing: set[str] = set()

    @property
    def lacks_other_module(self) -> bool:
        """Whether a module is missing that may do more than colour the text."""
        return bool(self.missing - _COLOUR_LIBRARIES)

    @property
    def has_colour_library(self) -> bool:
        """Whether the files that ran import one. Even if installed, it colours only a terminal."""
        ran = [source for source in self._sources if source.path in self._importer.modules]
        imported = {name.partition(".")[0] for source in ran for name in source.imported}
        return bool((imported | self.missing) & _COLOUR_LIBRARIES)

    def play(self, player: Player) -> None:
        """Run the program once, with this player at the keyboard. Raise whatever ends it."""
        self._player = player
        self._importer.modules.clear()
        random.seed(player.seed)
        if (numpy_random := sys.modules.get("numpy.random")) is not None:
            numpy_random.seed(player.seed)
        with _at_the_keyboard(player):
            try:
                self._importer.import_file(self._main)
            finally:
                player.output.catch_up()

    def run_module(self, path: Path, statements: list[Statement], scope: dict[str, Any]) -> None:
        """Run every statement, and watch each of the six functions from when it is defined."""
        if path == self._main:
            scope["__name__"] = "__main__"
        for statement in statements:
            statement.run(scope)
            if statement.defines:
                self._watch_functions(scope)

    def on_missing_module(self, name: str) -> None:
        """Remember which module was missing."""
        self.missing.add(name.partition(".")[0])

    def on_broken_module(self, error: NotationError) -> None:
        """End the program, as Python would."""
        raise error

    def on_broken_cell(self, error: NotationError) -> None:
        """Go on with the next cell, as someone who runs a notebook would."""

    def _watch_functions(self, scope: dict[str, Any]) -> None:
        for name, aliases in self._wanted.items():
            for spelling in spellings(name, aliases, scope):
                function = scope[spelling]
                if isinstance(function, FunctionType) and not hasattr(function, "is_watched"):
                    scope[spelling] = _watched(function, name, self._player)


def _watched(function: FunctionType, name: str, player: Player) -> Any:
    """Return a function that does the same, but lets the player see each call."""

    @wraps(function)
    def watched(*arguments: Any, **options: Any) -> Any:
        return player.watch(name, function, *arguments, **options)

    vars(watched)["is_watched"] = True
    return watched


class _Keyboard(io.RawIOBase):
    """Stands in for standard input. Each read gives the player's next answer."""

    def __init__(self, player: Player) -> None:
        self._player = player

    def readable(self) -> bool:
        return True

    def readinto(self, space: Any) -> int:
        line = f"{self._player.answer()}\n".encode()
        space[: len(line)] = line
        return len(line)


@contextmanager
def _at_the_keyboard(player: Player) -> Iterator[None]:
    keyboard = io.TextIOWrapper(io.BufferedReader(_Keyboard(player)), "utf-8")
    outputs = dict.fromkeys(["stdout", "stderr", "__stdout__", "__stderr__"], player.output)
    with (
        replaced(vars(sys), {"stdin": keyboard, "__stdin__": keyboard, **outputs}),
        replaced(vars(builtins), {"input": player.answer}),
        # Programs clear the screen with os.system("cls").
        replaced(vars(os), {"system": lambda command: 0}),
    ):
        yield
