"""The files that games are saved in, and the questions about them."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from ludoteca._core import LARGEST_SAVE
from ludoteca.dominoes.session import (
    DEFAULT_FILE,
    Session,
)
from ludoteca.errors import EntryError, NotationError
from ludoteca.files import read_text
from ludoteca.ui.terminal import Terminal
from ludoteca.ui.writing import write_file
from ludoteca.words import Words

Answer = TypeVar("Answer")


def load(path: Path, words: Words) -> Session:
    """Return the session that is saved in the file."""
    return Session.from_save(read_text(path, limit=LARGEST_SAVE), words)


def save(path: Path, session: Session) -> None:
    """Save the game or match, so that a crash cannot leave half a file."""
    write_file(path, session.to_save().encode())


def may_replace(terminal: Terminal, path: Path) -> bool:
    """Return whether a save may be written to this path.

    If the file holds an unfinished game, ask first. If it is not a save, raise EntryError.
    """
    if not path.exists() or (path.is_file() and path.stat().st_size == 0):
        return True
    try:
        saved = load(path, terminal.words)
    except NotationError:
        raise EntryError("would_overwrite", path=str(path)) from None
    if saved.game_or_match.is_over or not terminal.is_interactive:
        return True
    return terminal.confirm(terminal.words("ask_replace", path=str(path)))


def ask_file(terminal: Terminal, use: Callable[[Path], Answer | None]) -> Answer:
    """Ask for a file's name until `use` returns an answer for it, and return that answer."""

    def read(entry: str) -> Answer | None:
        if not entry.isprintable():
            raise EntryError("file_missing", path=entry)
        try:
            # Path.expanduser() raises for an unknown user.
            return use(Path(os.path.expanduser(entry or DEFAULT_FILE)))  # noqa: PTH111
        except OSError as error:
            terminal.write(terminal.file_trouble(error), "yellow")
            return None

    return terminal.ask(terminal.words("ask_file", default=DEFAULT_FILE), read)


def offer(terminal: Terminal, session: Session) -> Path | None:
    """Offer to save. Return the file that was written, or None if the answer was no."""

    def write(path: Path) -> Path | None:
        if not may_replace(terminal, path):
            return None
        save(path, session)
        return path

    if not terminal.confirm(terminal.words("ask_save")):
        return None
    return ask_file(terminal, write)
