"""A Hog strategy as a heat map."""

from collections import defaultdict
from itertools import groupby

from ludoteca._core import Strategy
from ludoteca.display.markup import Markup, label, svg, tag

_LEFT, _TOP, _SIZE = 52, 22, 300
_MOST_CELLS_ACROSS = 150
# Rolling no dice is another kind of move, so it stands apart from the scale for 1 to 10.
_COLOURS = [
    *["#e8833a", "#f2fbc4", "#cfecb3", "#97d6b9", "#5dc0c0", "#31a5c2"],
    *["#1e80b8", "#225aa5", "#243a94", "#4b2186", "#2d0f4e"],
]


def html(strategy: Strategy) -> str:
    """The player's score runs across and the opponent's up."""
    description = (
        f"Heat map of how many dice a Hog strategy rolls, for each pair of scores below "
        f"{strategy.goal}. It opens by rolling {strategy(0, 0)}."
    )
    shapes = [_cells(strategy), *_axes(strategy.goal), *_legend()]
    return svg(_LEFT + _SIZE + 58, _TOP + _SIZE + 44, description, *shapes)


def _cells(strategy: Strategy) -> Markup:
    """One path for each number of dice. A large table is sampled, to keep the notebook small."""
    across = min(strategy.goal, _MOST_CELLS_ACROSS)
    scores = [cell * strategy.goal // across for cell in range(across)]
    runs = defaultdict(list)
    for y, opponent_score in enumerate(reversed(scores)):
        x = 0
        for dice, run in groupby(strategy(score, opponent_score) for score in scores):
            length = len(list(run))
            runs[dice].append(f"M{x} {y}h{length}v1h-{length}z")
            x += length
    paths = (tag("path", d="".join(runs[dice]), fill=_COLOURS[dice]) for dice in sorted(runs))
    placing = f"translate({_LEFT} {_TOP}) scale({_SIZE / across:g})"
    return tag("g", *paths, transform=placing, shape_rendering="crispEdges")


def _axes(goal: int) -> list[Markup]:
    bottom, middle = _TOP + _SIZE, _SIZE / 2
    shapes = [
        tag("rect", x=_LEFT, y=_TOP, width=_SIZE, height=_SIZE, fill="none", stroke="currentColor"),
        label(_LEFT + middle, bottom + 38, "Player's score", text_anchor="middle"),
        label(
            -_TOP - middle, 13, "Opponent's score", text_anchor="middle", transform="rotate(-90)"
        ),
    ]
    for score in sorted({goal * fifth // 5 for fifth in range(6)}):
        x, y = _LEFT + _SIZE * score / goal, bottom - _SIZE * score / goal
        shapes += [
            tag("path", d=f"M{x:g} {bottom}v4M{_LEFT} {y:g}h-4", stroke="currentColor"),
            label(x, bottom + 18, score, text_anchor="middle", font_size=12),
            label(_LEFT - 7, y + 4, score, text_anchor="end", font_size=12),
        ]
    return shapes


def _legend() -> list[Markup]:
    x, step = _LEFT + _SIZE + 16, _SIZE / len(_COLOURS)
    shapes = [label(x, _TOP - 8, "Dice")]
    for dice, colour in enumerate(_COLOURS):
        y = _TOP + _SIZE - (dice + 1) * step
        shapes += [
            tag(
                "rect",
                x=x,
                y=f"{y:.1f}",
                width=16,
                height=f"{step:.1f}",
                fill=colour,
                stroke="#888",
            ),
            label(x + 22, y + step / 2 + 4, dice, font_size=12),
        ]
    return shapes
