"""Play, study and check ten-pin bowling, Hog and dominoes, on exact rule engines.

Each game has its module: `bowling`, `hog` and `dominoes`. `check` judges homework against them,
and `python -m ludoteca` opens the console.

>>> BowlingGame.parse("X X X 72 8/ F9 X 7/ 9- XX8").score()
180
"""

from ludoteca import bowling, dominoes, hog
from ludoteca._core import BowlingGame, DominoGame, HogGame, __version__, boar_brawl
from ludoteca.checker import check
from ludoteca.errors import LudotecaError, NotationError, OptionError, RuleError
from ludoteca.messages import set_language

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
