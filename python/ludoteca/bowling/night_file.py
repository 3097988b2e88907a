"""The CSV file of a night's games, which read_sheet() reads."""

import csv
import io
import os
from codecs import BOM_UTF8
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from ludoteca._core import BOWLING_SCORINGS
from ludoteca.bowling import BowlingGame, Sheet, read_sheet
from ludoteca.bowling.league import USUAL_SCORING
from ludoteca.bowling.names import name_key
from ludoteca.bowling.sheets.cells import as_name
from ludoteca.bowling.sheets.grid import LARGEST_SHEET
from ludoteca.bowling.sheets.saved_titles import all_titles, our_titles, without_empty_columns
from ludoteca.delimited import is_blank, read_exported
from ludoteca.errors import EntryError, NotationError, OptionError
from ludoteca.files import decode, read_bytes
from ludoteca.ui.markup import spreadsheet_text
from ludoteca.ui.writing import errors_naming, write_file
from ludoteca.words import Words

_SUFFIXES = (".csv", ".txt", "")


class NightFile:
    """A CSV file of games, all with the scoring system `scoring`.

    Rows are only added at the end and removed from the end, so a crash cannot lose the others.
    A file of four columns is first written again, whole or not at all, with the fifth.
    """

    def __init__(self, file: str, words: Words, night: str, scoring: str | None) -> None:
        """Check that games can be added to the file, and create it if it is missing.

        With no `scoring`, the file's own system is used. Raises EntryError if it is some other
        kind of file or has another system, and OSError if it is locked.
        """
        self.scoring = scoring or USUAL_SCORING
        self._path = Path(file)
        self._titles = our_titles(words)
        self._night = night
        self._delimiter = ","
        self._lacks_scoring_column = False
        self._additions: list[bytes] = []
        self._refusal = EntryError("not_a_saved_sheet", path=file, titles=self._titles)
        if self._path.suffix.lower() not in _SUFFIXES:
            raise EntryError("save_as_csv", path=file)
        if self._path.exists() and not self._path.is_file():
            raise self._refusal
        self._path.open("ab").close()
        if data := read_bytes(file, limit=LARGEST_SHEET):
            self._take_over(data, scoring, words)

    def _take_over(self, data: bytes, asked_scoring: str | None, words: Words) -> None:
        """Follow the delimiter and the scoring system of a file that holds games already."""
        try:
            text, _ = decode(data)
        except NotationError:
            raise self._refusal from None
        self._delimiter, rows = read_exported(text)
        titles = all_titles(rows[0].cells) if rows else None
        # Our rows are in UTF-8, so the others must be too.
        if titles is None or text.encode() != data.removeprefix(BOM_UTF8):
            raise self._refusal
        self._titles = titles
        self._lacks_scoring_column = without_empty_columns(rows[0].cells) != titles

        path, fitting = str(self._path), _scorings_that_fit(data)
        if not fitting and asked_scoring is None:
            raise EntryError("unknown_scoring", path=path, choices=BOWLING_SCORINGS)
        if len(fitting) == 1:
            [self.scoring] = fitting
        if asked_scoring not in (None, self.scoring):
            raise EntryError("other_scoring", path=path, recorded=self.scoring, given=asked_scoring)
        if not self._reads_back(self._with_scoring_column(data), words("bowler", number=1)):
            raise self._refusal

    def _with_scoring_column(self, data: bytes) -> bytes:
        """Return the file with a fifth column, if it has only four. Every other cell is kept."""
        text, _ = decode(data)
        _, rows = read_exported(text)
        *four_titles, fifth_title = self._titles
        if not rows or without_empty_columns(rows[0].cells) != four_titles:
            return data
        if rows[-1].has_stray_quote:
            raise EntryError("stray_quote", path=str(self._path), line=rows[-1].number)
        new_cells = {row.line_number: self.scoring for row in _try_reading(data, self.scoring)}
        new_cells[rows[0].number] = fifth_title
        lines = []
        for row in rows:
            cells = list(row.written)
            if row.number in new_cells or len(cells) > len(four_titles):
                cells += [""] * (len(four_titles) - len(cells))
                cells.insert(len(four_titles), new_cells.get(row.number, ""))
            lines.append(self._delimiter.join(cells) + row.ending)
        return BOM_UTF8 + "".join(lines).encode()

    def add_games(self, games: Sequence[tuple[str, BowlingGame]]) -> None:
        """Write a row for each bowler's name and game. If that fails, leave the file as it was."""
        if self._lacks_scoring_column:
            data = read_bytes(self._path, limit=LARGEST_SHEET)
            write_file(self._path, self._with_scoring_column(data))
            self._lacks_scoring_column = False
        rows = b"".join(self._encode_game(name, game) for name, game in games)
        with errors_naming(self._path), self._path.open("a+b", buffering=0) as file:
            size = file.seek(0, os.SEEK_END)
            file.seek(max(0, size - 1))
            unwritten = self._before_row(file.read(1)) + rows
            try:
                while unwritten:
                    count = file.write(unwritten)
                    unwritten = unwritten[count:]
                os.fsync(file.fileno())
            except OSError:
                file.truncate(size)
                raise
        self._additions.append(rows)

    def undo_last_addition(self) -> None:
        """Remove the rows added last, unless another program has written since."""
        rows = self._additions[-1]
        with errors_naming(self._path), self._path.open("r+b", buffering=0) as file:
            size = file.seek(0, os.SEEK_END)
            start = file.seek(max(0, size - len(rows)))
            if file.read() != rows:
                raise EntryError("sheet_has_changed", path=str(self._path))
            file.truncate(start)
            os.fsync(file.fileno())
        self._additions.pop()

    def _before_row(self, last_byte: bytes) -> bytes:
        """Return what must come before a new row: the header, a line break or nothing."""
        if not last_byte:
            return _start_of_file(self._titles)
        return b"" if last_byte == b"\n" else b"\r\n"

    def _encode_game(self, name: str, game: BowlingGame) -> bytes:
        return _encode_cells(_cells_of_game(self._night, name, game), self._delimiter)

    def _reads_back(self, data: bytes, name: str) -> bool:
        """Return whether a game by this bowler, added to a copy of `data`, is read correctly."""
        game = BowlingGame([9, 0] * 10, scoring=self.scoring)
        row = self._encode_game(name, game)
        sheet = _try_reading(data + self._before_row(data[-1:]) + row, self.scoring)
        if not sheet:
            return False
        last_row = sheet[-1]
        # The sheet may spell the name as an earlier row does.
        is_same_bowler = name_key(last_row.bowler) == name_key(name)
        return is_same_bowler and (last_row.night, last_row.game) == (self._night, game)


