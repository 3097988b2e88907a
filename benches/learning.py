"""The vector environment, beside OpenSpiel's partnership dominoes and beside `simulate`."""

import random
from collections.abc import Callable, Iterator
from functools import partial

import numpy as np
import pyspiel
from open_spiel.python.games import team_dominoes  # noqa: F401 (importing registers the game)
from open_spiel.python.observation import make_observation

from benches.timing import compare, ratio_heading
from ludoteca.dominoes import Rules, rl, simulate

RULES = Rules(teams=True)
TABLES, STEPS, ROUNDS, PEER_GAMES, SIMULATED_GAMES = 1024, 1000, 7, 100, 200_000


def dealt() -> tuple[rl.VectorEnv, rl.Observation]:
    games = rl.VectorEnv(TABLES, opponents=["random"] * 3, rules=RULES)
    return games, games.reset(seed=1)[0]


def record() -> tuple[list[np.ndarray], int, int]:
    """Random legal actions, how many of them lay a tile, and how many games they finish."""
    (games, seen), chance = dealt(), np.random.default_rng(1)
    actions, plays, finished = [], 0, 0
    for _ in range(STEPS):
        mask = seen["action_mask"]
        actions.append((mask * (1 + chance.random(mask.shape))).argmax(axis=1))
        seen, _, ended, _, _ = games.step(actions[-1])
        plays += int(mask.any(axis=1).sum())
        finished += int(ended.sum())
    return actions, plays, finished


def replayer(actions: list[np.ndarray]) -> Callable[[], None]:
    """Each round's environment is made beforehand, so that only `step` is timed."""
    waiting: Iterator[rl.VectorEnv] = iter([dealt()[0] for _ in range(ROUNDS)])

    def replay() -> None:
        games = next(waiting)
        for row in actions:
            games.step(row)

    return replay


def peer_steps() -> int:
    """Seat 0 is the learner: only it is shown an observation and a mask, and only its plays
    count."""
    game, chance, steps = pyspiel.load_game("python_team_dominoes"), random.Random(1), 0
    observation = make_observation(game)
    for _ in range(PEER_GAMES):
        state = game.new_initial_state()
        while not state.is_terminal():
            if state.current_player() == 0:
                observation.set_from(state, 0)
                state.legal_actions_mask()
                steps += 1
            state.apply_action(chance.choice(state.legal_actions()))
    return steps


def run() -> None:
    actions, plays, finished = record()
    simulated = partial(
        simulate, ["random"] * 4, SIMULATED_GAMES, seed=1, rules=RULES, threads=1, progress=False
    )
    ratio_heading()
    for work, beside, theirs, units in [
        ("A learner's step in `rl.VectorEnv`", "OpenSpiel", peer_steps, (plays, peer_steps())),
        ("A game in `rl.VectorEnv`", "`simulate`", simulated, (finished, SIMULATED_GAMES)),
    ]:
        compare(work, beside, replayer(actions), theirs, agree=None, rounds=ROUNDS, units=units)
