"""Dominoes for reinforcement learning. It needs the `rl` extra: PettingZoo and Gymnasium.

Both environments observe {"observation", "action_mask"}, built from a seat's View alone, and reward
+1, 0 or -1 at the end. With T tiles in sorted order, N numbers, and E ends (4 with a spinner, else
2), an action is tile * E + end, and an observation holds:

    T      the hand
    E * N  the number at each end
    1      the boneyard's size
    and for each seat, starting with one's own and going round:
    T      the tiles that it played
    N      the numbers at the ends when it last drew, and at each pass since
    2      its hand's size, and its side's points during play, in fives
"""

import copy
from collections.abc import Iterable
from itertools import islice
from typing import Any, ClassVar, Self, TypeAlias

from ludoteca._core import Bot, DominoGame, Encoding, Rules, Tables, View
from ludoteca.errors import OptionError
from ludoteca.values import Move
from ludoteca.words import Words

try:
    import gymnasium
    import numpy as np
    from gymnasium import spaces
    from gymnasium.vector.utils import batch_space
    from numpy.typing import NDArray
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper
except ImportError as error:
    raise ImportError(Words("en")("needs_rl_extra", module=error.name)) from error

__all__ = ["VectorEnv", "env", "move", "observe"]

Observation: TypeAlias = dict[str, NDArray[np.int8]]

_DEFAULT_RULES = Rules()


def observe(view: View) -> Observation:
    """Return the observation that either environment would give for this view.

    Use it with move() to turn a trained policy into a bot.
    """
    encoding = _encoding_of(view)
    numbers = np.frombuffer(encoding.observe(view), np.int8)
    size = encoding.observation_size
    return {"observation": numbers[:size], "action_mask": numbers[size:]}


def move(view: View, action: int) -> Move:
    """Return the Move that an action stands for. Raise RuleError if the move is not legal."""
    return _encoding_of(view).legal_move(view, action)


def _encoding_of(view: View) -> Encoding:
    if not isinstance(view, View):
        raise TypeError(f"expected a View, not {type(view).__name__}")
    return Encoding(len(view.hand_sizes), view.rules)


def _observation_space(encoding: Encoding) -> spaces.Dict:
    observation = spaces.Box(0, np.iinfo(np.int8).max, (encoding.observation_size,), np.int8)
    mask = spaces.Box(0, 1, (encoding.actions,), np.int8)
    return spaces.Dict({"observation": observation, "action_mask": mask})


def _row(values: Any, what: str) -> NDArray[Any]:
    """Return the values as an array of one row, with a value for each game."""
    row = np.asarray(values)
    if row.ndim == 0:
        raise TypeError(f"expected a list or an array as {what}, not {type(values).__name__}")
    if row.ndim > 1:
        raise OptionError("not_one_row", option=what, shape=row.shape)
    return row


def _draw_seed(random: np.random.Generator) -> int:
    return int(random.integers(2**64, dtype=np.uint64))


def env(players: int = 2, *, rules: Rules = _DEFAULT_RULES, render_mode: str | None = None) -> Any:
    """Return a PettingZoo AEC environment for one game. Its DominoGame is `unwrapped.game`.

    Draws and passes are forced, so a seat is selected only when it can play. `render_mode` may be
    "ansi".
    """
    return OrderEnforcingWrapper(_OneGame(players, rules, render_mode))


class _OneGame(AECEnv):  # type: ignore[misc]
    """One game with an agent in each seat. PettingZoo's AECEnv describes the methods."""

    metadata: ClassVar = {"name": "ludoteca_dominoes_v0", "render_modes": ["ansi"]}

    def __init__(self, players: int, rules: Rules, render_mode: str | None) -> None:
        super().__init__()
        modes = self.metadata["render_modes"]
        if render_mode is not None and render_mode not in modes:
            raise OptionError(
                "unknown_option", option="render_mode", value=render_mode, choices=modes
            )
        encoding = Encoding(players, rules)
        self.game = DominoGame(players, rules=rules)
        self.render_mode = render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self.observation_spaces = {
            agent: _observation_space(encoding) for agent in self.possible_agents
        }
        self.action_spaces: dict[str, Any] = {
            agent: spaces.Discrete(encoding.actions) for agent in self.possible_agents
        }
        self._random = np.random.default_rng()

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is None:
            seed = _draw_seed(self._random)
        self.game = DominoGame(self.game.players, seed=seed, rules=self.game.rules)
        self._random = np.random.default_rng(seed)
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict(self.rewards)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict(self.terminations)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[self.game.starter]

    def observe(self, agent: str) -> Observation:
        return observe(self.game.view(self.possible_agents.index(agent)))

    def step(self, action: Any) -> None:
        if self.game.is_over:
            self._was_dead_step(action)
            return
        self.game.play(move(self.game.view(), action))
        seat = self.game.current_player
        if seat is not None:
            self.agent_selection = self.agents[seat]
        else:
            self.rewards = dict(zip(self.agents, Encoding.rewards(self.game), strict=True))
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()

    def render(self) -> str:
        return str(self.game)

    def close(self) -> None:
        pass


