"""Running a bot that the user wrote. It runs in this process, so what it prints is shown."""

import builtins
import sys
from collections.abc import Callable
from pathlib import Path
from types import ModuleType
from typing import TypeAlias

from ludoteca.checker.showing import describe_error, show
from ludoteca.dominoes import DominoGame, Move, View
from ludoteca.errors import EntryError, LudotecaError
from ludoteca.files import read_text
from ludoteca.values import Tile
from ludoteca.words import Words
from ludoteca_runner.origins import place_of
from ludoteca_runner.silence import replaced

OwnBot: TypeAlias = Callable[[View], Move | Tile]

_LARGEST_FILE = 50_000_000


def load(path: Path, words: Words) -> OwnBot:
    """Run the file and return its function `bot`. The file may import the files beside it."""
    text = read_text(path, limit=_LARGEST_FILE)
    module = ModuleType("own_bot")
    sys.modules["own_bot"] = module
    module.__file__ = str(path)
    sys.path.append(str(path.absolute().parent))
    try:
        exec(compile(text, str(path), "exec"), vars(module))
    except (Exception, SystemExit) as error:
        raise EntryError("bot_not_loaded", cause=_describe(error, str(path), words)) from None
    bot: OwnBot | None = getattr(module, "bot", None)
    if not callable(bot):
        raise EntryError("no_bot", path=str(path))
    return bot


def choose_move(bot: OwnBot, game: DominoGame, words: Words) -> Move | Tile:
    """Return the bot's move. If it fails or plays illegally, raise EntryError to say where."""
    code = getattr(bot, "__code__", None)
    file, line = (code.co_filename, code.co_firstlineno) if code else ("", 0)
    try:
        # The built-in exit() would close the keyboard too.
        with replaced(vars(builtins), {"exit": sys.exit, "quit": sys.exit}):
            move = bot(game.view())
    except (Exception, SystemExit) as error:
        raise EntryError("bot_failed", cause=_describe(error, file, words, line)) from None
    try:
        game.copy().play(move)
    except Exception as error:
        why = error.message(words.lang) if isinstance(error, LudotecaError) else words("no_move")
        cause = words("bot_returned", answer=show(move, words), cause=why)
        raise EntryError("bot_failed", cause=_with_place(cause, file, line, words)) from None
    return move


def _describe(error: BaseException, file: str, words: Words, line: int = 0) -> str:
    """Describe the error, at the last line of the user's own that ran, and not inside a library."""
    if place := place_of(error):
        file, line = place
    elif isinstance(error, SyntaxError):
        return _with_place(f"{type(error).__name__}: {error.msg}", file, error.lineno or 0, words)
    if isinstance(error, LudotecaError):
        return _with_place(error.message(words.lang), file, line, words)
    return _with_place(describe_error(error, words), file, line, words)


def _with_place(cause: str, file: str, line: int, words: Words) -> str:
    """Put the file and the line before the cause, if the line is known."""
    return words("in_bot_file", file=Path(file).name, line=line, cause=cause) if line else cause
