"""Rule engines for ten-pin bowling, Hog and dominoes, written in Rust.

Each game has its module: `bowling`, `hog` and `dominoes`. `check` judges homework against them,
and `python -m ludoteca` opens the console.

>>> BowlingGame.parse("X X X 72 8/ F9 X 7/ 9- XX8").score()
180
"""

import sys

# `python -m ludoteca` looks for modules in the present folder first. If that holds a class's work,
# a student's random.py would run unconfined. So this must come before any other import.
# At this moment argv starts with "-m", and orig_argv has the module's name in that place.
if (
    sys.argv[:1] == ["-m"]
    and sys.orig_argv[-len(sys.argv)] in ("ludoteca", "-mludoteca")
    and not sys.flags.safe_path
):
    del sys.path[0]

from importlib import import_module
from typing import TYPE_CHECKING

from ludoteca._core import BowlingGame, DominoGame, HogGame, __version__, boar_brawl
from ludoteca.errors import LudotecaError, NotationError, OptionError, RuleError
from ludoteca.games import GAMES
from ludoteca.words import set_language

__all__ = [
    "BowlingGame",
    "DominoGame",
    "HogGame",
    "LudotecaError",
    "NotationError",
    "OptionError",
    "RuleError",
    "__version__",
    "boar_brawl",
    "bowling",
    "check",
    "dominoes",
    "hog",
    "set_language",
]

if TYPE_CHECKING:
    from ludoteca import bowling, dominoes, hog
    from ludoteca.checker import check
else:
    # Python calls this for a name that the module lacks. So each game, and the checker, is imported
    # only when it is first used, and `import ludoteca` stays quick.
    def __getattr__(name: str) -> object:
        if name == "check":
            return import_module("ludoteca.checker").check
        if name == "checker" or any(game.name == name for game in GAMES):
            return import_module(f"ludoteca.{name}")
        raise AttributeError(f"module 'ludoteca' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
