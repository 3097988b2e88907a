"""The shapes that pictures share: the pips of a die or of half a domino, and parts of emblems."""

from ludoteca.ui.markup import Markup, tag

_CORNERS = [(-1, -1), (1, 1), (1, -1), (-1, 1)]
_SIX = [*_CORNERS, (-1, 0), (1, 0)]
_EIGHT = [*_SIX, (0, -1), (0, 1)]
# For each number, where its pips are: in steps across and down from the centre.
PIPS = [
    [],
    [(0, 0)],
    _CORNERS[:2],
    [*_CORNERS[:2], (0, 0)],
    _CORNERS,
    [*_CORNERS, (0, 0)],
    _SIX,
    [*_SIX, (0, 0)],
    _EIGHT,
    [*_EIGHT, (0, 0)],
]
# Tiles and dice are ivory on any page, so their ink is fixed too.
INK = "#2b2b2b"
IVORY = "#fdfaf1"
RED = "#c92a2a"


def body(x: float, y: float, width: float, height: float, fill: str = IVORY) -> Markup:
    """Draw the body of a tile or a die, with its centre at (x, y)."""
    return tag(
        "rect",
        x=f"{x - width / 2 + 0.5:g}",
        y=f"{y - height / 2 + 0.5:g}",
        width=f"{width - 1:g}",
        height=f"{height - 1:g}",
        rx=3,
        fill=fill,
        stroke="#777",
    )


def face(number: int, x: float, y: float, size: float, colour: str = INK) -> Markup:
    """Draw the pips of one face, with its centre at (x, y)."""
    step, radius = size / 4, f"{size / 11:.1f}"
    dots = (
        tag("circle", cx=f"{x + across * step:g}", cy=f"{y + down * step:g}", r=radius)
        for across, down in PIPS[number]
    )
    return tag("g", *dots, fill=colour)


def turned(degrees: int, *shapes: Markup) -> Markup:
    """Return the shapes of an emblem, turned about the centre of its square of 96 by 96."""
    return tag("g", *shapes, transform=f"rotate({degrees} 48 48)")


def stroke(path: str, colour: str, width: int) -> Markup:
    """Draw an SVG path as a line with round ends."""
    return tag(
        "path", d=path, fill="none", stroke=colour, stroke_width=width, stroke_linecap="round"
    )
