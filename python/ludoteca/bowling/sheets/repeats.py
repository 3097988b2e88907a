"""Counting once the games that were pasted twice: in a row, in a run of rows, or in a whole tab."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import chain, groupby
from operator import attrgetter

from ludoteca.bowling.league import Row, problem_row
from ludoteca.bowling.names import is_placeholder, name_key
from ludoteca.bowling.nights import without_time
from ludoteca.bowling.sheets.titles import read_title
from ludoteca.errors import NotationError

_LINE = attrgetter("line_number", "tab", "night")
_GAME = attrgetter("bowler", "team", "season", "night", "score")


def game_of(row: Row) -> tuple[object, ...]:
    """Return a value that is equal for a game and for its copy."""
    return name_key(row.bowler or row.team), row.season, row.night, row.score


def without_copied_tabs(rows_by_tab: list[list[Row]]) -> list[Row]:
    """Return the tabs' rows. Those that copy an earlier tab become one row, with a problem.

    A copy may have been changed since, so it is enough that most of its games are the same.
    """
    kept, sizes = [], {}
    first_tabs: dict[tuple[object, ...], str | None] = {}
    for rows in filter(None, rows_by_tab):
        tab, games = rows[0].tab, [row for row in rows if row.score and not _may_repeat(row)]
        sizes[tab], copies = len(games), defaultdict(list)
        for place, line in enumerate(_lines(games)):
            # With no night, a score may come again by chance, but hardly beside the same others.
            beside = tuple(row.score for row in line) if len(line) > 1 else place
            for row in line:
                first = first_tabs.setdefault((*game_of(row), row.night or beside), tab)
                if first != tab:
                    copies[first].append(row)
        for other, same in copies.items():
            if len(same) > min(len(games), sizes[other]) / 2:
                lines, nights = set(map(_LINE, same)), {row.night for row in same}
                rows = [it for it in rows if _LINE(it) not in lines]
                rows = [it for it in rows if not (_may_repeat(it) and it.night in nights)]
                kept.append(problem_row(same[0], NotationError("tab_repeated", other=other)))
        kept += rows
    return kept


def without_repeated_rows(rows: list[Row]) -> list[Row]:
    """Return the rows. A line that repeats several games becomes one row, with a problem."""
    if not any(row.in_series for row in rows):
        return rows
    kept: list[Row] = []
    firsts: dict[tuple[object, ...], Row] = {}
    lines = list(_lines(rows))
    # With no night, a cell that lines share may be a round. One of their own may be their number.
    undated = [line[0].cells for line in lines if not line[0].night and line[0].cells]
    shared = Counter(cell for cells in undated for cell in cells.items())
    rounds = {title for (title, _), count in shared.items() if count > 1}
    for series in lines:
        first = row = series[0]
        if len(series) > 1 and row.total and not _may_repeat(row):
            when: object = without_time(row.night or "")
            if not when and row.cells:
                when = tuple(cell for title, cell in row.cells.items() if title in rounds)
            whose = name_key(row.bowler), name_key(row.team)
            first = firsts.setdefault((whose, row.season, when, *[it.total for it in series]), row)
        if first is row:
            kept += series
        else:
            kept.append(_as_a_copy(row, first))
    return kept


def without_repeated_runs(rows: list[Row]) -> list[Row]:
    """Return the rows. Single games that stand twice, in the same order, become problems."""
    singles = [
        it for it in rows if (it.night or it.bowler) and not (it.in_series or _may_repeat(it))
    ]
    scores = [row.score for row in singles]
    latest: dict[object, int] = {}
    originals: dict[int, Row] = {}
    for at, run in enumerate(zip(scores, scores[1:], scores[2:], strict=False)):
        # Three equal scores may be a teacher's example.
        if run[0] == run[1] == run[2] or None in run:
            continue
        key = run, singles[at].bowler, singles[at].night, singles[at].season
        first = latest.setdefault(key, at)
        if at - first >= 3:
            latest[key] = at
            # With no nights, three scores may come again by chance. So we ask for five, unless the
            # copy comes straight after its original.
            length = 3 if singles[at].night else min(at - first, 5)
            old, new = singles[first : first + length], singles[at : at + length]
            if _are_the_same_games(new, old):
                originals |= dict(zip(map(id, new), old, strict=True))
    # One game is a copy too, if its night and its number are the same.
    firsts: dict[object, Row] = {}
    for row in _numbered(singles):
        original = firsts.setdefault((_GAME(row), *(row.cells or {}).values()), row)
        if original is not row:
            originals[id(row)] = original
    return [_as_a_copy(row, originals[id(row)]) if id(row) in originals else row for row in rows]


def _are_the_same_games(new: list[Row], old: list[Row]) -> bool:
    is_alike = [(_GAME(it), it.game) for it in new] == [(_GAME(it), it.game) for it in old]
    # With no night, another cell may name a round.
    return is_alike and (bool(new[0].night) or new[0].cells == old[0].cells)


def _numbered(rows: list[Row]) -> Iterator[Row]:
    """Yield the rows that have a night, and a number in a column such as "Game"."""
    for title in set(chain.from_iterable(row.cells or () for row in rows)):
        if (meaning := read_title(title)) and meaning.role == "game":
            yield from (
                it for it in rows if it.night and (it.cells or {}).get(title, "").isdecimal()
            )


def _as_a_copy(row: Row, first: Row) -> Row:
    line = f"{first.line_number} [{first.tab}]" if first.tab else first.line_number
    return problem_row(row, NotationError("row_repeated", line=line))


def _lines(rows: list[Row]) -> Iterator[list[Row]]:
    return (list(group) for _, group in groupby(rows, _LINE))


def _may_repeat(row: Row) -> bool:
    """An absent bowler is given the same score each time."""
    return row.is_absent or is_placeholder(row.bowler)
