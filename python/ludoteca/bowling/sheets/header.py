"""Recognising a header of one or two rows, and working out the layout of the table under it."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise
from typing import Literal, TypeAlias

from ludoteca.bowling.nights import without_time
from ludoteca.bowling.sheets.cells import is_likely_score
from ludoteca.bowling.sheets.grid import Line
from ludoteca.bowling.sheets.titles import (
    Role,
    Title,
    is_night,
    normalize_title,
    read_title,
    title_on_a_night,
)
from ludoteca.errors import NotationError

TableLayout: TypeAlias = Literal[
    "balls", "frames", "rolls", "row_per_frame", "series", "line", "totals"
]

Columns: TypeAlias = dict[int, tuple[int, ...]]
"""The numbers in each column's title, by its position. "Frame 3 Ball 2" has (3, 2)."""

ChosenTitles: TypeAlias = Mapping[Role, str]
"""The titles that the user gave for some roles. For "games" there are several, with commas."""

CHOOSABLE_ROLES: tuple[Role, ...] = ("bowler", "team", "night", "season", "present", "score")
CHOOSABLE_ROLES += ("handicap", "line", "games", "game", "frame")

_WIDEST_HEADER = 1000
_CHOSEN_RANK = -1
_EVERY_FRAME: list[tuple[int, ...]] = [(frame,) for frame in range(1, 11)]
_EVERY_BALL: list[tuple[int, ...]] = [(frame, ball) for frame in range(1, 11) for ball in (1, 2)]
_PORTUGUESE_WORDS = {"jogador", "jogadora", "nome", "jogo", "semana", "data", "placar", "pontos"}


@dataclass(frozen=True)
class Header:
    """A table's titles, the columns that have each role, and the layout that they suggest.

    If the table has several nights side by side, `nights` names the night of each of their columns.
    """

    titles: list[str]
    roles: Mapping[Role, Columns]
    layout: TableLayout
    nights: Mapping[int, str] = field(default_factory=dict)

    def columns(self, role: Role) -> Columns:
        """Return the role's columns in the order of their numbers, or else the likeliest first."""
        return self.roles.get(role, {})

    def positions(self, role: Role) -> list[int]:
        """Return the position of each of the role's columns."""
        return list(self.columns(role))

    @cached_property
    def game_positions(self) -> list[int]:
        """The positions of the columns that hold pins or marks, from left to right."""
        roles: tuple[Role, ...] = ("score", "line", "games", "frames", "balls", "rolls")
        return sorted(position for role in roles for position in self.positions(role))

    def lacks_throws(self, lines: list[Line]) -> bool:
        """Return whether it has a column of scores, and all its frames or balls are empty."""
        if self.layout not in ("balls", "frames", "rolls") or "score" not in self.roles:
            return False
        positions = self.positions(self.layout)
        return not any(line.cells[position] for line in lines for position in positions)

    def count_known_titles(self) -> int:
        """Return how many columns have a role."""
        return sum(len(columns) for columns in self.roles.values())

    def check(self, layout: TableLayout) -> None:
        """Raise NotationError if a column that this layout needs is there twice, or is missing."""
        numbered: Columns = self.columns("games") if layout == "series" else {}
        if layout in ("balls", "frames", "rolls"):
            numbered = self.columns(layout)
        seen = set()
        for position, numbers in numbered.items():
            if (self.nights.get(position), numbers) in seen:
                raise NotationError("repeated_column", column=self.titles[position])
            seen.add((self.nights.get(position), numbers))

        normalized = [normalize_title(title) for title in self.titles]
        for role in ("bowler", "score", "line"):
            positions = self.positions(role)
            if positions and normalized.count(normalized[positions[0]]) > 1:
                raise NotationError("repeated_column", column=self.titles[positions[0]])

        needed = {"balls": _EVERY_BALL, "frames": _EVERY_FRAME}.get(layout, [])
        for frame_and_ball in needed:
            if (None, frame_and_ball) not in seen:
                raise NotationError("missing_column", frame=frame_and_ball[0])


