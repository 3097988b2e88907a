"""Solving Hog at goal 100. Nothing is cached between calls."""

import math
import random

from benches import hog_peers as peers
from benches.timing import compare, ratio_heading, repeated, timed
from ludoteca import hog

CALLS = 20


def random_table(seed: int) -> hog.Strategy:
    rng = random.Random(seed)
    return hog.Strategy(lambda score, opponent_score: rng.randint(0, 10))


def run() -> None:
    a, b = random_table(1), random_table(2)
    rows_a, rows_b = a.rows, b.rows
    contest = {str(seed): random_table(seed) for seed in range(100)}
    fastest = min(
        [peers.python_win_rate, peers.python_win_rate_by_outcomes],
        key=lambda peer: min(timed(lambda: peer(rows_a, rows_b))[0] for _ in range(3)),
    )
    ratio_heading()
    compare(
        "`optimal()`",
        "plain Python",
        repeated(hog.optimal, CALLS),
        peers.python_optimal,
        agree=lambda ours, theirs: ours.rows == theirs,
        rounds=15,
        units=(CALLS, 1),
    )
    compare(
        "`optimal()`",
        "NumPy",
        repeated(hog.optimal, CALLS),
        peers.numpy_optimal,
        agree=lambda ours, theirs: ours.rows == theirs.tolist(),
        rounds=15,
        units=(CALLS, 1),
    )
    compare(
        "`win_rate` of two random tables",
        "plain Python",
        repeated(lambda: hog.win_rate(a, b).mean, CALLS),
        lambda: fastest(rows_a, rows_b),
        agree=math.isclose,
        rounds=15,
        units=(CALLS, 1),
    )
    compare(
        "`tournament` of 100 tables, two threads",
        "one thread",
        lambda: hog.tournament(contest, threads=2),
        lambda: hog.tournament(contest, threads=1),
        rounds=7,
    )
