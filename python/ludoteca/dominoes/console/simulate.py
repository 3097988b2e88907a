"""`ludoteca dominoes simulate`: many games between bots."""

from collections.abc import Sequence
from dataclasses import dataclass

from ludoteca.dominoes import simulate
from ludoteca.dominoes.console.options import (
    BOT_NAMES,
    DominoOptions,
    add_domino_options,
    bot_named,
)
from ludoteca.ui.commands import Command
from ludoteca.ui.terminal import Terminal


@dataclass(frozen=True, kw_only=True)
class Options(DominoOptions):
    """The options of `ludoteca dominoes simulate`."""

    bots: Sequence[str]
    games: int = 10_000
    threads: int | None = None


def add_options(command: Command) -> None:
    """Add an argument for each field of Options."""
    command.add("bots", "help_bots", nargs="+", type=bot_named, choices=BOT_NAMES, metavar="BOT")
    command.add("--games", "help_games", type=int, metavar="N")
    command.add("--threads", "help_threads", type=int, metavar="N")
    add_domino_options(command, game_help="help_named_rules", target_help="help_simulated_target")


def run(terminal: Terminal, options: Options) -> None:
    """Play the games, and print how each seat's bot did."""
    rules, target = options.rules(), options.target
    bots = list(options.bots)
    if rules.teams and len(bots) == 2:
        # Each bot is its own partner.
        bots = bots + bots
    summary = simulate(
        bots, options.games, seed=options.seed, rules=rules, target=target, threads=options.threads
    )
    words, games = terminal.words, summary.games
    rows = [
        [
            str(record["seat"]),
            record["bot"],
            words.format_field(record["wins"], ","),
            words.format_field(record["share"], ".2%"),
            words("interval", low=record["low"], high=record["high"]),
        ]
        for record in summary.to_records()
    ]
    deals = summary.deals or games
    title = "simulate_title" if target is None else "simulate_matches_title"
    terminal.say(title, style="bold", games=games, seed=summary.seed, target=target, deals=deals)
    terminal.table(["Seat", "Bot", "Wins", "Share", "Interval"], rows, left=2)
    terminal.say(
        "simulate_endings" if target is None else "simulate_matches_endings",
        blocked=summary.blocked / deals,
        ties=summary.ties / games,
        starter=summary.starter_wins / games,
    )
    low, high = summary.starter_interval
    terminal.say("starter_interval", low=low, high=high)
