"""Records as a table."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any, TypeAlias

from ludoteca.display.markup import Markup, printable, tag
from ludoteca.messages import Words

Records: TypeAlias = Sequence[Mapping[str, Any]]
Formats: TypeAlias = Mapping[str, str]

_MOST_ROWS = 200
_CELL = "padding:3px 5px;vertical-align:top;border-bottom:1px solid #8885;color:inherit"


def _shown(value: object, spec: str, words: Words) -> str:
    if value is None:
        return ""
    return printable(words.format_field(value, spec) if spec else str(value))


def _heading(key: str, own_titles: Collection[str], words: Words) -> str:
    return key.replace("_", " ") if key in own_titles else words(f"column_{key}")


def _grid(
    records: Records, formats: Formats, own_titles: Collection[str]
) -> tuple[list[list[str]], list[bool]]:
    """The heading and the rows, and which columns hold numbers."""
    shown, words = records[:_MOST_ROWS], Words()
    keys = list(shown[0]) if shown else []
    rows = [[_shown(record[key], formats.get(key, ""), words) for key in keys] for record in shown]
    numeric = [any(isinstance(record[key], int | float) for record in shown) for key in keys]
    return [[_heading(key, own_titles, words) for key in keys], *rows], numeric


def _omitted(records: Records) -> list[str]:
    count = len(records) - _MOST_ROWS
    return [Words()("rows_omitted", count=count)] if count > 0 else []


def text(caption: str, records: Records, formats: Formats, own_titles: Collection[str] = ()) -> str:
    """In aligned columns. `own_titles` are the keys that a user wrote, which are not translated."""
    rows, numeric = _grid(records, formats, own_titles)
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = (
        "  ".join(
            cell.rjust(width) if is_number else cell.ljust(width)
            for cell, width, is_number in zip(row, widths, numeric, strict=True)
        ).rstrip()
        for row in rows
    )
    return "\n".join([caption, *lines, *_omitted(records)]).rstrip()


def html(caption: str, records: Records, formats: Formats, own_titles: Collection[str] = ()) -> str:
    """As an HTML table."""
    (heading, *rows), numeric = _grid(records, formats, own_titles)
    return grid(caption, heading, rows, numeric, _omitted(records))


def grid(
    caption: str,
    heading: list[str],
    rows: Iterable[Iterable[str]],
    numeric: list[bool],
    footnotes: list[str],
) -> Markup:
    """A table that scrolls sideways, and not the page, if it is too wide."""

    def row(kind: str, cells: Iterable[str]) -> Markup:
        sides = ("right" if is_number else "left" for is_number in numeric)
        aligned = zip(cells, sides, strict=True)
        return tag(
            "tr", *(tag(kind, cell, style=f"{_CELL};text-align:{side}") for cell, side in aligned)
        )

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
