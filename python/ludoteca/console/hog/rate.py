"""`ludoteca hog rate`: how good a file's final_strategy is, exactly."""

from dataclasses import dataclass
from pathlib import Path

from ludoteca import hog
from ludoteca.console.arguments import Command
from ludoteca.console.hog.options import GameOptions, add_game_options
from ludoteca.console.hog.strategy_file import load_strategy
from ludoteca.console.terminal import Terminal

_WORST_POSITIONS = 5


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
    """Print its win rates and its worst positions."""
    goal, bonus = options.goal, options.bonus_rule
    best = hog.optimal(goal=goal, bonus=bonus)
    strategy = load_strategy(Path(options.path), goal, terminal.words)
    number = terminal.words.format_field
    opponents = {"always_roll(6)": hog.Strategy(6, goal), terminal.words("optimal_play"): best}
    rows = (
        [
            name,
            *(number(rate, ".4%") for rate in hog.win_rate(strategy, it, goal=goal, bonus=bonus)),
        ]
        for name, it in opponents.items()
    )
    terminal.say("rate_title", style="bold")
    terminal.table(["Against", "First", "Second", "Mean"], rows)
    terminal.show()
    mistakes = best.mistakes(strategy)[:_WORST_POSITIONS]
    terminal.say("rate_mistakes" if mistakes else "rate_perfect", style="bold")
    if mistakes:
        cells = ([*map(str, mistake[:4]), number(mistake.loss, ".2%")] for mistake in mistakes)
        terminal.table(["Score", "Opponent", "Rolls", "Best", "Loses"], cells, left=0)
