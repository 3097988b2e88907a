"""What a header says of the table under it."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypeAlias

from ludoteca.bowling.sheets.cells import may_be_score
from ludoteca.bowling.sheets.titles import Title, read_title, words
from ludoteca.errors import NotationError

Numbered: TypeAlias = list[tuple[tuple[int, ...], int]]

# Those that a user may name. The title for "games" is several, with commas.
ROLES = ("bowler", "team", "night", "score", "handicap", "line", "games", "game", "frame")
_WIDEST_HEADER = 1000
_EVERY_FRAME: list[tuple[int, ...]] = [(frame,) for frame in range(1, 11)]
_EVERY_BALL: list[tuple[int, ...]] = [(frame, ball) for frame in range(1, 11) for ball in (1, 2)]
_IN_PORTUGUESE = {"jogador", "jogadora", "nome", "jogo", "semana", "data", "placar", "pontos"}


@dataclass
class Header:
    """For each role, its columns: their numbers, if they have any, and their index."""

    titles: list[str]
    roles: dict[str, Numbered]

    def indices(self, role: str) -> list[int]:
        """In the order of their numbers, or likeliest first."""
        return [index for _, index in self.roles.get(role, [])]

    def has(self, role: str, more_than: int = 0) -> bool:
        """Whether so many columns have the role."""
        return len(self.roles.get(role, [])) > more_than

    def layout(self) -> str | None:
        """The fullest that the titles allow. Whether "game" holds a line depends on its cells."""
        allowed = {
            "balls": self.has("balls", len(_EVERY_BALL) // 2),
            "frames": self.has("frames", len(_EVERY_FRAME) // 2),
            "rolls": self.has("rolls", len(_EVERY_FRAME)),
            "row_per_frame": self.has("frame") and self.has("rolls", 1),
            "series": self.has("games", 0 if self.has("bowler") else 1) and not self.has("line"),
            "line": self.has("line") or self.has("game"),
            "totals": self.has("score") and not self.has("frame"),
        }
        return next((layout for layout, is_allowed in allowed.items() if is_allowed), None)

    def check(self) -> None:
        """Raises NotationError if a column that we need is missing, or is there twice."""
        layout, plain = self.layout() or "", [words(title) for title in self.titles]
        needed = {"balls": _EVERY_BALL, "frames": _EVERY_FRAME}.get(layout, [])
        numbers = [key for key, _ in self.roles.get(layout, [])]
        twice = [
            index for key, index in self.roles.get(layout, []) if key and numbers.count(key) > 1
        ]
        named = [index for role in ("bowler", "score", "line") for index in self.indices(role)[:1]]
        twice += [index for index in named if plain.count(plain[index]) > 1]
        if twice:
            raise NotationError("repeated_column", column=self.titles[twice[0]])
        if missing := [key for key in needed if key not in numbers]:
            raise NotationError("missing_column", frame=missing[0][0])


def read_header(cells: list[str], columns: Mapping[str, str]) -> Header | None:
    """None if the row is no header. `columns` gives titles for some roles."""
    cells = cells[:_WIDEST_HEADER]
    if not columns and not any(map(read_title, cells)):
        return None
    known = {index: title for index, cell in enumerate(cells) if (title := read_title(cell))}
    if columns:
        chosen = _chosen(cells, columns)
        taken = {title.role for title in chosen.values()}
        known = {index: it for index, it in known.items() if it.role not in taken} | chosen
    numbers = [it.numbers for it in known.values() if it.role == "number"]
    # A bare row of numbers is a game of pin counts, unless it is exactly 1 to 10.
    if len(known) == len(numbers) and numbers != _EVERY_FRAME:
        return None
    # A title may be a figure, such as "200" for a count of such games, but few titles are.
    if sum(map(may_be_score, cells)) >= max(1, len(known) - len(numbers)) and not columns:
        return None
    roles: dict[str, Numbered] = defaultdict(list)
    for index, title in sorted(known.items(), key=lambda it: (it[1].numbers, it[1].rank)):
        roles[title.role].append((title.numbers, index))
    if bare := roles.pop("number", None):
        is_counting = numbers[0] == (1,) and len(numbers) > 1 and numbers == sorted(numbers)
        if not is_counting or numbers[1] == (1,):
            return None
        roles.setdefault("frames" if len(bare) > len(_EVERY_FRAME) // 2 else "games", bare)
    plain = [words(cell) for cell in cells]
    if "time" in plain and _IN_PORTUGUESE & set(" ".join(plain).split()):
        roles.setdefault("team", [((), plain.index("time"))])
    header = Header(cells, dict(roles))
    return header if header.layout() else None


def _chosen(cells: list[str], columns: Mapping[str, str]) -> dict[int, Title]:
    plain = [words(cell) or cell for cell in cells]
    return {
        plain.index(words(title) or title): Title(role, (number,) * (role == "games"), -1)
        for role, titles in columns.items()
        for number, title in enumerate(titles_in(role, titles), 1)
        if (words(title) or title) in plain
    }


def titles_in(role: str, titles: str) -> list[str]:
    """What a user gave for one role."""
    return [title.strip() for title in titles.split(",")] if role == "games" else [titles]
