"""How often the expert wins, and how long it thinks."""

import time
from itertools import product

from benches.timing import duration, heading, row
from ludoteca.dominoes import Bot, DominoGame, Match, Rules, Summary, simulate

GAMES = 3000
# The players, and how many matches.
NAMED = {"pernambucano": (4, 1000), "all_fives": (2, 200), "cuban": (4, 500)}
# Not the seed on which the expert was tuned.
SEED = 2026


def thinking(bots: list[str], rules: Rules) -> tuple[float, float]:
    """Mean processor seconds for all the expert's moves, and for those in which it has a choice."""
    moves = []
    for seed in range(40):
        game, seats = (
            DominoGame(len(bots), seed=seed, rules=rules),
            [Bot(it, seed=seed) for it in bots],
        )
        while (seat := game.current_player) is not None:
            view, started = game.view(), time.process_time()
            game.play(seats[seat](view))
            if bots[seat] == "expert":
                moves.append((time.process_time() - started, len(view.legal_moves()) > 1))
    choices = [seconds for seconds, has_choice in moves if has_choice]
    return sum(seconds for seconds, _ in moves) / len(moves), sum(choices) / len(choices)


def matches() -> None:
    heading("Match", "Against", "Matches", "Share of wins", "95% interval", "A move", "A choice")
    for (name, (players, count)), opponent in product(NAMED.items(), ("random", "greedy")):
        bots, rules = ["expert", opponent] * (players // 2), Rules.named(name)
        summary = simulate(
            bots, count, seed=SEED, rules=rules, target=Match(players, rules=rules).target
        )
        row(
            f"`{name}`",
            f"`{opponent}`",
            f"{count:,}",
            *wins(summary),
            *map(duration, thinking(bots, rules)),
        )


def wins(summary: Summary) -> tuple[str, str]:
    return f"{summary.shares[0]:.1%}", "{:.1%} to {:.1%}".format(*summary.intervals[0])


def run() -> None:
    heading("Game", "Against", "Share of wins", "95% interval", "A move", "A choice")
    for players, opponent in product((2, 4), ("random", "doubles_first")):
        bots, rules = ["expert", opponent] * (players // 2), Rules(teams=players == 4)
        summary = simulate(bots, GAMES, seed=SEED, rules=rules)

        row(
            "Partnerships" if rules.teams else "Two players",
            f"`{opponent}`",
            *wins(summary),
            *map(duration, thinking(bots, rules)),
        )
