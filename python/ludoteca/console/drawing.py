"""Tiles and dice, drawn in characters."""

from collections.abc import Iterator, Sequence
from typing import TypeAlias

from rich.text import Text

from ludoteca.display.pips import PIPS
from ludoteca.values import Tile

Block: TypeAlias = list[Text]

_COLOURS = ["default", "cyan", "green", "red", "yellow", "bright_blue", "magenta"]
# A playable tile differs in shape too, so it stands out with no colour.
_FRAMES = {False: ("┌─┬─┐", "│", "└─┴─┘"), True: ("┏━┯━┓", "┃", "┗━┷━┛")}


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
            yield line + more if row == 1 and start + across < len(blocks) else line


def _tile(
    tile: Tile, *, playable: bool = False, open_halves: Sequence[bool] = (False, False)
) -> Block:
    top, side, bottom = _FRAMES[playable]
    edge = "bold green" if playable else "dim"
    left, right = (
        (str(number), f"bold {_COLOURS[number]}{' reverse' if is_open else ''}")
        for number, is_open in zip(tile, open_halves, strict=True)
    )
    middle = Text.assemble((side, edge), left, ("│", edge), right, (side, edge))
    return [Text.assemble((top, edge)), middle, Text.assemble((bottom, edge))]


def table(line: list[Tile], width: int) -> Iterator[Text]:
    """The line, read like text, with its two open ends lit."""
    last = len(line) - 1
    blocks = [_tile(tile, open_halves=(at == 0, at == last)) for at, tile in enumerate(line)]
    return side_by_side(blocks, width, more="»")


def hand(tiles: list[Tile], playable: set[Tile], width: int) -> Iterator[Text]:
    """The tiles, each above its number."""
    blocks = [
        [
            *_tile(tile, playable=tile in playable),
            Text.assemble((f"{number:^5}", "bold green" if tile in playable else "dim")),
        ]
        for number, tile in enumerate(tiles, 1)
    ]
    return side_by_side(blocks, width, gap=" ")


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
