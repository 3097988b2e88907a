"""Reading the teacher's list of repositories: one address to a line, or a CSV."""

import re
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from ludoteca.checker.repositories.addresses import (
    Address,
    parse_address,
    rejected_without_password,
    without_passwords,
)
from ludoteca.delimited import CsvRow, read_typed
from ludoteca.errors import NotationError
from ludoteca.files import read_text
from ludoteca.text import folded

_LARGEST_FILE = 10_000_000
_MOST_ROWS_ABOVE_TITLES = 10
# A column's title is sought by each of its patterns in turn.
_REPOSITORY_TITLES = (r"^(repository|repositorio)$", r"\brepo(s?\b|sit)", r"\b(link|url|git\w*)\b")
_STUDENT_TITLES = (
    r"^(student|alun[oa]|estudante)$",
    r"^(name|full name|nome|nome completo)$",
    r"\b(students?|alun[oa]s?|estudantes?|name|nome)\b",
)
_OTHER_NAMES = r"name|nome|student|alun|partner|parceir|dupla|colega|integrante"


class _Row(NamedTuple):
    line: int
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


@dataclass(frozen=True)
class Entry:
    """One line of the list. `text` is what stands for the address, without any password."""

    line: int
    student: str
    text: str
    address: Address | None
    other_names: tuple[str, ...] = ()
    """The cells that may hold a surname, or a partner."""


@dataclass(frozen=True)
class RepositoryList:
    """The entries, and the titles of the student's and the repository's columns, if it has them."""

    entries: list[Entry]
    titles: list[str] = field(default_factory=list)
    unused_titles: list[str] = field(default_factory=list)
    """Those of the other columns that may hold names."""


def read_list(path: Path) -> RepositoryList:
    """Return an entry for each row that is not empty. Raise NotationError if it is no such list."""
    text = read_text(path, limit=_LARGEST_FILE)
    delimiter, csv_rows = read_typed(text, _count_titles, has_dittos=False)
    rows = []
    for row in csv_rows:
        cells = [_trimmed(cell) for cell in row.cells]
        if _has_an_open_quote(row, delimiter):
            raise NotationError("list_bad_row", path=str(path), line=row.number)
        if any(cells):
            rows.append(_Row(row.number, cells))
    listed = _read_with_titles(rows, path) or _read_addresses_alone(rows, path)
    if not any(entry.address for entry in listed.entries):
        raise NotationError("list_has_no_address", path=str(path))
    return listed


def _has_an_open_quote(row: CsvRow, delimiter: str) -> bool:
    """Return whether a quote is never closed, or is closed so late that it hides a student."""
    if row.has_stray_quote:
        return "".join(row.written).count('"') % 2 == 1
    later_lines = [line.split(delimiter) for cell in row.cells for line in cell.split("\n")[1:]]
    return any(
        len(parts) > 1 and any(_is_url(part.strip('" ')) for part in parts) for parts in later_lines
    )


def _count_titles(cells: list[str]) -> int:
    """Return in how many of the cells the student's column or the repository's is named."""
    titles = dict(enumerate(cells))
    return len({*_columns(titles, _REPOSITORY_TITLES), *_columns(titles, _STUDENT_TITLES)})


def _trimmed(cell: str) -> str:
    # Text that is pasted from a chat may bring invisible characters with it.
    return re.sub("[\u200b-\u200f\ufeff]", "", cell).strip()


def _read_with_titles(rows: list[_Row], path: Path) -> RepositoryList | None:
    for index, header in enumerate(rows[:_MOST_ROWS_ABOVE_TITLES]):
        if any(_is_url(cell) for cell in header.cells):
            return None
        titles = dict(enumerate(header.cells))
        repositories = _columns(titles, _REPOSITORY_TITLES)
        others = {column: title for column, title in titles.items() if column not in repositories}
        students = _columns(others, _STUDENT_TITLES)
        if not (students and repositories):
            continue
        for columns, wanted in [(students, "student"), (repositories, "repository")]:
            if len(columns) > 1:
                unclear = [f'"{titles[column]}"' for column in columns]
                raise NotationError("list_unclear", path=str(path), titles=unclear, wanted=wanted)
        unused = [column for column in _columns(others, (_OTHER_NAMES,)) if column not in students]
        entries = []
        for row in rows[index + 1 :]:
            entry = _entry(row.line, row.cell(*students), row.cell(*repositories), path)
            entries.append(replace(entry, other_names=tuple(map(row.cell, unused))))
        used = [header.cell(*students), header.cell(*repositories)]
        return RepositoryList(entries, used, [header.cell(column) for column in unused])
    return None


def _columns(titles: dict[int, str], patterns: tuple[str, ...]) -> list[int]:
    """Return the columns whose titles fit the first pattern that any title fits."""
    plain = {column: " ".join(re.findall("[a-z0-9]+", folded(titles[column]))) for column in titles}
    for pattern in patterns:
        if columns := [column for column, title in plain.items() if re.search(pattern, title)]:
            return columns
    return []


def _is_url(cell: str) -> bool:
    return re.match(r"\w+://|git@|\S+\.\w+/", cell) is not None


def _read_addresses_alone(rows: list[_Row], path: Path) -> RepositoryList:
    entries: list[Entry] = []
    for line, all_cells in rows:
        # A spreadsheet may add empty cells.
        cells = list(filter(None, all_cells))
        if "\n" in cells[0]:
            raise NotationError("list_bad_row", path=str(path), line=line)
        if len(cells) > 1:
            raise NotationError("list_needs_titles", path=str(path), line=line)
        entry = _entry(line, "", cells[0], path)
        may_be_title = not entries and entry.address is None and not _is_url(cells[0])
        if not (may_be_title and _columns({0: cells[0]}, _REPOSITORY_TITLES)):
            entries.append(entry)
    return RepositoryList(entries)


def _entry(line: int, student: str, text: str, path: Path) -> Entry:
    address = parse_address(text, path.absolute().parent)
    # The address is sometimes typed in the place of the name.
    student = without_passwords(" ".join(student.split()))
    return Entry(
        line, student, address.url if address else rejected_without_password(text), address
    )
