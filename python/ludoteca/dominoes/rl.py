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

from collections.abc import Iterable
from itertools import islice
from typing import Any, ClassVar, TypeAlias

from ludoteca._core import Bot, DominoGame, Encoding, Rules, Tables, View
from ludoteca.messages import Words
from ludoteca.values import Move

try:
    import gymnasium
    import numpy as np
    from gymnasium import spaces
    from numpy.typing import NDArray
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper
except ImportError as error:
    raise ImportError(Words("en")("needs_rl_extra", module=error.name)) from error

__all__ = ["VectorEnv", "env", "move", "observe"]

Observation: TypeAlias = dict[str, NDArray[np.int8]]

_DEFAULT_RULES = Rules()


def observe(view: View) -> Observation:
    """What either environment would show this seat. With move(), it makes a policy into a bot."""
    encoding = Encoding(len(view.hand_sizes), view.rules)
    both, size = np.frombuffer(encoding.observe(view), np.int8), encoding.observation_size
    return {"observation": both[:size], "action_mask": both[size:]}


def move(view: View, action: int) -> Move:
    """The Move that an action stands for. Raises RuleError if the view's mask forbids it."""
    return Encoding(len(view.hand_sizes), view.rules).legal_move(view, action)


def _observation_space(encoding: Encoding) -> spaces.Dict:
    observation = spaces.Box(0, np.iinfo(np.int8).max, (encoding.observation_size,), np.int8)
    mask = spaces.Box(0, 1, (encoding.actions,), np.int8)
    return spaces.Dict({"observation": observation, "action_mask": mask})


def _seed(random: np.random.Generator) -> int:
    return int(random.integers(2**64, dtype=np.uint64))


def env(players: int = 2, *, rules: Rules = _DEFAULT_RULES, render_mode: str | None = None) -> Any:
    """A PettingZoo AEC environment of one game, whose DominoGame is `unwrapped.game`.

    Draws and passes are forced, so a seat is selected only when it can play. `render_mode` may be
    "ansi".
    """
    return OrderEnforcingWrapper(_OneGame(players, rules, render_mode))


class _OneGame(AECEnv):  # type: ignore[misc]
    metadata: ClassVar = {"name": "ludoteca_dominoes_v0", "render_modes": ["ansi"]}

    def __init__(self, players: int, rules: Rules, render_mode: str | None) -> None:
        super().__init__()
        encoding = Encoding(players, rules)
        self.game, self.render_mode = DominoGame(players, rules=rules), render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self.observation_spaces = {it: _observation_space(encoding) for it in self.possible_agents}
        self.action_spaces: dict[str, Any] = {
            it: spaces.Discrete(encoding.actions) for it in self.possible_agents
        }
        self._random = np.random.default_rng()

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        deal = _seed(self._random) if seed is None else seed
        self.game = DominoGame(self.game.players, seed=deal, rules=self.game.rules)
        self._random = np.random.default_rng(deal)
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
        if (seat := self.game.current_player) is not None:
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
    """`count` games, up to 100,000, in which the learner has seat 0 and built-in `opponents` the
    rest.

    All are stepped in Rust, without the GIL. A game that has ended ignores its next action and is
    dealt anew, as in Gymnasium's next-step mode. An illegal action raises RuleError, and changes no
    game.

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
        self._tables, encoding = Tables(count, bots, rules), Encoding(len(bots) + 1, rules)
        self.num_envs = self._tables.count
        self.metadata = {"autoreset_mode": gymnasium.vector.AutoresetMode.NEXT_STEP}
        self.single_observation_space = _observation_space(encoding)
        self.single_action_space = spaces.Discrete(encoding.actions)
        batched = gymnasium.vector.utils.batch_space
        self.observation_space = batched(self.single_observation_space, self.num_envs)
        self.action_space = batched(self.single_action_space, self.num_envs)
        self._widths = encoding.observation_size, encoding.actions

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Deal every game anew."""
        super().reset(seed=seed)
        return self._unpack(self._tables.reset(_seed(self.np_random)))[0], {}

    def step(self, actions: Any) -> tuple[Observation, Any, Any, Any, dict[str, Any]]:
        """The observations, the rewards, which games ended, that none was cut short, and no
        infos."""
        numbers = np.asarray(actions).astype(np.int64, casting="same_kind", copy=False)
        seen, (rewards, ended) = self._unpack(self._tables.step(numbers))
        return seen, rewards.astype(np.float32), ended.view(bool), np.zeros(self.num_envs, bool), {}

    def _unpack(self, frame: bytearray) -> tuple[Observation, NDArray[np.int8]]:
        numbers, count = np.frombuffer(frame, np.int8), self.num_envs
        masks, rest = count * self._widths[0], count * sum(self._widths)
        seen = {"observation": numbers[:masks], "action_mask": numbers[masks:rest]}
        return {key: it.reshape(count, -1) for key, it in seen.items()}, numbers[rest:].reshape(
            2, count
        )
