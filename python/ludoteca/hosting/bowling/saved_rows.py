"""The rows of our own CSV of games, which read_sheet() reads."""

import csv
import io
from codecs import BOM_UTF8
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from ludoteca.bowling import BowlingGame, Sheet, read_sheet
from ludoteca.display.markup import spreadsheet_text
from ludoteca.errors import NotationError, OptionError
from ludoteca.hosting.bowling.night import LiveNight
from ludoteca.messages import Words


def whole_file(night: LiveNight, words: Words) -> bytes:
    """Return a file that holds only this night's games."""
    rows = [encode_cells(cells_of_game(night.date, name, game)) for name, game in night.games()]
    return start_of_file(our_titles(words)) + b"".join(rows)


def our_titles(words: Words) -> list[str]:
    """Return the titles of the columns."""
    return words("saved_titles").split(",")


def start_of_file(titles: Sequence[str]) -> bytes:
    """Return the line of titles, after the byte order mark that makes Excel read UTF-8."""
    return BOM_UTF8 + encode_cells(titles)


def cells_of_game(night: str, name: str, game: BowlingGame) -> list[str]:
    """Return the cells of a game's row. An unfinished game has no score."""
    score = str(game.score()) if game.is_over else ""
    return [night, name, game.notation, score, game.scoring]


def encode_cells(cells: Sequence[str], delimiter: str = ",") -> bytes:
    """Return one line of the file."""
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerow(map(spreadsheet_text, cells))
    return text.getvalue().encode()


def try_reading(data: bytes, scoring: str | None = None) -> Sheet:
    """Return the sheet that a file with these bytes gives, or an empty one if it is refused."""
    with TemporaryDirectory() as folder:
        trial_file = Path(folder, "trial.csv")
        trial_file.write_bytes(data)
        try:
            return read_sheet(trial_file, scoring=scoring)
        except (NotationError, OptionError):
            return Sheet()
