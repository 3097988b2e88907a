"""The one list of games. The menu, the commands, the page and the checker all read it.

A game is a folder of this package. ARCHITECTURE.md says what its modules must offer.
"""

from importlib import import_module
from types import ModuleType
from typing import Literal, NamedTuple


class Game(NamedTuple):
    """A game's `name` is that of its folder, of its command, and of its place on the page.

    `title`, `about` and `command_help` are keys of its messages. `other_names` are the Portuguese
    names of its command, which work in either language.
    """

    name: str
    title: str
    about: str
    command_help: str
    other_names: tuple[str, ...] = ()

    def load(self, part: Literal["pictures", "console", "page", "homework"]) -> ModuleType:
        """Return one module of the game. Nothing is imported until it is asked for."""
        return import_module(f"ludoteca.{self.name}.{part}")


GAMES = [
    Game(
        "dominoes",
        title="page_dominoes",
        about="page_dominoes_about",
        command_help="help_command_dominoes",
        other_names=("domino", "dominó"),
    ),
    Game("hog", title="page_hog", about="page_hog_about", command_help="help_command_hog"),
    Game(
        "bowling",
        title="page_bowling",
        about="page_bowling_about",
        command_help="help_command_bowling",
        other_names=("boliche",),
    ),
]
