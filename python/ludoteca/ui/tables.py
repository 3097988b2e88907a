"""Showing records as a table, in text or in HTML."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any, Literal, NamedTuple, TypeAlias

from ludoteca.messages import HEADINGS_PT
from ludoteca.ui.markup import Markup, printable, tag
from ludoteca.words import Words

Records: TypeAlias = Sequence[Mapping[str, Any]]
Formats: TypeAlias = Mapping[str, str]

_MOST_ROWS = 200
_CELL_STYLE = "padding:3px 5px;vertical-align:top;border-bottom:1px solid #8885;color:inherit"


class PlainTable(NamedTuple):
    """`headings` are messages' keys. The first `text_columns` hold text, and the rest numbers."""

    headings: list[str]
    rows: list[list[str]]
    text_columns: int


def text(caption: str, records: Records, formats: Formats, own_titles: Collection[str] = ()) -> str:
    """Return the records in aligned columns.

    `own_titles` are the keys that a user wrote. They are not translated.
    """
    rows, numeric = _cells(records, formats, own_titles)
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = [printable(caption)]
    for row in rows:
        padded = [
            cell.rjust(width) if is_number else cell.ljust(width)
            for cell, width, is_number in zip(row, widths, numeric, strict=True)
        ]
        lines.append("  ".join(padded).rstrip())
    return "\n".join(lines + _footnotes(records)).rstrip()


def html(caption: str, records: Records, formats: Formats, own_titles: Collection[str] = ()) -> str:
    """Return the records as an HTML table. The arguments are those of text()."""
    (heading, *rows), numeric = _cells(records, formats, own_titles)
    return grid(caption, heading, rows, numeric, _footnotes(records))


def _cells(
    records: Records, formats: Formats, own_titles: Collection[str]
) -> tuple[list[list[str]], list[bool]]:
    """Return the rows as text, with the heading first, and whether each column holds numbers."""
    shown, words = records[:_MOST_ROWS], Words()
    keys = list(shown[0]) if shown else []
    rows = [[_heading(key, own_titles, words) for key in keys]]
    for record in shown:
        rows.append([_cell(record[key], formats.get(key, ""), words) for key in keys])
    numeric = [any(isinstance(record[key], int | float) for record in shown) for key in keys]
    return rows, numeric


def _cell(value: object, spec: str, words: Words) -> str:
    if value is None:
        return ""
    return printable(words.format_field(value, spec) if spec else str(value))


def _heading(key: str, own_titles: Collection[str], words: Words) -> str:
    if words.lang == "pt" and key not in own_titles:
        return HEADINGS_PT[key]
    return printable(key.replace("_", " "))


def _footnotes(records: Records) -> list[str]:
    """Return a note that says how many rows were left out, if any were."""
    count = len(records) - _MOST_ROWS
    return [Words()("rows_omitted", count=count)] if count > 0 else []


def grid(
    caption: str,
    heading: list[str],
    rows: Iterable[Iterable[str]],
    numeric: list[bool],
    footnotes: list[str],
) -> Markup:
    """Return an HTML table of these cells. If it is too wide, it scrolls inside the page."""

    def row(cell_tag: Literal["th", "td"], cells: Iterable[str]) -> Markup:
        elements = []
        for cell, is_number in zip(cells, numeric, strict=True):
            side = "right" if is_number else "left"
            elements.append(tag(cell_tag, cell, style=f"{_CELL_STYLE};text-align:{side}"))
        return tag("tr", *elements)

    table = tag(
        "table",
        tag(
            "caption",
            caption,
            style="caption-side:top;text-align:left;color:inherit;padding:4px 5px",
        ),
        tag("thead", row("th", heading)),
        tag("tbody", *(row("td", cells) for cells in rows)),
        style="border-collapse:collapse;table-layout:auto;margin:0;color:inherit;font:inherit",
    )
    notes = (tag("div", note, style="padding:4px 5px") for note in footnotes)
    return tag("div", table, *notes, style="overflow-x:auto;max-width:100%;font-size:13px")
