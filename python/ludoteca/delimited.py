"""The one reader of CSV files: text whose cells are parted by commas, semicolons or tabs.

The csv module alone would not do. It forgets how each cell was written, which a gradebook's copy
must keep, and it lets one stray quote swallow all the lines below it.
"""

import csv
import re
from collections.abc import Callable, Iterator
from itertools import islice
from typing import NamedTuple

DELIMITERS = ",;\t"

# The delimiter is chosen from the start of the file.
_SAMPLE_ROWS = 200
_SAMPLE_CHARACTERS = 1_000_000
# In a typed file, a quote that no other closes within 50 lines is a stray one.
_LINES_OF_A_TYPED_ROW = re.compile(r"(?:.*\n?){51}")
# Excel's line that names the delimiter, and the lines around text that was copied from a chat.
_WRAPPING = re.compile(
    r'\A"?sep=.?"?[,;\t ]*(?=[\r\n])|^ *(```+|~~~+)\w*[,;\t ]*(?=[\r\n]|\Z)',
    re.IGNORECASE | re.MULTILINE,
)
_LINE = re.compile(r"([^\r\n]*)(\r\n|\r|\n|\Z)")


class CsvRow(NamedTuple):
    """A row that starts on line `number`, counting from 1.

    `cells` is what each cell says, with no quotes or spaces around it. Join the `written` cells
    with the delimiter and add the `ending`, and you have the row exactly as it was.

    A row that `has_stray_quote` is not valid CSV, so it is taken to end with its first line.
    """

    number: int
    cells: list[str]
    written: list[str]
    ending: str
    has_stray_quote: bool = False


def read_exported(text: str) -> tuple[str, list[CsvRow]]:
    """Return the delimiter and the rows of a file that a program wrote, with its titles first.

    Such a file is damaged if it has a stray quote, so no row after that is read.
    """

    def count_columns(delimiter: str) -> int:
        rows = islice(_rows(text, delimiter), _SAMPLE_ROWS)
        return next((len(row.cells) for row in rows if any(row.cells)), 0)

    delimiter = max(DELIMITERS, key=count_columns)
    rows = []
    for row in _rows(text, delimiter):
        rows.append(row)
        if row.has_stray_quote:
            break
    return delimiter, rows


def read_typed(
    text: str, count_titles: Callable[[list[str]], int], *, has_dittos: bool
) -> tuple[str, Iterator[CsvRow]]:
    """Return the delimiter and the rows of a file that a person may have typed.

    Its titles may be in any row, or missing. The delimiter is the one that gives some row the most
    titles, by `count_titles`, or else the one that gives the most cells.

    If it `has_dittos`, a quote may stand for "the same as above", so two may well not be a pair.
    A first line such as `sep=;` is read as a blank one, and so is a Markdown fence.
    """
    # The pattern is slow on a large file, and few files need it.
    if "sep=" in text[:5].lower() or "```" in text or "~~~" in text:
        text = _WRAPPING.sub("", text)

    def count_titles_and_cells(delimiter: str) -> tuple[int, int]:
        rows = _rows(text[:_SAMPLE_CHARACTERS], delimiter, _LINES_OF_A_TYPED_ROW, has_dittos)
        sample = list(islice((row.cells for row in rows if not is_blank(row)), _SAMPLE_ROWS))
        return max(map(count_titles, sample), default=0), sum(map(len, sample))

    delimiter = max(DELIMITERS, key=count_titles_and_cells)
    return delimiter, _rows(text, delimiter, _LINES_OF_A_TYPED_ROW, has_dittos)


def is_blank(row: CsvRow) -> bool:
    """Return whether the row holds nothing but delimiters and spaces."""
    return not "".join(row.cells).strip(DELIMITERS)


def _rows(
    text: str, delimiter: str, reach: re.Pattern[str] | None = None, has_dittos: bool = False
) -> Iterator[CsvRow]:
    """Yield every row, even a blank one. `reach` matches all the lines that one row may take."""
    cell_and_end = _cell_pattern(delimiter, has_dittos)
    position, number = 0, 1
    while position < len(text) and (match := _LINE.match(text, position)):
        line, ending = match.groups()
        if '"' not in line:
            written = line.split(delimiter)
            yield CsvRow(number, list(map(str.strip, written)), written, ending)
            position, number = match.end(), number + 1
            continue
        row = _row_with_quotes(text, position, match.end(), number, cell_and_end)
        if row is None:
            # The quote may be closed on a later line.
            lines = reach.match(text, position) if reach else None
            stop = lines.end() if lines else len(text)
            row = _row_with_quotes(text, position, stop, number, cell_and_end)
        if row is None or (has_dittos and _has_swallowed_a_line(row, delimiter)):
            cells = _split_badly_quoted(line, delimiter)
            row = CsvRow(number, cells, line.split(delimiter), ending, has_stray_quote=True)
        yield row
        whole = delimiter.join(row.written)
        position += len(whole) + len(row.ending)
        number += 1 + whole.count("\n")


def _cell_pattern(delimiter: str, has_dittos: bool) -> re.Pattern[str]:
    """Return a pattern for one cell, and for the delimiter or the line break after it."""
    # A quoted cell may hold delimiters and line breaks, and writes a quote as two.
    quoted = r' *"(?:[^"]++|"")*+" *'
    plain = rf'(?![^\S\r\n{delimiter}]*")[^{delimiter}\r\n]*+'
    ditto = ' *" *|' if has_dittos else ""
    return re.compile(rf"({ditto}{quoted}|{plain})({delimiter}|\r\n|\r|\n|\Z)")


def _row_with_quotes(
    text: str, position: int, stop: int, number: int, cell_and_end: re.Pattern[str]
) -> CsvRow | None:
    """Return the row that starts at `position` and ends by `stop`, or None if there is none."""
    written = []
    while match := cell_and_end.match(text, position, stop):
        cell, end = match.groups()
        written.append(cell)
        if end in ("\r\n", "\r", "\n", ""):
            return CsvRow(number, [_unquoted(cell) for cell in written], written, end)
        position = match.end()
    return None


def _unquoted(written: str) -> str:
    cell = written.strip()
    if cell.startswith('"') and cell != '"':
        return cell[1:-1].replace('""', '"').strip()
    return cell


def _has_swallowed_a_line(row: CsvRow, delimiter: str) -> bool:
    """A cell that holds a whole line's delimiters is really the text between two stray quotes."""
    in_a_line = max(1, len(row.cells) - 1)
    return any("\n" in cell and cell.count(delimiter) >= in_a_line for cell in row.written)


def _split_badly_quoted(line: str, delimiter: str) -> list[str]:
    """Return the cells of a line that is not valid CSV. Quotes count only if they come in pairs."""
    # A ditto mark has no pair, so it is first written as CSV writes a lone quote.
    line = delimiter.join('""""' if cell.strip() == '"' else cell for cell in line.split(delimiter))
    if line.count('"') % 2 == 0 and len(line) < csv.field_size_limit():
        cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    else:
        cells = [cell.strip().strip('"') for cell in line.split(delimiter)]
    return [cell.strip() for cell in cells]
