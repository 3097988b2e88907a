"""A bot that the person wrote. It runs in this process, so what it prints is seen."""

import builtins
import sys
import traceback
from collections.abc import Callable
from pathlib import Path
from types import ModuleType
from typing import TypeAlias

from ludoteca.checker.guard import replaced
from ludoteca.checker.showing import show
from ludoteca.console.terminal import EntryError
from ludoteca.dominoes import DominoGame, Move, View
from ludoteca.errors import LudotecaError
from ludoteca.files import read_text
from ludoteca.messages import Words
from ludoteca.values import Tile

OwnBot: TypeAlias = Callable[[View], Move | Tile]

_LARGEST_FILE = 50_000_000
_OUR_FOLDER = str(Path(__file__).parents[2])


def load(path: Path, words: Words) -> OwnBot:
    """The file's `bot`. The file may import those beside it."""
    text = read_text(path, limit=_LARGEST_FILE)
    module = sys.modules["own_bot"] = ModuleType("own_bot")
    module.__file__ = str(path)
    sys.path.append(str(path.absolute().parent))
    try:
        exec(compile(text, str(path), "exec"), vars(module))
    except (Exception, SystemExit) as error:
        raise EntryError("bot_not_loaded", cause=_trouble(error, str(path), words)) from None
    bot: OwnBot | None = getattr(module, "bot", None)
    if not callable(bot):
        raise EntryError("no_bot", path=str(path))
    return bot


def move_of(bot: OwnBot, game: DominoGame, words: Words) -> Move | Tile:
    """A legal move, or else an EntryError that says what the bot did, and where."""
    code = getattr(bot, "__code__", None)
    file, line = (code.co_filename, code.co_firstlineno) if code else ("", 0)
    try:
        # The built-in exit() would close the keyboard too.
        with replaced(vars(builtins), {"exit": sys.exit, "quit": sys.exit}):
            move = bot(game.view())
    except (Exception, SystemExit) as error:
        raise EntryError("bot_failed", cause=_trouble(error, file, words, line)) from None
    try:
        game.copy().play(move)
    except Exception as error:
        why = error.message(words.lang) if isinstance(error, LudotecaError) else words("no_move")
        cause = words("bot_returned", answer=show(move, words), cause=why)
        raise EntryError("bot_failed", cause=_placed(cause, file, line, words)) from None
    return move


def _trouble(error: BaseException, file: str, words: Words, line: int = 0) -> str:
    """Placed at the last line that ran in the bot's own file, rather than deep in a library."""
    frames = traceback.extract_tb(error.__traceback__)
    theirs = [it for it in frames if not it.filename.startswith(_OUR_FOLDER)]
    if places := [it for it in theirs if it.filename == file] or theirs:
        file, line = places[-1].filename, places[-1].lineno or 0
    elif isinstance(error, SyntaxError):
        return _placed(f"{type(error).__name__}: {error.msg}", file, error.lineno or 0, words)
    if isinstance(error, LudotecaError):
        return _placed(error.message(words.lang), file, line, words)
    return _placed(show(error.with_traceback(None), words), file, line, words)


def _placed(cause: str, file: str, line: int, words: Words) -> str:
    return words("in_bot_file", file=Path(file).name, line=line, cause=cause) if line else cause
