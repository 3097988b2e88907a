"""A tab as blocks of rows, each under its own header."""

from collections.abc import Iterator, Mapping
from itertools import groupby
from typing import NamedTuple

from ludoteca.bowling.sheets.cells import is_pinfall
from ludoteca.bowling.sheets.grid import Line
from ludoteca.bowling.sheets.header import Header, read_header

_DITTOS = {'"', "''", "”", "“", "〃", "idem"}


class Block(NamedTuple):
    """What comes before the first header has none. Read `lines` before the next block."""

    header: Header | None
    lines: Iterator[Line]


def read_blocks(lines: Iterator[Line], columns: Mapping[str, str]) -> Iterator[Block]:
    """A block's rows are as wide as its header, and have their ditto marks filled in."""
    latest: tuple[int, Header | None] = 0, None

    def header_over(line: Line) -> tuple[int, Header | None]:
        nonlocal latest
        header, before = read_header(line.cells, columns), latest[1]
        if header and (before is None or _begins_a_table(header)):
            latest = line.number, header
        return latest

    for (number, header), rows in groupby(lines, header_over):
        yield _block(header, number, rows)


def _block(header: Header | None, its_number: int, lines: Iterator[Line]) -> Block:
    return Block(header, _filled(lines, header, its_number) if header else lines)


def _begins_a_table(header: Header) -> bool:
    """Within a table, a word that could be a title is likelier a name, or labels a figure."""
    known = sum(map(len, header.roles.values()))
    if known <= 2 and any(map(is_pinfall, header.titles)):
        return False
    return len(header.roles) > 1 or known >= sum(map(bool, header.titles)) - 1


def _filled(lines: Iterator[Line], header: Header, its_number: int) -> Iterator[Line]:
    width = len(header.titles)
    above = [""] * width
    for number, cells, text in lines:
        if number != its_number:
            # Under a lone title, a delimiter is part of the score line.
            cells = [text] if width == 1 < len(cells) else cells + [""] * (width - len(cells))
            if not _DITTOS.isdisjoint(cells):
                cells[:width] = [
                    old if new in _DITTOS else new for old, new in zip(above, cells, strict=False)
                ]
            above = cells
            yield Line(number, cells, text)
