"""Solving Hog at goal 100. Nothing is cached between calls."""

import math
import random

from benches import hog_peers as peers
from benches.timing import compare, ratio_heading
from ludoteca import hog


def random_table(seed: int) -> hog.Strategy:
    rng = random.Random(seed)
    return hog.Strategy(lambda score, opponent_score: rng.randint(0, 10))


def run() -> None:
    a, b = hog.optimal(), hog.Strategy(hog.sus_strategy)
    rows_a, rows_b = a.rows, b.rows
    contest = {str(seed): random_table(seed) for seed in range(200)}
    ratio_heading()
    compare(
        "`optimal()`",
        "plain Python",
        200,
        hog.optimal,
        peers.python_optimal,
        agree=lambda ours, theirs: ours.rows == theirs,
        rounds=25,
    )
    compare(
        "`optimal()`",
        "NumPy",
        8,
        hog.optimal,
        peers.numpy_optimal,
        agree=lambda ours, theirs: ours.rows == theirs.tolist(),
        rounds=25,
    )
    compare(
        "`win_rate` of two tables",
        "plain Python",
        200,
        lambda: hog.win_rate(a, b).mean,
        lambda: peers.python_win_rate(rows_a, rows_b),
        agree=math.isclose,
        rounds=25,
    )
    compare(
        "`tournament` of 200 tables, two threads",
        "one thread",
        1.7,
        lambda: hog.tournament(contest, threads=2),
        lambda: hog.tournament(contest, threads=1),
        rounds=7,
    )
