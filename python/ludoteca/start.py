"""`ludoteca start`: writing the folder in which a student begins an exercise."""

from dataclasses import dataclass
from pathlib import Path

from ludoteca.games import GAMES
from ludoteca.ui.commands import Command
from ludoteca.ui.copying import copy_missing_files
from ludoteca.ui.terminal import Terminal

_GAMES_BY_NAME = {name: game for game in GAMES for name in (game.name, *game.other_names)}
_STATEMENT = "README.md"


@dataclass(frozen=True, kw_only=True)
class Options:
    """The options of `ludoteca start`."""

    game: str
    folder: str | None = None


def add_options(command: Command) -> None:
    """Add an argument for each field of Options."""
    words = command.words
    command.add("game", "help_start_game", choices=_GAMES_BY_NAME, metavar=words("START_GAME"))
    command.add("folder", "help_start_folder", nargs="?", metavar=words("EXAMPLES_FOLDER"))


def run(terminal: Terminal, options: Options) -> None:
    """Copy the game's statement, starter and tests, and say what to do next."""
    game = _GAMES_BY_NAME[options.game]
    starter = Path(__file__).parent / game.name / "starter" / terminal.words.lang
    folder = Path(options.folder or options.game)
    copied = copy_missing_files(terminal, starter, folder)
    # A README.md that was there already may be about something else.
    if _STATEMENT in copied:
        terminal.write_wrapped(terminal.words("start_next", path=str(folder / _STATEMENT)))
    else:
        terminal.say("start_elsewhere")
