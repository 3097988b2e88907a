"""The files that games are saved in, and the questions about them."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from ludoteca._core import LARGEST_SAVE
from ludoteca.dominoes.session import DEFAULT_FILE, Session
from ludoteca.errors import EntryError, NotationError
from ludoteca.files import read_text
from ludoteca.signals import uninterrupted
from ludoteca.ui.terminal import Terminal
from ludoteca.ui.writing import one_run_at_a_time, write_file
from ludoteca.words import Words

Answer = TypeVar("Answer")


def load(path: Path, words: Words) -> Session:
    """Return the session that is saved in the file."""
    return Session.from_save(read_text(path, limit=LARGEST_SAVE), words)


class SaveFile:
    """The file that a game is saved in. What another run saves there later is never replaced."""

    def __init__(self, terminal: Terminal, path: Path) -> None:
        self.path = path
        self._terminal = terminal
        self._last_seen = _content_of(path)

    def may_be_replaced(self) -> bool:
        """Return whether another game may be saved here. For an unfinished one, ask first.

        Raises EntryError if the file is not a save, or if there is nobody to ask.
        """
        terminal, path = self._terminal, self.path
        if not path.exists() or (path.is_file() and path.stat().st_size == 0):
            return True
        try:
            saved = load(path, terminal.words)
        except NotationError:
            raise EntryError("would_overwrite", path=str(path)) from None
        if saved.game_or_match.is_over:
            return True
        # A piped "1" is meant as a move, and must not be taken for a yes.
        if not terminal.is_interactive:
            raise EntryError("holds_unfinished_game", path=str(path))
        return terminal.confirm(terminal.words("ask_replace", path=str(path)))

    def write(self, session: Session) -> None:
        """Save the game or match, whole or not at all.

        If the file has changed since we last saw it, leave it, and use a new file from now on.
        """
        content, old_path = session.to_save().encode(), self.path
        with uninterrupted(), one_run_at_a_time(self.path.resolve().parent):
            if _content_of(self.path) not in (b"", self._last_seen, content):
                self.path = _unused_name(self.path)
            write_file(self.path, content)
            self._last_seen = content
        if self.path != old_path:
            self._terminal.say("save_has_changed", "yellow", path=str(old_path), new=str(self.path))


def _content_of(path: Path) -> bytes:
    """Return as much of the file as a save could fill, or nothing if there is no such file."""
    if not path.is_file():
        return b""
    with path.open("rb") as file:
        return file.read(LARGEST_SAVE)


def _unused_name(path: Path) -> Path:
    """Return game-2.json for game.json, or game-3.json if that is taken, and so on."""
    number = 2
    while os.path.lexists(path.with_stem(f"{path.stem}-{number}")):
        number += 1
    return path.with_stem(f"{path.stem}-{number}")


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
        file = SaveFile(terminal, path)
        if not file.may_be_replaced():
            return None
        file.write(session)
        return file.path

    if not terminal.confirm(terminal.words("ask_save")):
        return None
    return ask_file(terminal, write)
