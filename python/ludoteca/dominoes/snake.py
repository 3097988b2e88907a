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
    """A tile, its centre (x, y), and the step (across, down) from its first half to its second."""

    tile: Tile
    x: float
    y: float
    across: int
    down: int


def wind(line: list[Tile], width: float = WIDTH, inset: float = 0) -> list[Placed]:
    """Place the tiles to the right, then down for two tiles, then to the left, and so on.

    A double lies across the line, and does not count as one of the two tiles that go down.
    """
    placed: list[Placed] = []
    # The next tile starts at (x, y). The heading is 1 for right, and -1 for left.
    x, y, heading = 0.0, 1.0, 1
    tiles_to_go_down = 0
    for index, tile in enumerate(line):
        is_double = tile[0] == tile[1]
        room = width - x if heading > 0 else x - inset
        # Leave room for a double, and for the corner that may follow it.
        needed = 2 if index == len(line) - 1 else 4
        if tiles_to_go_down == 0 and not is_double and room < needed:
            x, y = x + heading / 2, y - 0.5
            tiles_to_go_down = 2

        if tiles_to_go_down == 0 and is_double:
            placed.append(Placed(tile, x + heading / 2, y, across=0, down=1))
            x += heading
        elif tiles_to_go_down == 0:
            placed.append(Placed(tile, x + heading, y, across=heading, down=0))
            x += 2 * heading
        elif is_double:
            placed.append(Placed(tile, x, y + 0.5, across=1, down=0))
            y += 1
        else:
            placed.append(Placed(tile, x, y + 1, across=0, down=1))
            y += 2
            tiles_to_go_down -= 1
            if tiles_to_go_down == 0:
                heading = -heading
                x, y = x + heading / 2, y - 0.5
    return placed


def pinwheel(line: list[Tile], spinner: Tile, arms: dict[End, list[Tile]]) -> list[Placed]:
    """Place the spinner, and then its four branches.

    Every branch turns clockwise, so each has a quarter of the picture to itself.
    """
    index = line.index(spinner)
    left = [(second, first) for first, second in reversed(line[:index])]
    right = line[index + 1 :]
    # Each branch is laid out to the right and then rotated. Multiplying a point by one of these
    # complex numbers rotates it to that branch's direction.
    branches = {-1: left, 1: right, -1j: arms["up"], 1j: arms["down"]}
    placed = [Placed(spinner, 0, 0, across=0, down=1)]
    for rotation, tiles in branches.items():
        # The spinner stands upright, so its top and bottom are further from its centre.
        edge = 1 if rotation.imag else 0.5
        for tile, x, y, across, down in wind(tiles, _ARM_WIDTH, _ARM_INSET):
            centre = complex(edge + x, y - 1) * rotation
            step = complex(across, down) * rotation
            placed.append(Placed(tile, centre.real, centre.imag, int(step.real), int(step.imag)))
    return _moved_to_top_left(placed)


def _moved_to_top_left(placed: list[Placed]) -> list[Placed]:
    left = min(place.x for place in placed) - 1
    top = min(place.y for place in placed) - 1
    return [place._replace(x=place.x - left, y=place.y - top) for place in placed]
