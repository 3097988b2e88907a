"""A file as tabs of cells."""

import csv
import io
import re
from collections import deque
from collections.abc import Iterator, Mapping
from itertools import islice
from typing import NamedTuple

from ludoteca.bowling.sheets.header import read_header
from ludoteca.bowling.sheets.workbook import is_workbook, read_workbook
from ludoteca.files import AnyPath, as_text, read_bytes

LARGEST_SHEET = 100_000_000
DELIMITERS = ",;\t"

_ROWS_TO_TELL_A_DELIMITER = 200
_LINES_IN_A_ROW = 50


class Line(NamedTuple):
    """A row that is not empty, with its `number` from 1, and its `text` as it was written."""

    number: int
    cells: list[str]
    text: str


class Tab(NamedTuple):
    """A workbook's tab, or the whole of a text file, which has no name."""

    name: str | None
    lines: Iterator[Line]


def read_tabs(path: AnyPath, columns: Mapping[str, str]) -> list[Tab]:
    """Raises NotationError if the file is too large, or is neither text nor a workbook."""
    data = read_bytes(path, limit=LARGEST_SHEET)
    if is_workbook(data):
        return [
            Tab(name, (Line(number, cells, "\t".join(cells)) for number, cells in rows))
            for name, rows in read_workbook(data, LARGEST_SHEET)
        ]
    text = as_text(data)
    delimiter = max(DELIMITERS, key=lambda it: _fitness(text, it, columns))
    return [Tab(None, _split(text, delimiter))]


def _fitness(text: str, delimiter: str, columns: Mapping[str, str]) -> tuple[int, int]:
    """By the titles that it brings out, and then by the cells."""
    lines = list(islice(_split(text[:1_000_000], delimiter), _ROWS_TO_TELL_A_DELIMITER))
    headers = filter(None, (read_header(line.cells, columns) for line in lines))
    titles = max((sum(map(len, header.roles.values())) for header in headers), default=0)
    return titles, sum(len(line.cells) for line in lines)


def _split(text: str, delimiter: str) -> Iterator[Line]:
    """Each row has a reader of its own, so that a stray quote cannot swallow the rows below."""
    ditto = re.compile(rf'(?:^|(?<={delimiter})) *(?:(") *(?={delimiter}|$)|"(?:[^"]|"")*")')
    unread, number = io.StringIO(text), 1
    ahead: deque[str] = deque()
    while line := ahead.popleft() if ahead else unread.readline():
        cells, taken = line.split(delimiter), 0
        if '"' in line:
            ahead += islice(unread, _LINES_IN_A_ROW - len(ahead))
            quoted = ditto.sub(lambda found: '""""' if found[1] else found[0], line)
            cells, taken = _quoted_cells([quoted, *ahead], delimiter)
        cells = [cell.strip() for cell in cells]
        if any(cell.strip(DELIMITERS) for cell in cells):
            yield Line(number, cells, line.strip())
        number += 1 + taken
        for _ in range(taken):
            ahead.popleft()


def _quoted_cells(lines: list[str], delimiter: str) -> tuple[list[str], int]:
    """The first row's cells, and how many further lines it takes."""
    reader = csv.reader(lines, delimiter=delimiter, strict=True, skipinitialspace=True)
    try:
        cells = next(reader)
    except csv.Error:
        return _split_loosely(lines[0], delimiter), 0
    # A cell that runs on through a row's worth of delimiters lies between two stray quotes.
    if any("\n" in cell and cell.count(delimiter) >= max(1, len(cells) - 1) for cell in cells):
        return _split_loosely(lines[0], delimiter), 0
    return cells, reader.line_num - 1


def _split_loosely(line: str, delimiter: str) -> list[str]:
    if line.count('"') % 2 == 0 and len(line) < csv.field_size_limit():
        return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    return [cell.strip().strip('"') for cell in line.split(delimiter)]
