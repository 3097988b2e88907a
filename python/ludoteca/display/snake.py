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
    """Runs right, turns down, runs left, and so on. Doubles lie crosswise."""
    placed: list[Placed] = []
    x, y, heading = 0.0, 1.0, 1
    tiles = iter(enumerate(line))
    for index, tile in tiles:
        is_double = tile[0] == tile[1]
        room = WIDTH - x if heading > 0 else x
        # A corner is a single tile that stands on end, so leave room for one after a double.
        if is_double or room >= 4 or (room >= 2 and index == len(line) - 1):
            length = 1 if is_double else 2
            centre = x + heading * length / 2
            placed.append(Placed(tile, centre, y, 0 if is_double else heading, int(is_double)))
            x += heading * length
            continue
        column = x + heading / 2
        placed.append(Placed(tile, column, y + 0.5, 0, 1))
        y += 2
        heading = -heading
        x = column - heading / 2
        # A double below the corner lies across it, and the next tile hangs from that.
        if index + 1 < len(line) and line[index + 1][0] == line[index + 1][1]:
            placed.append(Placed(next(tiles)[1], column, y, 1, 0))
            y += 1
    return placed