def read_header(cells: list[str], chosen: ChosenTitles) -> Header | None:
    """Return the header that these cells make, or None if they are not a header.

    A title may start with its night, as "Week 2 Game 1" does.
    """
    cells = cells[:_WIDEST_HEADER]
    titles = {at: title for at, title in enumerate(map(read_title, cells)) if title}
    # A header has a title with words, or else the 10 of a row of frames.
    if not chosen and all(it.role == "number" and it.numbers != (10,) for it in titles.values()):
        return None
    return _header_of(cells, titles, chosen)


def read_two_rows(upper: list[str], lower: list[str], chosen: ChosenTitles) -> Header | None:
    """Return the header that the rows make together, or None if that tells no more than one does.

    An upper title, such as "Week 1" over "G1" and "G2", reaches over the empty cells beside it.
    """
    if any(map(is_likely_score, upper + lower)) or all(map(str.isdecimal, upper + lower)):
        return None
    width = max(len(upper), len(lower))
    upper, lower = (row + [""] * (width - len(row)) for row in (upper, lower))
    nights = _nights(upper, lower)
    titles: list[str] = []
    guesses: dict[int, Title] = {}
    over, any_title_reaches = "", False
    for position, (above, below) in enumerate(zip(upper, lower, strict=True)):
        if below and over and above in ("", over):
            any_title_reaches = True
        over = above or over
        guess = title_on_a_night(below, nights[position]) if position in nights else None
        title = f"{guess.night} {below}" if guess else _join(over, below, is_under=bool(above))
        titles.append(title)
        if guess := guess or read_title(title):
            guesses[position] = guess
    joined = _header_of(titles, guesses, chosen) if any_title_reaches else None
    if joined is None or len(set(joined.nights.values())) > 1:
        return joined
    alone = [read_header(row, chosen) for row in (upper, lower)]
    most_titles = max(header.count_known_titles() if header else 0 for header in alone)
    return joined if joined.count_known_titles() > most_titles else None


def _nights(upper: list[str], lower: list[str]) -> dict[int, str]:
    """Return the night of each column that has one, if there are several nights.

    Each night starts at a game number 1, and has a week or a date somewhere over its columns.
    """
    starts = [
        position
        for position, title in enumerate(map(read_title, lower))
        if title is not None and title.role in ("games", "number") and title.numbers == (1,)
    ]
    nights: dict[int, str] = {}
    for start, stop in pairwise([*starts, len(lower)]):
        name = without_time(next(filter(None, upper[start:stop]), ""))
        if is_night(name):
            nights |= dict.fromkeys(range(start, stop), name)
    return nights if len(set(nights.values())) > 1 else {}


def _join(over: str, below: str, *, is_under: bool) -> str:
    """Return a column's title. `is_under` is False if `over` only reaches it from the left."""
    if not below:
        return over if is_under else ""
    # As in "Frame 1" over "Ball 2", or "Player" over "Name".
    together = read_title(f"{over} {below}") if over not in ("", below) else None
    if together is not None and together.night is None and (is_under or together.numbers):
        return f"{over} {below}"
    return below


def _header_of(cells: list[str], guesses: dict[int, Title], chosen: ChosenTitles) -> Header | None:
    """Return the header in which each position has the meaning guessed or chosen for it, if any."""
    known = _with_chosen(cells, guesses, chosen)
    nights = {position: title.night for position, title in known.items() if title.night}
    if len(set(nights.values())) > 1:
        # Beside the nights, other games are averages, points, or the same with a handicap.
        known = {
            at: it for at, it in known.items() if it.night or it.role not in ("games", "number")
        }
    bare_numbers = [title.numbers for title in known.values() if title.role == "number"]
    worded_titles = len(known) - len(bare_numbers)
    # A line of only numbers is a game of pin counts, unless it is exactly 1 to 10.
    if worded_titles == 0 and bare_numbers != _EVERY_FRAME:
        return None
    # A title may look like a score, such as "200" for a count of such games, but few titles do.
    if not chosen and sum(map(is_likely_score, cells)) >= max(1, worded_titles):
        return None
    if bare_numbers and not _counts_up_from_one(bare_numbers):
        return None
    roles = _columns_by_role(known)
    _add_portuguese_team(roles, cells)
    has_chosen_games = any(it.role == "games" and it.rank == _CHOSEN_RANK for it in known.values())
    layout = "series" if has_chosen_games else _choose_layout(roles)
    if layout is None:
        return None
    return Header(cells, roles, layout, nights if layout == "series" else {})


