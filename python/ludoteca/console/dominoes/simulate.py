"""`ludoteca dominoes simulate`: many games between bots."""

from collections.abc import Sequence
from dataclasses import dataclass

from ludoteca.console.arguments import Command
from ludoteca.console.dominoes.options import GameOptions, add_game_options
from ludoteca.console.dominoes.seats import BOT_NAMES, bot_named
from ludoteca.console.terminal import EntryError, Terminal
from ludoteca.dominoes import simulate


@dataclass(frozen=True, kw_only=True)
class Options(GameOptions):
    """The options of `ludoteca dominoes simulate`."""

    bots: Sequence[str]
    players: int | None = None
    games: int = 10_000
    threads: int | None = None


def register(dominoes: Command) -> None:
    """Add the command."""
    command = dominoes.subcommand("simulate", Options, run)
    command.add("bots", nargs="+", type=bot_named, choices=BOT_NAMES, metavar="BOT")
    command.add("--players", "simulated_players", type=int, metavar="N")
    command.add("--games", type=int, metavar="N")
    command.add("--threads", type=int, metavar="N")
    add_game_options(command, game_help="named_rules", target_help="simulated_target")


def run(terminal: Terminal, options: Options) -> None:
    """Play the games, and print how each seat's bot did."""
    rules, target = options.rules(), options.target
    bots = list(options.bots)
    if rules.teams and len(bots) == 2:
        # Each bot is its own partner.
        bots = bots + bots
    if options.players not in (None, len(bots)):
        raise EntryError("players_and_bots", seats=len(bots), players=options.players)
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
