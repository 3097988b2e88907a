"""Scoring 100,000 random legal games."""

import random
from typing import Any

import numpy as np
from virtual_lanes.scoring import Scoring

from benches import bowling_peers as peers
from benches.timing import compare, ratio_heading, timed
from ludoteca import BowlingGame, bowling

GAMES = 100_000


def random_games(count: int) -> list[BowlingGame]:
    rng, games = random.Random(1), [BowlingGame() for _ in range(count)]
    for game in games:
        while not game.is_over:
            game.roll(rng.randint(0, game.pins_standing))
    return games


def ball_by_ball(game_class: Any, games: list[list[int]]) -> list[int]:
    scores = []
    for rolls in games:
        game = game_class()
        for pins in rolls:
            game.roll(pins)
        scores.append(game.score())
    return scores


def run() -> None:
    games = random_games(GAMES)
    lists = [game.rolls for game in games]
    frames = [
        [(*frame.rolls, 0)[: max(2, len(frame.rolls))] for frame in game.frames] for game in games
    ]
    array = np.array([rolls + [0] * (21 - len(rolls)) for rolls in lists], np.uint8)
    fastest = min(
        [peers.numpy_by_frames, peers.numpy_by_columns],
        key=lambda scorer: min(timed(lambda: scorer(array))[0] for _ in range(5)),
    )
    ratio_heading()
    compare(
        "`score_many` on lists",
        "plain Python, checked",
        lambda: bowling.score_many(lists),
        lambda: [peers.checked_score(rolls) for rolls in lists],
    )
    compare(
        "`score_many` on lists",
        "`virtual-lanes`, unchecked",
        lambda: bowling.score_many(lists),
        lambda: [Scoring.traditional(game) for game in frames],
    )
    compare(
        "`score_many` on a `uint8` array",
        "NumPy, unchecked",
        lambda: bowling.score_many(array),
        lambda: fastest(array),
        agree=lambda ours, theirs: ours == theirs.tolist(),
        rounds=25,
    )
    compare(
        "`BowlingGame.roll`",
        "a plain Python class, checked",
        lambda: ball_by_ball(BowlingGame, lists),
        lambda: ball_by_ball(peers.CheckedGame, lists),
    )
