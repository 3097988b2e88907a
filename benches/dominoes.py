"""Beside PyPI's `dominoes`, on its own game: partnerships, with no boneyard."""

import random
from functools import partial

import dominoes as peer

from benches.timing import compare, ratio_heading
from ludoteca.dominoes import DominoGame, Rules, simulate, solve

RULES = Rules(teams=True, scoring="all")
PEER_GAMES, STEPPED_GAMES, SIMULATED_GAMES = 2000, 10_000, 500_000
SOLVED_SEEDS = range(20)


def peer_games() -> None:
    for _ in range(PEER_GAMES):
        game = peer.Game.new()
        while game.result is None:
            game.make_move(*random.choice(game.valid_moves))


def stepped_games() -> None:
    for seed in range(STEPPED_GAMES):
        game = DominoGame(4, seed=seed, rules=RULES)
        while not game.is_over:
            game.play(random.choice(game.legal_moves()))


def peer_deal(seed: int) -> peer.Game:
    random.seed(seed)
    return peer.Game.new(starting_domino=peer.Domino(6, 6))


def our_deal(theirs: peer.Game) -> DominoGame:
    hands = [[(tile.first, tile.second) for tile in hand] for hand in theirs.hands]
    hands[theirs.starting_player].append((6, 6))
    game = DominoGame.from_deal(hands, starter=theirs.starting_player, rules=RULES)
    game.play((6, 6))
    return game


def peer_value(game: peer.Game) -> int:
    """The peer gives the value for seats 0 and 2, and we for the side to move."""
    game.skinny_board()
    side = -1 if game.turn % 2 else 1
    return side * int(peer.search.alphabeta(game)[1])


def simulated(threads: int, games: int = SIMULATED_GAMES) -> object:
    return simulate(["random"] * 4, games, seed=1, rules=RULES, threads=threads, progress=False)


def run() -> None:
    deals = [our_deal(peer_deal(seed)) for seed in SOLVED_SEEDS]
    ratio_heading()
    for work, ours, games in [
        ("A random game in `simulate`", lambda: simulated(1), SIMULATED_GAMES),
        ("A random game stepped from Python", stepped_games, STEPPED_GAMES),
    ]:
        compare(
            work,
            "`dominoes`",
            ours,
            peer_games,
            agree=None,
            rounds=7,
            units=(games, PEER_GAMES),
        )
    compare(
        "Solving twenty deals after 6-6",
        "`dominoes`",
        lambda: [solve(game).value for game in deals],
        lambda: [peer_value(peer_deal(seed)) for seed in SOLVED_SEEDS],
        rounds=3,
    )
    compare(
        "`simulate` of 2,000,000 games, two threads",
        "one thread",
        lambda: simulated(2, 2_000_000),
        lambda: simulated(1, 2_000_000),
        rounds=11,
    )


def variants() -> None:
    """Ours is the default game, so a ratio is what a named game costs in default ones."""
    ratio_heading()
    for name, players in [("pernambucano", 4), ("all_fives", 2), ("all_fives", 4), ("cuban", 4)]:
        games = partial(simulate, ["random"] * players, 200_000, seed=1, threads=1, progress=False)
        compare(
            f"A default game for {players}",
            f"`{name}`",
            games,
            partial(games, rules=Rules.named(name)),
            agree=None,
            units=(200_000, 200_000),
        )
