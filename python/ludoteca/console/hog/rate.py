"""`ludoteca hog rate`: how good a file's final_strategy is, exactly."""

from collections import defaultdict
from dataclasses import dataclass
from math import ceil
from pathlib import Path

from rich.text import Text

from ludoteca import hog
from ludoteca.console.arguments import Command
from ludoteca.console.hog.options import GameOptions, add_game_options
from ludoteca.console.hog.strategy_file import load_strategy
from ludoteca.console.terminal import Terminal
from ludoteca.display.advice import LEAST_COST, costs
from ludoteca.display.tables import Records

# With these, the whole rating fits a screen of 24 rows.
_WORST_HABITS = 5
_MAP_ROWS, _MAP_COLUMNS = 10, 20
_SHADES = " .:+*#"


@dataclass(frozen=True, kw_only=True)
class Options(GameOptions):
    """The file to rate."""

    path: str


def register(parent: Command) -> None:
    """Add the command."""
    command = parent.subcommand("rate", Options, run)
    command.add("path", "strategy_file", metavar=command.words("FILE"))
    add_game_options(command)


def run(terminal: Terminal, options: Options) -> None:
    """Print its win rates, and the choices that cost it most."""
    goal, rules = options.goal, options.rules
    best = hog.optimal(**rules)
    strategy = load_strategy(Path(options.path), goal, terminal.words)
    number = terminal.words.format_field
    opponents = {"always_roll(6)": hog.Strategy(6, goal), terminal.words("optimal_play"): best}
    rows = (
        [name, *(number(rate, ".4%") for rate in hog.win_rate(strategy, it, **rules))]
        for name, it in opponents.items()
    )
    terminal.say("rate_title", style="bold")
    terminal.table(["Against", "First", "Second", "Mean"], rows)
    advice = [it._asdict() for it in hog.advice(strategy, best, **rules) if it.cost > LEAST_COST]
    if advice:
        _show_habits(terminal, advice)
        _show_map(terminal, goal, advice)
    else:
        terminal.say("rate_perfect", style="bold")


def _show_habits(terminal: Terminal, advice: Records) -> None:
    """A row for all the positions that share their dice and their best dice."""
    habits = defaultdict(list)
    for row in advice:
        habits[row["dice"], row["best_dice"]].append(row)
    rows = (
        [
            _range(group, "score"),
            _range(group, "opponent_score"),
            str(group[0]["dice"]),
            str(group[0]["best_dice"]),
            terminal.words.format_field(len(group), ","),
            terminal.words.format_field(_cost(group), ".2%"),
        ]
        for group in sorted(habits.values(), key=_cost, reverse=True)[:_WORST_HABITS]
    )
    terminal.say("rate_mistakes", style="bold", cost=_cost(advice))
    terminal.table(["Score", "Opponent", "Rolls", "Best", "Positions", "Loses"], rows, left=0)


def _cost(advice: Records) -> float:
    return float(sum(row["cost"] for row in advice))


def _range(advice: Records, column: str) -> str:
    scores = [row[column] for row in advice]
    return "-".join(map(str, sorted({min(scores), max(scores)})))


def _show_map(terminal: Terminal, goal: int, advice: Records) -> None:
    across, up = min(goal, _MAP_COLUMNS), min(goal, _MAP_ROWS)
    grid = costs(goal, advice, across, up)
    most, width = max(map(max, grid)), 2 if terminal.width > 2 * across + 5 else 1
    terminal.say("rate_map", style="bold", shades=_SHADES.strip())
    for band, row in reversed([*enumerate(grid)]):
        shades = (_SHADES[round(cost / most * (len(_SHADES) - 1))] * width for cost in row)
        line = "".join(shades).rstrip()
        terminal.show(Text.assemble(f"{ceil(band * goal / up):>3} |", (line, "red")))
    marks = (f"{ceil(band * goal / across):<{4 * width}}" for band in range(0, across, 4))
    terminal.show(f"     {''.join(marks)}".rstrip())
