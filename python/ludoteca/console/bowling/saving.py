"""The sheet that `--save` adds each finished game to."""

import csv
import io
import os
from codecs import BOM_UTF8
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from ludoteca.bowling import BowlingGame, read_sheet
from ludoteca.bowling.sheets.grid import DELIMITERS, LARGEST_SHEET
from ludoteca.console.terminal import EntryError
from ludoteca.display.markup import spreadsheet_text
from ludoteca.errors import NotationError
from ludoteca.files import read_bytes
from ludoteca.messages import CATALOGUES, Words

_SUFFIXES = (".csv", ".txt", "")


class SavedSheet:
    """Rows are only added at the end and taken from the end, so no crash can cost the others."""

    def __init__(self, file: str, words: Words, scoring: str) -> None:
        """Raises EntryError for a file that is not such a sheet, and OSError for a locked one."""
        self._path, self._scoring = Path(file), scoring
        self._titles = words("saved_titles").split(",")
        # A night that runs past midnight is still one series.
        self._night = datetime.now().astimezone().date().isoformat()
        self._delimiter = ","
        self._added: list[bytes] = []
        refusal = EntryError("not_a_saved_sheet", path=file, titles=self._titles)
        exists = self._path.exists()
        if self._path.suffix.lower() not in _SUFFIXES:
            raise EntryError("save_as_csv", path=file)
        if exists and not self._path.is_file():
            raise refusal
        if data := read_bytes(file, limit=LARGEST_SHEET) if exists else b"":
            if (delimiter := _delimiter_of(data)) is None:
                raise refusal
            self._delimiter = delimiter
            if not self._reads_back(data, words("bowler", number=1)):
                raise refusal
        self._path.open("ab").close()

    def check_names(self, names: Sequence[str]) -> None:
        """Refuses a name that would be read as something else, such as "Total"."""
        for name in names:
            if not self._reads_back(b"", name):
                raise EntryError("name_not_saved", name=name)

    def add(self, name: str, game: BowlingGame) -> None:
        """The row is on the disk when this returns, or else none of it is."""
        with self._path.open("a+b", buffering=0) as file:
            size = file.seek(0, os.SEEK_END)
            file.seek(max(0, size - 1))
            row = self._row(name, game)
            unwritten = self._lead_in(file.read(1)) + row
            try:
                while unwritten:
                    unwritten = unwritten[file.write(unwritten) :]
                os.fsync(file.fileno())
            except OSError:
                file.truncate(size)
                raise
        self._added.append(row)

    def take_back(self) -> None:
        """Remove the row added last, unless another program has written since."""
        row = self._added[-1]
        with self._path.open("r+b", buffering=0) as file:
            start = file.seek(max(0, file.seek(0, os.SEEK_END) - len(row)))
            if file.read() != row:
                raise EntryError("sheet_has_changed", path=str(self._path))
            file.truncate(start)
            os.fsync(file.fileno())
        self._added.pop()

    def _lead_in(self, last_byte: bytes) -> bytes:
        if not last_byte:
            # The mark at the start makes Excel read UTF-8.
            return BOM_UTF8 + self._line(self._titles)
        return b"" if last_byte == b"\n" else b"\r\n"

    def _row(self, name: str, game: BowlingGame) -> bytes:
        return self._line([self._night, name, game.notation, str(game.score())])

    def _line(self, cells: Sequence[str]) -> bytes:
        text = io.StringIO()
        csv.writer(text, delimiter=self._delimiter).writerow(map(spreadsheet_text, cells))
        return text.getvalue().encode()

    def _reads_back(self, data: bytes, name: str) -> bool:
        """Whether the reader finds this bowler's game, in a copy of `data` that ends in it."""
        game = BowlingGame([9, 0] * 10, scoring=self._scoring)
        row = self._row(name, game)
        with TemporaryDirectory() as folder:
            (trial := Path(folder, "trial.csv")).write_bytes(data + self._lead_in(data[-1:]) + row)
            try:
                found = read_sheet(trial, scoring=self._scoring)[-1:]
            except NotationError:
                return False
        return [(it.bowler, it.night, it.game) for it in found] == [(name, self._night, game)]


def _delimiter_of(data: bytes) -> str | None:
    """None unless it is UTF-8 under our titles. A spreadsheet may have changed the delimiter."""
    try:
        first = data.decode("utf-8-sig").partition("\n")[0].strip().replace('"', "")
    except UnicodeDecodeError:
        return None
    ours = [catalogue["saved_titles"].split(",") for catalogue in CATALOGUES.values()]
    return next((it for it in DELIMITERS if first.split(it) in ours), None)
