"""A CSV file in which some cells can be changed, while every other byte stays as it was."""

import codecs
import re
from collections.abc import Mapping
from dataclasses import dataclass

from ludoteca import delimited
from ludoteca.delimited import CsvRow
from ludoteca.errors import NotationError
from ludoteca.files import decode

_BYTE_ORDER_MARK = "\ufeff"


def cell_in(row: CsvRow, column: int | None) -> str:
    """Return what a cell says, or "" if the row has no such cell."""
    return "" if column is None or column >= len(row.cells) else row.cells[column]


@dataclass(frozen=True)
class CellFile:
    """The `lines` of a file, and all that is needed to write it again."""

    lines: list[CsvRow]
    delimiter: str
    encoding: str
    byte_order_mark: str

    @classmethod
    def read(cls, data: bytes) -> "CellFile":
        """Return the file's cells. Raises NotationError if it is not text, or a quote is broken."""
        text, encoding = decode(data)
        mark = ""
        if data.isascii() and "\0" not in text:
            # A comment may add accents, and a course site expects them in UTF-8.
            encoding = "utf-8"
        elif data.startswith(codecs.BOM_UTF16_BE):
            # Python's "utf-16" would write the bytes in this machine's order.
            encoding, mark = "utf-16-be", _BYTE_ORDER_MARK
        delimiter, rows = delimited.read_exported(text)
        for row in rows:
            if row.has_stray_quote:
                raise NotationError("gradebook_broken_quote", line=row.number)
        return cls(rows, delimiter, encoding, mark)

    def changed(self, texts: Mapping[tuple[int, int], str]) -> bytes:
        """Return the file with a new text at each (line, column).

        A character that the file's encoding lacks is written as HTML writes it.
        """
        rows = [list(line.written) for line in self.lines]
        for (line, column), text in texts.items():
            cells = rows[line]
            cells += [""] * (column + 1 - len(cells))
            is_plain = re.fullmatch(r"[0-9.,]*", text) and self.delimiter not in text
            if cells[column].startswith('"') or not is_plain:
                cells[column] = '"' + text.replace('"', '""') + '"'
            else:
                cells[column] = text
        whole = "".join(
            self.delimiter.join(cells) + line.ending
            for cells, line in zip(rows, self.lines, strict=True)
        )
        return (self.byte_order_mark + whole).encode(self.encoding, "xmlcharrefreplace")