class VectorEnv(gymnasium.vector.VectorEnv[Any, Any, Any]):
    """A Gymnasium environment that plays `count` games at once, up to 100,000.

    You have seat 0, and the built-in bots in `opponents` have the other seats. The games run in
    Rust, without the GIL. When a game ends, the next `step` deals a new one and ignores the action
    that you gave for it, as in Gymnasium's next-step mode. An illegal action raises RuleError, and
    changes no game. A copy or a pickle goes on as the original would.

    >>> games = VectorEnv(4, opponents=["random"])
    >>> seen, _ = games.reset(seed=1)
    >>> seen, rewards, ended, _, _ = games.step(seen["action_mask"].argmax(axis=1))
    >>> seen["observation"].shape, seen["action_mask"].shape
    ((4, 117), (4, 56))
    """

    def __init__(
        self,
        count: int,
        *,
        opponents: Iterable[str | Bot] = ("random",),
        rules: Rules = _DEFAULT_RULES,
    ) -> None:
        if isinstance(opponents, str):
            raise TypeError("expected a list with a bot for each other seat, not str")
        bots = list(islice(opponents, 100))
        self._tables = Tables(count, bots, rules)
        self._opponents, self._rules = bots, rules
        encoding = Encoding(len(bots) + 1, rules)
        self.num_envs = self._tables.count
        self.metadata = {"autoreset_mode": gymnasium.vector.AutoresetMode.NEXT_STEP}
        self.single_observation_space = _observation_space(encoding)
        self.single_action_space = spaces.Discrete(encoding.actions)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self._observation_size = encoding.observation_size
        self._action_count = encoding.actions

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Deal every game again, and return the observations and an empty dict of infos.

        With `options={"reset_mask": mask}`, only the games whose bool in `mask` is True are dealt
        again. The first reset deals them all.
        """
        mask = _row((options or {}).get("reset_mask", [True] * self.num_envs), "reset_mask")
        if mask.dtype != bool:
            raise TypeError(f"expected bools in reset_mask, not {mask.dtype}")
        self._tables.check_length("reset_mask", len(mask))
        super().reset(seed=seed)
        dealt = self._tables.reset(_draw_seed(self.np_random), mask.tolist())
        observations, _, _ = self._unpack(dealt)
        return observations, {}

    def step(self, actions: Any) -> tuple[Observation, Any, Any, Any, dict[str, Any]]:
        """Play one action in each game. Return (observations, rewards, ended, truncated, infos).

        No game is ever truncated, and `infos` is empty.
        """
        numbers = _row(actions, "actions").astype(np.int64, casting="same_kind", copy=False)
        observations, rewards, ended = self._unpack(self._tables.step(numbers))
        truncated = np.zeros(self.num_envs, bool)
        return observations, rewards.astype(np.float32), ended.view(bool), truncated, {}

    def __copy__(self) -> Self:
        # A shallow copy would share the source of later deals.
        return copy.deepcopy(self)

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_tables": self._tables.save()}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._tables = Tables(self.num_envs, self._opponents, self._rules)
        self._tables.restore(state["_tables"])

    def _unpack(self, buffer: bytearray) -> tuple[Observation, NDArray[np.int8], NDArray[np.int8]]:
        """Split the engine's buffer into the observations, the rewards and which games ended.

        It holds all the observations, then all the masks, then the rewards, then the endings.
        """
        numbers, count = np.frombuffer(buffer, np.int8), self.num_envs
        masks_start = count * self._observation_size
        rewards_start = masks_start + count * self._action_count
        observations = {
            "observation": numbers[:masks_start].reshape(count, -1),
            "action_mask": numbers[masks_start:rewards_start].reshape(count, -1),
        }
        rewards, ended = numbers[rewards_start:].reshape(2, count)
        return observations, rewards, ended