def count_titles(cells: list[str], chosen: ChosenTitles) -> int:
    """Return how many known titles the cells hold, or 0 if they are not a header."""
    header = read_header(cells, chosen)
    return 0 if header is None else header.count_known_titles()


def split_chosen(role: Role, titles: str) -> list[str]:
    """Return the titles that the user gave for one role, as a list."""
    return [title.strip() for title in titles.split(",")] if role == "games" else [titles]


def comparable(title: str) -> str:
    """Return the form in which a user's title is compared with a sheet's.

    A title with no words, such as "#", is compared as it is.
    """
    return normalize_title(title) or title


def _with_chosen(
    cells: list[str], guesses: dict[int, Title], chosen: ChosenTitles
) -> dict[int, Title]:
    """Return each known title by its position. The user's choice of a role replaces our guess."""
    known, chosen_roles = dict(guesses), set()
    comparable_cells = [comparable(cell) for cell in cells] if chosen else []
    for role, titles in chosen.items():
        for number, title in enumerate(split_chosen(role, titles), 1):
            if comparable(title) in comparable_cells:
                at = comparable_cells.index(comparable(title))
                night = guesses[at].night if at in guesses else None
                if role == "games" and night is None and is_night(cells[at]):
                    night = cells[at]
                known[at] = Title(role, (number,) if role == "games" else (), _CHOSEN_RANK, night)
                chosen_roles.add(role)
    return {
        at: it for at, it in known.items() if it.rank == _CHOSEN_RANK or it.role not in chosen_roles
    }


def _counts_up_from_one(numbers: list[tuple[int, ...]]) -> bool:
    """Return whether there are several numbers, which start with a single 1 and never fall."""
    if len(numbers) < 2:
        return False
    return numbers[0] == (1,) and numbers[1] != (1,) and numbers == sorted(numbers)


def _columns_by_role(known: dict[int, Title]) -> dict[Role, Columns]:
    """Group the columns by role. Bare numbers are frames if there are many, and else games."""
    roles: dict[Role, Columns] = defaultdict(dict)
    for position, title in sorted(known.items(), key=lambda it: (it[1].numbers, it[1].rank)):
        roles[title.role][position] = title.numbers
    if "number" in roles:
        numbered = roles.pop("number")
        roles.setdefault("frames" if len(numbered) > len(_EVERY_FRAME) // 2 else "games", numbered)
    return dict(roles)


def _add_portuguese_team(roles: dict[Role, Columns], cells: list[str]) -> None:
    """Take a column titled "Time" for the team, which is what it means in a Portuguese header."""
    normalized = [normalize_title(cell) for cell in cells]
    if "time" in normalized and not _PORTUGUESE_WORDS.isdisjoint(" ".join(normalized).split()):
        roles.setdefault("team", {normalized.index("time"): ()})


def _choose_layout(roles: dict[Role, Columns]) -> TableLayout | None:
    """Return the most detailed layout that the roles allow, or None if they allow none."""
    count = Counter({role: len(columns) for role, columns in roles.items()})
    if count["balls"] > len(_EVERY_BALL) // 2:
        return "balls"
    if count["frames"] > len(_EVERY_FRAME) // 2:
        return "frames"
    if count["rolls"] > len(_EVERY_FRAME):
        return "rolls"
    if "frame" in roles and count["rolls"] > 1:
        return "row_per_frame"
    fewest_games = 1 if "bowler" in roles or "team" in roles else 2
    if count["games"] >= fewest_games and "line" not in roles:
        return "series"
    # "Game" may hold a score line or the game's number. The reader tells which from its cells.
    if "line" in roles or "game" in roles:
        return "line"
    return "totals" if "score" in roles else None
