"""Splitting a sheet's text into rows of cells, and finding its header."""

import csv
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from ludoteca.bowling.columns import Columns, read_header

DELIMITERS = ",;\t"

_ROWS_ABOVE_HEADER = 50
_LINES_IN_A_ROW = 50
_WIDEST_HEADER = 1000


class Header(NamedTuple):
    """A sheet's header, and where its rows begin."""

    columns: Columns
    delimiter: str
    next_line: int


class TextRow(NamedTuple):
    """One row that is not empty, from line `start` up to `stop`, counted from 0."""

    start: int
    stop: int
    cells: list[str]


def find_header(lines: list[str]) -> Header | None:
    """The strongest header near the top, under any delimiter."""
    headers = [
        Header(columns, delimiter, row.stop)
        for delimiter in DELIMITERS
        for row in islice(split_rows(lines, delimiter), _ROWS_ABOVE_HEADER)
        if (columns := read_header(row.cells[:_WIDEST_HEADER]))
    ]
    return max(
        headers,
        key=lambda it: (it.columns.strength(), -it.next_line, len(it.columns.titles)),
        default=None,
    )


def split_rows(lines: list[str], delimiter: str, start: int = 0) -> Iterator[TextRow]:
    """Each row has a reader of its own, so that a stray quote cannot swallow the rows below."""
    while start < len(lines):
        window = lines[start : start + (_LINES_IN_A_ROW if '"' in lines[start] else 1)]
        reader = csv.reader(window, delimiter=delimiter, strict=True, skipinitialspace=True)
        try:
            cells, stop = next(reader), start + reader.line_num
        except csv.Error:
            cells, stop = _split_loosely(lines[start], delimiter), start + 1
        cells = [cell.strip() for cell in cells]
        if any(cell.strip(DELIMITERS) for cell in cells):
            yield TextRow(start, stop, cells)
        start = stop


def _split_loosely(line: str, delimiter: str) -> list[str]:
    if line.count('"') % 2 == 0 and len(line) < csv.field_size_limit():
        return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    return [cell.strip().strip('"') for cell in line.split(delimiter)]
