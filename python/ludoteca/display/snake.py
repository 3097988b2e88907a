"""Where each tile of a long line lies, as the line winds down the page or around a spinner.

Lengths are in halves of a tile.
"""

from typing import NamedTuple

from ludoteca.values import End, Tile

WIDTH = 15
_ARM_WIDTH = 10
# An arm that runs back stops this far short, clear of its neighbour's doubles.
_ARM_INSET = 1.5


class Placed(NamedTuple):
    """A tile's centre, and the step from its first half to its second."""

    tile: Tile
    x: float
    y: float
    across: int
    down: int


def wind(line: list[Tile], width: float = WIDTH, inset: float = 0) -> list[Placed]:
    """Runs right, turns down for two tiles, runs left, and so on. Doubles lie crosswise."""
    placed: list[Placed] = []
    x, y, heading = 0.0, 1.0, 1
    to_go_down = 0
    for index, tile in enumerate(line):
        is_double = tile[0] == tile[1]
        length = 1 if is_double else 2
        room = width - x if heading > 0 else x - inset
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


def pinwheel(line: list[Tile], spinner: Tile, arms: dict[End, list[Tile]]) -> list[Placed]:
    """The spinner, then its four branches. All turn clockwise, so each has a quarter to itself."""
    at = line.index(spinner)
    left = [(second, first) for first, second in reversed(line[:at])]
    # A heading is a complex number, since multiplying by one turns a point.
    branches = {-1: left, 1: line[at + 1 :], -1j: arms["up"], 1j: arms["down"]}
    placed = [Placed(spinner, 0, 0, 0, 1)]
    for heading, tiles in branches.items():
        spinners_edge = 1 if heading.imag else 0.5
        for it in wind(tiles, _ARM_WIDTH, _ARM_INSET):
            centre = complex(spinners_edge + it.x, it.y - 1) * heading
            step = complex(it.across, it.down) * heading
            placed.append(Placed(it.tile, centre.real, centre.imag, int(step.real), int(step.imag)))
    return _from_the_corner(placed)


def _from_the_corner(placed: list[Placed]) -> list[Placed]:
    left, top = min(it.x for it in placed) - 1, min(it.y for it in placed) - 1
    return [it._replace(x=it.x - left, y=it.y - top) for it in placed]
