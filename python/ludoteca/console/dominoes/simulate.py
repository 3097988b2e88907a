"""`ludoteca dominoes simulate`."""

from collections.abc import Sequence
from dataclasses import dataclass

from ludoteca._core import BOTS
from ludoteca.console.arguments import Command
from ludoteca.console.dominoes.options import GameOptions, add_game_options
from ludoteca.console.terminal import Terminal
from ludoteca.dominoes import simulate


@dataclass(frozen=True, kw_only=True)
class Options(GameOptions):
    """Who plays, and how many games."""

    bots: Sequence[str]
    games: int = 10_000
    threads: int | None = None


def register(dominoes: Command) -> None:
    """Add the command."""
    command = dominoes.subcommand("simulate", Options, run)
    command.add("bots", nargs="+", choices=BOTS, metavar="BOT")
    command.add("--games", type=int, metavar="N")
    command.add("--threads", type=int, metavar="N")
    add_game_options(command)


def run(terminal: Terminal, options: Options) -> None:
    """Print how each seat's bot did. With --teams, two bots are enough: each has a twin."""
    bots = [*options.bots] * 2 if options.teams and len(options.bots) == 2 else options.bots
    rules = options.rules()
    summary = simulate(bots, options.games, seed=options.seed, rules=rules, threads=options.threads)
    number, games = terminal.words.format_field, summary.games
    rows = (
        [
            str(seat["seat"]),
            seat["bot"],
            number(seat["wins"], ","),
            number(seat["share"], ".2%"),
            terminal.words("interval", low=seat["low"], high=seat["high"]),
        ]
        for seat in summary.to_records()
    )
    terminal.say("simulate_title", style="bold", games=games, seed=summary.seed)
    terminal.table(["Seat", "Bot", "Wins", "Share", "Interval"], rows, left=2)
    terminal.say(
        "simulate_endings",
        blocked=summary.blocked / games,
        ties=summary.ties / games,
        starter=summary.starter_wins / games,
    )
