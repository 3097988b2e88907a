"""Running the student's program from its first line, as `python jogo.py` would."""

import builtins
import os
import random
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import wraps
from pathlib import Path
from types import FunctionType, SimpleNamespace
from typing import Any

from ludoteca.checker.guard import replaced
from ludoteca.checker.loading.importer import Importer
from ludoteca.checker.loading.statements import Statement
from ludoteca.checker.program.player import Player
from ludoteca.checker.work import Wanted, spellings
from ludoteca.errors import NotationError

COLOUR_LIBRARIES = (
    "colorama",
    "termcolor",
    "yachalk",
    "colored",
    "sty",
    "rich",
    "chalk",
    "crayons",
    "colorit",
    "simple_chalk",
)


class Stage(Importer):
    """Here no statement is skipped, and the six functions are watched as soon as they are
    defined."""

    main: Path
    wanted: Wanted
    player: Player

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self._compiled: dict[Path, list[Statement]] = {}

    def perform(self, main: Path, wanted: Wanted, player: Player) -> None:
        """Raises whatever ends the program."""
        self.main, self.wanted, self.player = main, wanted, player
        self.modules.clear()
        random.seed(player.seed)
        if (numpy_random := sys.modules.get("numpy.random")) is not None:
            numpy_random.seed(player.seed)
        with _seated(player):
            self.module(main)

    def _statements(self, path: Path) -> list[Statement]:
        if path not in self._compiled:
            self._compiled[path] = super()._statements(path)
        return self._compiled[path]

    def _cannot_read(self, error: NotationError) -> None:
        raise error

    def _run(self, label: str, statement: Statement, scope: dict[str, Any]) -> None:
        if scope["__file__"] == str(self.main):
            scope["__name__"] = "__main__"
        statement.run(scope)
        for name, aliases in self.wanted.items() if statement.defines else ():
            for spelling in spellings(name, aliases, scope):
                if isinstance(function := scope[spelling], FunctionType) and not hasattr(
                    function, "watched"
                ):
                    scope[spelling] = _watched(self.player, name, function)


def _watched(player: Player, name: str, function: FunctionType) -> Any:
    @wraps(function)
    def watched(*arguments: Any, **options: Any) -> Any:
        return player.watch(name, function, *arguments, **options)

    vars(watched)["watched"] = True
    return watched


@contextmanager
def _seated(player: Player) -> Iterator[None]:
    keyboard = SimpleNamespace(readline=lambda: player.answer() + "\n", close=bool, isatty=bool)
    streams = {"stdin": keyboard, "stdout": player.screen, "stderr": player.screen}
    with ExitStack() as stack:
        stack.enter_context(replaced(vars(sys), streams))
        stack.enter_context(replaced(vars(builtins), {"input": player.answer}))
        # Programs clear the screen with it.
        stack.enter_context(replaced(vars(os), {"system": lambda command: 0}))
        yield
