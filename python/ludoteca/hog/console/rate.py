"""`ludoteca hog rate`: how good a file's final_strategy is, exactly."""

from collections import defaultdict
from dataclasses import dataclass
from math import ceil
from pathlib import Path

from rich.text import Text

from ludoteca import hog
from ludoteca.hog.console import own_strategy
from ludoteca.hog.console.options import HogOptions, add_hog_options
from ludoteca.hog.pictures import LEAST_COST, cost_grid
from ludoteca.ui.commands import Command
from ludoteca.ui.terminal import Terminal

# With these, the whole rating fits a screen of 24 rows.
_WORST_HABITS = 5
_MAP_ROWS, _MAP_COLUMNS = 10, 20
_COLUMNS_PER_LABEL = 4
_SHADES = " .:+*#"


@dataclass(frozen=True, kw_only=True)
class Options(HogOptions):
    """The options of `ludoteca hog rate`."""

    path: str


def add_options(command: Command) -> None:
    """Add an argument for each field of Options."""
    command.add("path", "help_strategy_file", metavar=command.words("FILE"))
    add_hog_options(command)


def run(terminal: Terminal, options: Options) -> None:
    """Print the strategy's win rates, and the choices that cost it most."""
    goal, rules = options.goal, options.rules
    best = hog.optimal(**rules)
    strategy = own_strategy.load(
        terminal, Path(options.path), goal, confine=not options.no_confine, rated_by=options
    )
    opponents = {"always_roll(6)": hog.Strategy(6, goal), terminal.words("optimal_play"): best}
    rows = []
    for name, opponent in opponents.items():
        rates = hog.win_rate(strategy, opponent, **rules)
        rows.append([name, *(terminal.words.format_field(rate, ".4%") for rate in rates)])
    terminal.say("rate_title", style="bold")
    terminal.table(["Against", "First", "Second", "Mean"], rows)
    advice = [row for row in hog.advice(strategy, best, **rules) if row.cost > LEAST_COST]
    if advice:
        _show_habits(terminal, advice)
        _show_map(terminal, goal, advice)
    else:
        terminal.say("rate_perfect", style="bold")


def _show_habits(terminal: Terminal, advice: list[hog.Advice]) -> None:
    """Show the costliest habits. A habit is all the positions with the same dice and best dice."""
    habits = defaultdict(list)
    for row in advice:
        habits[row.dice, row.best_dice].append(row)
    worst_habits = sorted(habits.values(), key=_total_cost, reverse=True)[:_WORST_HABITS]
    rows = [
        [
            _format_range([row.score for row in habit]),
            _format_range([row.opponent_score for row in habit]),
            str(habit[0].dice),
            str(habit[0].best_dice),
            terminal.words.format_field(len(habit), ","),
            terminal.words.format_field(_total_cost(habit), ".2%"),
        ]
        for habit in worst_habits
    ]
    terminal.say("rate_mistakes", style="bold", cost=_total_cost(advice))
    terminal.table(["Score", "Opponent", "Rolls", "Best", "Positions", "Loses"], rows, left=0)


def _total_cost(advice: list[hog.Advice]) -> float:
    return sum(row.cost for row in advice)


def _format_range(scores: list[int]) -> str:
    lowest, highest = min(scores), max(scores)
    return str(lowest) if lowest == highest else f"{lowest}-{highest}"


def _show_map(terminal: Terminal, goal: int, advice: list[hog.Advice]) -> None:
    """Draw the costs as a heat map in characters, with the opponent's score going up."""
    columns, rows = min(goal, _MAP_COLUMNS), min(goal, _MAP_ROWS)
    grid = cost_grid(goal, [row._asdict() for row in advice], columns, rows)
    highest_cost = max(max(row) for row in grid)
    cell_width = 2 if terminal.width > 2 * columns + 5 else 1
    terminal.say("rate_map", style="bold", shades=_SHADES.strip())
    for row in reversed(range(rows)):
        shades = [_SHADES[round(cost / highest_cost * (len(_SHADES) - 1))] for cost in grid[row]]
        line = "".join(shade * cell_width for shade in shades).rstrip()
        terminal.show(Text.assemble(f"{ceil(row * goal / rows):>3} |", (line, "red")))
    scores = [ceil(column * goal / columns) for column in range(0, columns, _COLUMNS_PER_LABEL)]
    axis = "".join(str(score).ljust(_COLUMNS_PER_LABEL * cell_width) for score in scores)
    terminal.show(f"     {axis}".rstrip())
