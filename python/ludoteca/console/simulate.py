"""`ludoteca dominoes simulate`."""

from argparse import Namespace

from ludoteca.console.dominoes import rules_of
from ludoteca.console.terminal import Terminal
from ludoteca.dominoes import simulate


def run(terminal: Terminal, options: Namespace) -> None:
    """Print how each seat's bot did. With --teams, two bots are enough: each has a twin."""
    bots = options.bots * 2 if options.teams and len(options.bots) == 2 else options.bots
    rules = rules_of(options)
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
