"""The file that --csv names. It replaces only a file of its own kind, and loses nothing of that."""

from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import zip_longest
from pathlib import Path

from ludoteca.delimited import read_exported
from ludoteca.errors import EntryError, NotationError
from ludoteca.files import read_text
from ludoteca.signals import ending_cleanly
from ludoteca.ui.terminal import Terminal
from ludoteca.ui.writing import is_stream, keep_copy, try_writing, write_file

_NOT_CSV_SUFFIXES = (".xlsx", ".xlsm", ".xls", ".ods", ".zip", ".py", ".ipynb")
_LARGEST_FILE = 100_000_000


@dataclass(frozen=True)
class _Table:
    """What a file holds."""

    titles: list[str]
    rows: list[list[str]]

    def records(self) -> list[dict[str, str]]:
        """Return the cells of each row by their titles."""
        return [dict(zip_longest(self.titles, row, fillvalue="")) for row in self.rows]

    def filled_columns(self) -> list[str]:
        """Return the title of each column that holds something. A title may be empty."""
        columns = zip_longest(self.titles, *self.rows, fillvalue="")
        return [title for title, *cells in columns if any(cells)]


@dataclass(frozen=True, kw_only=True)
class ResultsFile:
    """A kind of CSV file with a row for each student.

    A file of this kind has at least these `titles`. The column `key` tells the rows apart,
    and the column `result` holds what each student earned. We cannot always fill the columns in
    `facts`, so the teacher may have done that.
    """

    titles: Collection[str]
    key: str
    result: str
    facts: Collection[str] = ()

    def try_path(self, path: Path) -> None:
        """Raise EntryError or OSError if the file cannot go here. Call it before the long work."""
        if path.suffix.lower() in _NOT_CSV_SUFFIXES:
            reason = "would_overwrite" if path.exists() else "not_a_csv_name"
            raise EntryError(reason, path=str(path))
        try_writing(path)
        if self._read(path) is None:
            raise EntryError("not_our_results", path=str(path))

    def write(self, terminal: Terminal, path: Path, text: str) -> None:
        """Write the text whole. If the old file holds more, first keep a copy of it, and say so."""
        with warning_if_unfinished(terminal, path):
            if loss := self._loss(self._read(path), self._parse(text)):
                terminal.complain(terminal.words(loss, path=path, copy=keep_copy(path)))
            # The byte order mark of "utf-8-sig" makes Excel read UTF-8.
            write_file(path, text.encode("utf-8-sig"))

    def _read(self, path: Path) -> _Table | None:
        """Return the table that writing here would replace, or None for another kind of file."""
        if is_stream(path) or not path.exists():
            return _Table([], [])
        try:
            return self._parse(read_text(path, limit=_LARGEST_FILE))
        except NotationError:
            return None

    def _parse(self, text: str) -> _Table | None:
        if not text.strip():
            return _Table([], [])
        _, rows = read_exported(text)
        titles, *filled = [row.cells for row in rows if any(row.cells)] or [[]]
        if any(row.has_stray_quote for row in rows) or not set(self.titles) <= set(titles):
            return None
        return _Table(titles, filled)

    def _loss(self, old: _Table | None, new: _Table | None) -> str | None:
        """Return the message that says what only the old table holds, or None if nothing."""
        if old is None or new is None:
            # Another file was put there while we worked.
            return "kept_for_edits"
        new_results = {row[self.key]: row[self.result] for row in new.records()}
        if Counter(row[self.key] for row in old.records()) - Counter(new_results.keys()):
            return "kept_for_rows"
        if Counter(old.filled_columns()) - Counter(new.titles):
            return "kept_for_columns"
        if set(self.facts) & set(old.filled_columns()) - set(new.filled_columns()):
            return "kept_for_columns"
        for row in old.records():
            before, after = row[self.result], new_results[row[self.key]]
            if before != "" and after == "":
                return "kept_for_results"
            # The old mark may be one that the teacher corrected by hand.
            if before and before.replace(",", ".") != after.replace(",", "."):
                return "kept_for_edits"
        return None


@contextmanager
def warning_if_unfinished(terminal: Terminal, path: Path) -> Iterator[None]:
    """Say so if an error or a signal stops the block, so that old results are not taken for new."""
    with ending_cleanly():
        try:
            yield
        except BrokenPipeError:
            raise
        except BaseException:
            terminal.complain(terminal.words("writing_unfinished", path=path))
            raise
