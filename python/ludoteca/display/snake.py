"""Where each tile of a long line lies, as the line winds down the page.

Lengths are in halves of a tile.
"""

from typing import NamedTuple

from ludoteca.values import Tile

WIDTH = 15


class Placed(NamedTuple):
    """A tile's centre, and the step from its first half to its second."""

    tile: Tile
    x: float
    y: float
    across: int
    down: int


def wind(line: list[Tile]) -> list[Placed]:
    """Runs right, turns down for two tiles, runs left, and so on. Doubles lie crosswise."""
    placed: list[Placed] = []
    x, y, heading = 0.0, 1.0, 1
    to_go_down = 0
    for index, tile in enumerate(line):
        is_double = tile[0] == tile[1]
        length = 1 if is_double else 2
        room = WIDTH - x if heading > 0 else x
        # Leave room for a double, and for the corner that may follow it.
        needed = 2 if index == len(line) - 1 else 4
        if not to_go_down and not is_double and room < needed:
            x, y, to_go_down = x + heading / 2, y - 0.5, 2
        if to_go_down:
            placed.append(Placed(tile, x, y + length / 2, int(is_double), int(not is_double)))
            y += length
            to_go_down -= not is_double
            if not to_go_down:
                heading = -heading
                x, y = x + heading / 2, y - 0.5
        else:
            across = 0 if is_double else heading
            placed.append(Placed(tile, x + heading * length / 2, y, across, int(is_double)))
            x += heading * length
    return placed
