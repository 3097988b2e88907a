"""Tiles and dice, drawn in characters."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeAlias

from rich.text import Text

from ludoteca._core import DominoGame, View
from ludoteca.display.pips import PIPS
from ludoteca.values import End, Tile

Block: TypeAlias = list[Text]

_COLOURS = ["default", "cyan", "green", "red", "yellow", "bright_blue", "magenta"]
_COLOURS += ["dark_orange", "dark_cyan", "hot_pink"]
_ARROWS: dict[End, str] = {"up": "^ ", "down": "v "}
# With these, a turn fits a screen of 24 rows.
_TABLE_ROWS = 7
_HAND_ROWS = 8


class _Look(NamedTuple):
    """Tiles differ in shape too, so they stand out with no colour."""

    top: str
    sides: str
    bottom: str
    brackets: str
    style: str


_PLAIN = _Look("┌─┬─┐", "││", "└─┴─┘", "[]", "dim")
_PLAYABLE = _Look("┏━┯━┓", "┃┃", "┗━┷━┛", "┃┃", "bold green")
_SPINNER = _Look("┌─┬─┐", "{}", "└─┴─┘", "{}", "bold yellow")


def side_by_side(
    blocks: Sequence[Block], width: int, gap: str = "", more: str = ""
) -> Iterator[Text]:
    """Blocks of one size, wrapped to `width`. `more` ends the middle of each row but the last."""
    across = (
        max(1, (width - len(more) + len(gap)) // (len(blocks[0][0]) + len(gap))) if blocks else 1
    )
    for start in range(0, len(blocks), across):
        for row, parts in enumerate(zip(*blocks[start : start + across], strict=True)):
            line = Text(gap).join(parts)
            line.rstrip()
            goes_on = row == len(blocks[0]) // 2 and start + across < len(blocks)
            yield line + more if goes_on else line


def _tile(
    tile: Tile, look: _Look, open_halves: Sequence[bool] = (False, False), *, boxed: bool
) -> Block:
    left, right = (
        (str(number), f"bold {_COLOURS[number]}{' reverse' if is_open else ''}")
        for number, is_open in zip(tile, open_halves, strict=True)
    )
    edges = (look.sides if boxed else look.brackets) + ("│" if boxed else "|")
    before, after, between = ((edge, look.style) for edge in edges)
    middle = Text.assemble(before, left, between, right, after)
    top, bottom = (Text.assemble((edge, look.style)) for edge in (look.top, look.bottom))
    return [top, middle, bottom] if boxed else [middle]


def table(game: DominoGame | View, width: int) -> list[Text]:
    """The line, read like text, then each arm from the {spinner} out. Open ends are lit."""
    arms = [row for end in _ARROWS if end in game.open_ends for row in _arm(game, end, width)]
    rows = [*_line(game, width, boxed=True), *arms]
    return rows if len(rows) <= _TABLE_ROWS else [*_line(game, width, boxed=False), *arms]


def _line(game: DominoGame | View, width: int, *, boxed: bool) -> Iterator[Text]:
    last = len(game.table) - 1
    blocks = [
        _tile(
            tile, _SPINNER if tile == game.spinner else _PLAIN, (at == 0, at == last), boxed=boxed
        )
        for at, tile in enumerate(game.table)
    ]
    return side_by_side(blocks, width, more="»")


def _arm(game: DominoGame | View, end: End, width: int) -> Iterator[Text]:
    tiles, arrow = [*filter(None, [game.spinner]), *game.arms[end]], _ARROWS[end]
    blocks = [
        _tile(tile, _PLAIN if at else _SPINNER, (False, at == len(tiles) - 1), boxed=False)
        for at, tile in enumerate(tiles)
    ]
    for at, row in enumerate(side_by_side(blocks, width - len(arrow), more="»")):
        yield Text.assemble((" " * len(arrow) if at else arrow, _SPINNER.style), row)


def hand(tiles: list[Tile], playable: set[Tile], width: int) -> list[Text]:
    """The tiles, each above its number, or after it if that would take too many rows."""
    boxes, lines = [], []
    for number, tile in enumerate(tiles, 1):
        look = _PLAYABLE if tile in playable else _PLAIN
        boxes.append([*_tile(tile, look, boxed=True), Text.assemble((f"{number:^5}", look.style))])
        lines.append(
            [Text.assemble((f"{number:>2} ", look.style), *_tile(tile, look, boxed=False))]
        )
    rows = list(side_by_side(boxes, width, gap=" "))
    return rows if len(rows) <= _HAND_ROWS else list(side_by_side(lines, width, gap="  "))


def dice(faces: list[int], width: int) -> Iterator[Text]:
    """The dice, with any 1 in red."""
    return side_by_side([_die(face) for face in faces], width, gap=" ")


def _die(face: int) -> Block:
    steps = (-1, 0, 1)
    rows = (" ".join("●" if (x, y) in PIPS[face] else " " for x in steps) for y in steps)
    lines = ["┌─────┐", *(f"│{row}│" for row in rows), "└─────┘"]
    return [Text.assemble((line, "bold red" if face == 1 else "")) for line in lines]


def bar(share: float, width: int) -> str:
    """A bar filled to `share`."""
    filled = round(min(1.0, share) * width)
    return "█" * filled + "░" * (width - filled)
