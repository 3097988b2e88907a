"""Pictures of Hog: a game, and heat maps of a strategy and of its mistakes.

In a heat map, the player's score goes across, and the opponent's goes up.
"""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import groupby

from ludoteca._core import HogGame, Strategy
from ludoteca.ui import tables
from ludoteca.ui.markup import Markup, label, svg, tag
from ludoteca.ui.pips import INK, RED, body, face, turned
from ludoteca.values import Turn
from ludoteca.words import Words

# The picture of a game. Its lengths are in pixels.
_GAME_WIDTH = 380
_BARS_HEIGHT = 62
_BAR = 240
_DIE = 34
_SEAT_COLOURS = ["#3b82d6", "#e08a1e"]

_MOST_CELLS_ACROSS = 150

# Where the square of a heat map lies, and its side, in pixels.
_LEFT, _TOP, _SIZE = 52, 22, 300

# Rolling no dice is another kind of move, so it stands apart from the scale for 1 to 10.
_DICE_COLOURS = [
    *["#e8833a", "#f2fbc4", "#cfecb3", "#97d6b9", "#5dc0c0", "#31a5c2"],
    *["#1e80b8", "#225aa5", "#243a94", "#4b2186", "#2d0f4e"],
]

# A smaller cost is only a rounding error between two equally good choices.
LEAST_COST = 1e-12

# The table under a map of mistakes has so many rows.
_TOP_ROWS = 10
_FORMATS = {"reach": ".3%", "cost": ".4%"}
# Costs span many powers of ten, so each step is a share of the costliest cell.
_SHARES = [0.001, 0.003, 0.01, 0.03, 0.1, 0.3]
_COST_COLOURS = ["#8881", "#fdeeb3", "#fbd07a", "#f7a24b", "#e96a32", "#c43424", "#7d1020"]


def rule_name(rule: str) -> str:
    """Return a rule's name as players write it: "Sus Fuss" for "sus_fuss"."""
    return rule.replace("_", " ").title()


def describe_turn(turn: Turn, words: Words) -> list[str]:
    """Return a sentence about the turn's points, and another if the bonus rule added to them."""
    # The bonus rule comes last. Before it is Sow Sad, the rule for no dice, or nothing.
    scoring_rules = turn.rules[:-1] if turn.bonus else turn.rules
    if not turn.dice:
        lines = [words("hog_zero_dice", rule=rule_name(scoring_rules[0]), points=turn.points)]
    elif "sow_sad" in scoring_rules:
        lines = [words("hog_sow_sad", points=turn.points)]
    else:
        lines = [words("hog_sum", points=turn.points)]
    if turn.bonus:
        rule, before = rule_name(turn.rules[-1]), turn.total - turn.bonus
        lines.append(words("hog_bonus", rule=rule, before=before, total=turn.total))
    return lines


def game_html(game: HogGame) -> str:
    """Return a picture with a bar for each score, and the dice of the last turn."""
    words = Words()
    shapes = _bar(game, 0, words) + _bar(game, 1, words)
    description = words("picture_hog", scores=game.scores)
    lines, y = [], _BARS_HEIGHT
    if game.history:
        turn = game.history[-1]
        if turn.dice:
            shapes += _dice(turn.dice, y + _DIE / 2)
            y += _DIE + 4
        lines = describe_turn(turn, words)
        lines[0] = f"{words('picture_seat', seat=turn.player)}: {lines[0]}"
        description += " " + words("picture_last_dice", dice=turn.dice)
    if game.is_over:
        lines.append(words("picture_hog_wins", seat=game.winner, goal=game.goal))
    else:
        lines.append(words("picture_hog_next", seat=game.current_player, goal=game.goal))
    shapes += [label(0, y + 16 + 20 * row, line) for row, line in enumerate(lines)]
    width = max(_GAME_WIDTH, 7.5 * max(map(len, lines)))
    return svg(width, y + 4 + 20 * len(lines), " ".join([description, *lines]), *shapes)


def _dice(numbers: list[int], y: float) -> list[Markup]:
    """Draw the dice in a row, with their centres at height `y`. A die that shows 1 is red."""
    shapes = []
    for index, number in enumerate(numbers):
        x = 1 + index * (_DIE + 3) + _DIE / 2
        colour = RED if number == 1 else INK
        shapes += [body(x, y, _DIE, _DIE), face(number, x, y, _DIE, colour)]
    return shapes


def _bar(game: HogGame, seat: int, words: Words) -> list[Markup]:
    name = words("picture_seat", seat=seat)
    x = 4 + 8 * len(name)
    score, y = game.scores[seat], 4 + 28 * seat
    filled = f"{_BAR * min(1, score / game.goal):.1f}"
    return [
        label(0, y + 15, name),
        tag("rect", x=x, y=y, width=_BAR, height=20, rx=4, opacity=0.12),
        tag("rect", x=x, y=y, width=filled, height=20, rx=4, fill=_SEAT_COLOURS[seat]),
        label(x + _BAR + 10, y + 16, score, font_size=17, font_weight=600),
    ]


