"""The console's saved games: the engine's own record, and who plays the seats after the first."""

import json
import os
import shutil
import tempfile
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TypeAlias, TypeVar

from ludoteca._core import BOTS, LARGEST_SAVE, read_save
from ludoteca.console.dominoes.seats import DEFAULT_BOT, PERSON, Seat
from ludoteca.console.terminal import EntryError, Terminal
from ludoteca.dominoes import DominoGame, Match
from ludoteca.errors import NotationError
from ludoteca.files import read_text

Playing: TypeAlias = DominoGame | Match
Answer = TypeVar("Answer")

_TRIES_TO_REPLACE = 50
_USUAL_FILE = "dominoes.json"


def game_of(playing: Playing) -> DominoGame:
    """The game itself, or the match's current one."""
    return playing.game if isinstance(playing, Match) else playing


def load(path: Path) -> tuple[Playing, list[Seat]]:
    """The game or match, and its seats. If the file names none, a person faces experts."""
    text = read_text(path, limit=LARGEST_SAVE)
    game, match, others = read_save(text)
    if others is None:
        others = [DEFAULT_BOT] * (game.players - 1)
    if len(others) != game.players - 1 or not all(name in (PERSON, *BOTS) for name in others):
        raise NotationError("unknown_opponents", choices=BOTS)
    return match or game, [PERSON, *others]


def save(path: Path, playing: Playing, seats: Sequence[Seat]) -> None:
    """Write beside the file and then rename, so that a crash leaves the last whole save.

    Opening a save must run no code, so a function's seat goes to the default bot.
    """
    others = [seat if isinstance(seat, str) else DEFAULT_BOT for seat in seats[1:]]
    record = json.loads(playing.to_json()) | {"opponents": others}
    try:
        target = path.resolve()
        with tempfile.TemporaryDirectory(prefix=".ludoteca-", dir=target.parent) as folder:
            draft = Path(folder, "draft")
            with draft.open("w", encoding="utf-8") as file:
                print(json.dumps(record, separators=(",", ":")), file=file, flush=True)
                os.fsync(file.fileno())
            with suppress(FileNotFoundError):
                shutil.copymode(target, draft)
            _replace(draft, target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None


def _replace(draft: Path, target: Path) -> None:
    """On Windows a rename fails while another program, such as a virus scanner, holds the file."""
    for _ in range(_TRIES_TO_REPLACE):
        with suppress(PermissionError):
            draft.replace(target)
            return
        time.sleep(0.1)
    draft.replace(target)


def may_replace(terminal: Terminal, path: Path) -> bool:
    """Only a save may be replaced, and a person is asked first if it is unfinished."""
    if not path.exists() or (path.is_file() and path.stat().st_size == 0):
        return True
    try:
        playing, _ = load(path)
    except NotationError:
        raise EntryError("would_overwrite", path=str(path)) from None
    if playing.is_over or not terminal.is_attended:
        return True
    return terminal.confirm(terminal.words("ask_replace", path=str(path)))


def ask_file(terminal: Terminal, use: Callable[[Path], Answer | None]) -> Answer:
    """Ask for a file's name until `use` can do its work with it."""

    def read(entry: str) -> Answer | None:
        if not entry.isprintable():
            raise EntryError("file_missing", path=entry)
        try:
            # Path.expanduser() raises for an unknown user.
            return use(Path(os.path.expanduser(entry or _USUAL_FILE)))  # noqa: PTH111
        except OSError as error:
            terminal.write(terminal.file_trouble(error), "yellow")
            return None

    return terminal.ask(terminal.words("ask_file", default=_USUAL_FILE), read)


def offer(terminal: Terminal, playing: Playing, seats: Sequence[Seat]) -> Path | None:
    """Offer to save, and return the file if it was done."""

    def write(path: Path) -> Path | None:
        if not may_replace(terminal, path):
            return None
        save(path, playing, seats)
        return path

    return ask_file(terminal, write) if terminal.confirm(terminal.words("ask_save")) else None