def whole_file(night: str, games: Sequence[tuple[str, BowlingGame]], words: Words) -> bytes:
    """Return a file that holds only these games, each given with its bowler's name."""
    rows = [_encode_cells(_cells_of_game(night, name, game)) for name, game in games]
    return _start_of_file(our_titles(words)) + b"".join(rows)


def latest_night(data: bytes) -> tuple[str, list[tuple[str, BowlingGame]]] | None:
    """Return the date of the file's last row, and that date's games with their bowlers' names.

    Returns None if this is some other kind of file. Raises NotationError if it is a night's file
    in which one of those games cannot be read.
    """
    try:
        text, _ = decode(data)
    except NotationError:
        return None
    _, rows = read_exported(text.removeprefix("\ufeff"))
    rows = [row for row in rows if not is_blank(row)]
    if len(rows) < 2 or all_titles(rows[0].cells) is None:
        return None
    fitting = _scorings_that_fit(data)
    scoring = fitting[0] if len(fitting) == 1 else USUAL_SCORING
    # read_sheet() leaves out the unfinished games, so each game is taken from its cells.
    latest_date, games = rows[-1].cells[0], []
    for row in rows[1:]:
        date, bowler, line, _, system = [*row.cells, "", "", "", ""][:5]
        if date != latest_date:
            continue
        name, damage = as_name(bowler), NotationError("night_row_damaged", line=row.number)
        if not (date and name) or system not in ("", scoring) or row.has_stray_quote:
            raise damage
        try:
            game = (
                BowlingGame.parse(line, scoring=scoring) if line else BowlingGame(scoring=scoring)
            )
        except NotationError:
            raise damage from None
        games.append((name, game))
    return latest_date, games


def is_name_kept(name: str, words: Words) -> bool:
    """Return whether a sheet gives this name back. It takes "Total" for something else."""
    data = whole_file("2026-01-01", [(name, BowlingGame([9, 0] * 10))], words)
    return [row.bowler for row in _try_reading(data)] == [name]


def _start_of_file(titles: Sequence[str]) -> bytes:
    """Return the line of titles, after the byte order mark that makes Excel read UTF-8."""
    return BOM_UTF8 + _encode_cells(titles)


def _cells_of_game(night: str, name: str, game: BowlingGame) -> list[str]:
    """Return the cells of a game's row. An unfinished game has no score."""
    score = str(game.score()) if game.is_over else ""
    return [night, name, game.notation, score, game.scoring]


def _encode_cells(cells: Sequence[str], delimiter: str = ",") -> bytes:
    """Return one line of the file."""
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerow(map(spreadsheet_text, cells))
    return text.getvalue().encode()


def _try_reading(data: bytes, scoring: str | None = None) -> Sheet:
    """Return the sheet that a file with these bytes gives, or an empty one if it is refused."""
    with TemporaryDirectory() as folder:
        trial_file = Path(folder, "trial.csv")
        trial_file.write_bytes(data)
        try:
            return read_sheet(trial_file, scoring=scoring)
        except (NotationError, OptionError):
            return Sheet()


def _scorings_that_fit(data: bytes) -> list[str]:
    """Return the system that the file records, or else each under which its scores are right."""
    recorded = _try_reading(data).scoring
    if recorded is not None:
        return [recorded]
    fitting: list[str] = []
    for scoring in BOWLING_SCORINGS:
        # An unfinished game has no score, so it fits any system.
        scored = [row for row in _try_reading(data, scoring) if row.recorded is not None]
        if not any(row.problem for row in scored):
            fitting.append(scoring)
    return fitting
