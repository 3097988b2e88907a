"""Where a Hog strategy gives its chance away, as a heat map."""

from bisect import bisect_right

from ludoteca.display import heatmap, tables
from ludoteca.display.markup import Markup, tag
from ludoteca.messages import Words

# Less than this is rounding, between choices that are as good as each other.
LEAST_COST = 1e-12

_TOP_ROWS = 10
_FORMATS = {"reach": ".3%", "cost": ".4%"}
# Costs span many powers of ten, so each step is a share of the costliest cell.
_SHARES = [0.001, 0.003, 0.01, 0.03, 0.1, 0.3]
_COLOURS = ["#8881", "#fdeeb3", "#fbd07a", "#f7a24b", "#e96a32", "#c43424", "#7d1020"]


def costs(goal: int, records: tables.Records, across: int, up: int) -> list[list[float]]:
    """The costs added up in a grid, from the bottom row."""
    grid = [[0.0] * across for _ in range(up)]
    for row in records:
        grid[row["opponent_score"] * up // goal][row["score"] * across // goal] += row["cost"]
    return grid


def html(goal: int, records: tables.Records) -> str:
    """The map, above the first of the records, which come costliest first."""
    total = sum(row["cost"] for row in records)
    caption = Words()("caption_costliest", total=total)
    table = Markup(tables.html(caption, records[:_TOP_ROWS], _FORMATS))
    return tag("div", _map(goal, records), table) if total > LEAST_COST else table


def _map(goal: int, records: tables.Records) -> Markup:
    across = min(goal, heatmap.MOST_CELLS_ACROSS)
    grid = costs(goal, records, across, across)
    most = max(map(max, grid))
    floors = [share * most for share in _SHARES]
    cells = [[bisect_right(floors, cost) for cost in row] for row in grid]
    words = Words()
    names = [words("picture_less"), *(f"≥ {words.format_field(100 * it, '.2g')}%" for it in floors)]
    description = words("picture_advice", goal=goal, **records[0])
    scale = dict(zip(names, _COLOURS, strict=True))
    return heatmap.draw(goal, cells, scale, words("picture_cost"), description, legend_width=118)