def _heat_map(
    goal: int,
    cells: Sequence[Sequence[int]],
    scale: Mapping[str, str],
    title: str,
    description: str,
    legend_width: int,
) -> Markup:
    """Return a picture of the cells, with axes and a legend.

    `scale` maps each label of the legend to its colour. Each cell is an index into `scale`, and the
    first row of `cells` is the bottom one.
    """
    shapes = [_cells(cells, [*scale.values()]), *_axes(goal), *_legend(title, scale)]
    return svg(_LEFT + _SIZE + legend_width, _TOP + _SIZE + 44, description, *shapes)


def _cells(cells: Sequence[Sequence[int]], colours: list[str]) -> Markup:
    """Draw all the cells of one colour as one path, to keep the notebook small."""
    runs = defaultdict(list)
    for y, row in enumerate(reversed(cells)):
        x = 0
        for index, run in groupby(row):
            length = len(list(run))
            runs[index].append(f"M{x} {y}h{length}v1h-{length}z")
            x += length
    paths = (tag("path", d="".join(runs[index]), fill=colours[index]) for index in sorted(runs))
    transform = f"translate({_LEFT} {_TOP}) scale({_SIZE / len(cells):g})"
    return tag("g", *paths, transform=transform, shape_rendering="crispEdges")


def _axes(goal: int) -> list[Markup]:
    words = Words()
    x_title, y_title = words("picture_own_score"), words("picture_opponent_score")
    bottom, middle = _TOP + _SIZE, _SIZE / 2
    shapes = [
        tag("rect", x=_LEFT, y=_TOP, width=_SIZE, height=_SIZE, fill="none", stroke="currentColor"),
        label(_LEFT + middle, bottom + 38, x_title, text_anchor="middle"),
        label(-_TOP - middle, 13, y_title, text_anchor="middle", transform="rotate(-90)"),
    ]
    for score in sorted({goal * fifth // 5 for fifth in range(6)}):
        x, y = _LEFT + _SIZE * score / goal, bottom - _SIZE * score / goal
        shapes += [
            tag("path", d=f"M{x:g} {bottom}v4M{_LEFT} {y:g}h-4", stroke="currentColor"),
            label(x, bottom + 18, score, text_anchor="middle", font_size=12),
            label(_LEFT - 7, y + 4, score, text_anchor="end", font_size=12),
        ]
    return shapes


def _legend(title: str, scale: Mapping[str, str]) -> list[Markup]:
    x, step = _LEFT + _SIZE + 16, _SIZE / len(scale)
    shapes = [label(x, _TOP - 8, title)]
    for place, (name, colour) in enumerate(scale.items()):
        y = _TOP + _SIZE - (place + 1) * step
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
            label(x + 22, y + step / 2 + 4, name, font_size=12),
        ]
    return shapes


def strategy_html(strategy: Strategy) -> str:
    """Return a heat map of the dice that the strategy rolls. A large table is sampled."""
    words = Words()
    description = words("picture_strategy", goal=strategy.goal, dice=strategy(0, 0))
    across = min(strategy.goal, _MOST_CELLS_ACROSS)
    scores = [cell * strategy.goal // across for cell in range(across)]
    cells = [[strategy(score, opponent_score) for score in scores] for opponent_score in scores]
    scale = {str(dice): colour for dice, colour in enumerate(_DICE_COLOURS)}
    title = words("picture_dice")
    return _heat_map(strategy.goal, cells, scale, title, description, 18 + 10 * len(title))


def cost_grid(goal: int, records: tables.Records, columns: int, rows: int) -> list[list[float]]:
    """Return the costs added up in the cells of a grid. Its first row is the bottom one."""
    grid = [[0.0] * columns for _ in range(rows)]
    for record in records:
        row = record["opponent_score"] * rows // goal
        column = record["score"] * columns // goal
        grid[row][column] += record["cost"]
    return grid


def advice_html(goal: int, records: tables.Records) -> str:
    """Return the heat map above a table of the first records, which must be the costliest."""
    total = sum(record["cost"] for record in records)
    caption = Words()("caption_costliest", total=total)
    table = Markup(tables.html(caption, records[:_TOP_ROWS], _FORMATS))
    return tag("div", _cost_map(goal, records), table) if total > LEAST_COST else table


def _cost_map(goal: int, records: tables.Records) -> Markup:
    size = min(goal, _MOST_CELLS_ACROSS)
    grid = cost_grid(goal, records, size, size)
    highest_cost = max(max(row) for row in grid)
    thresholds = [share * highest_cost for share in _SHARES]
    cells = [[bisect_right(thresholds, cost) for cost in row] for row in grid]
    words = Words()
    labels = [words("picture_less")]
    labels += [f"≥ {words.format_field(100 * threshold, '.2g')}%" for threshold in thresholds]
    description = words("picture_advice", goal=goal, **records[0])
    scale = dict(zip(labels, _COST_COLOURS, strict=True))
    return _heat_map(goal, cells, scale, words("picture_cost"), description, legend_width=118)


def emblem() -> list[Markup]:
    """Return the shapes that stand for the game on the page's first screen."""
    return [
        turned(-14, body(32, 34, 38, 38), face(5, 32, 34, 38)),
        turned(14, body(66, 60, 38, 38), face(1, 66, 60, 44, RED)),
    ]
