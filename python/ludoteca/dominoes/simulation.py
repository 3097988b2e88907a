"""Many games between bots, on this machine's cores or through an executor."""

import math
import os
import pickle
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent import futures
from concurrent.futures import Executor, Future
from functools import partial
from itertools import islice
from typing import Any, TypeAlias

from ludoteca._core import Bot, Rules, Simulation, View
from ludoteca.dominoes.summary import Summary
from ludoteca.errors import OptionError
from ludoteca.ui.progress import Advance, progress_bar, result_of
from ludoteca.values import Move, Tile

AnyBot: TypeAlias = str | Callable[[View], Move | Tile]
Totals: TypeAlias = dict[str, Any]

_DEFAULT_RULES = Rules()
# An executor does not say how many workers it has, so keep enough tasks out for a large cluster.
_TASKS_IN_FLIGHT = 256
_TASKS_PER_CORE = 8
# A job is the number of games that the engine plays in a few milliseconds.
_JOBS_PER_TASK = 128


def simulate(
    bots: Iterable[AnyBot],
    games: int,
    *,
    seed: int | None = None,
    rules: Rules = _DEFAULT_RULES,
    target: int | None = None,
    threads: int | None = None,
    executor: Executor | None = None,
    progress: bool | None = None,
    detail: bool = False,
) -> Summary:
    """Play `games` games, with one of `bots` in each seat, and return their Summary.

    With `detail`, the summary keeps a row for each of up to 2,000,000 games, ready for pandas.

    A bot is a name, a Bot, or a function from a View to a Move. The result depends only on `seed`,
    from which the built-in bots draw too, and never on how the work is split. With a `target`, each
    of `games` is a whole match.

    Built-in bots run on all cores, or on `threads`. A function holds the GIL: give a process pool
    or any other `executor` to share its work. An error that it raises comes back with the game in
    `error.game`. A long run shows a bar in a terminal or notebook, unless `progress` is False.

    >>> simulate(["doubles_first", "random"], 10_000, seed=1).shares[0] > 0.5
    True
    """
    if isinstance(bots, str):
        raise TypeError("expected a list with a bot for each seat, not str")
    if executor is not None and not hasattr(executor, "submit"):
        raise TypeError(f"expected a concurrent.futures executor, not {type(executor).__name__}")
    if detail and target is not None:
        raise OptionError("detail_of_matches")
    # An endless iterator is cut short, and is then refused for having too many seats.
    bots = list(islice(bots, 100))
    simulation = Simulation(bots, games, seed, rules, target, threads, detail)
    with progress_bar(simulation.games, progress) as advance:
        if executor is None:
            totals = simulation.play(0, simulation.games, advance)
        else:
            options = (simulation.seed, rules, target, threads or 1, detail)
            task = partial(_play_part, _ready_to_send(bots, executor), options)
            totals = _run_tasks(executor, task, _split(simulation), advance)
    # The engine counts shares in whole numbers, so that they add up exactly.
    totals["shares"] = [
        share / simulation.WHOLE_SHARE / simulation.games for share in totals["shares"]
    ]
    names = [_name_of(bot) for bot in bots]
    return Summary(names, rules, simulation.seed, target=target, **totals)


def _name_of(bot: AnyBot) -> str:
    if isinstance(bot, str):
        return bot
    if isinstance(bot, Bot):
        return bot.name
    return getattr(bot, "__name__", repr(bot))


def _split(simulation: Simulation) -> Iterator[range]:
    """Split the games into parts: long enough to be worth sending, but enough for every worker."""
    games = simulation.games
    even_size = math.ceil(games / (_TASKS_PER_CORE * (os.cpu_count() or 1)))
    size = min(even_size, _JOBS_PER_TASK * simulation.games_per_job)
    for start in range(0, games, size):
        yield range(start, min(start + size, games))


class _PickledBot:
    """A bot on its way to another process.

    A process pool breaks for good if it cannot unpickle a task. So we unpickle the bot ourselves,
    inside the task, where a failure is an ordinary error.
    """

    def __init__(self, bot: AnyBot) -> None:
        self.name = _name_of(bot)
        try:
            self.pickled = pickle.dumps(bot)
        except (pickle.PicklingError, AttributeError, TypeError) as error:
            raise OptionError("bot_not_importable", name=self.name) from error

    def unpickle(self) -> Any:
        try:
            return pickle.loads(self.pickled)
        except (ImportError, AttributeError) as error:
            raise OptionError("bot_not_importable", name=self.name) from error


def _ready_to_send(bots: Sequence[AnyBot], executor: Executor) -> Sequence[AnyBot | _PickledBot]:
    """Return the bots pickled for a process pool. Other executors send them in their own way."""
    if isinstance(executor, futures.ProcessPoolExecutor):
        return [_PickledBot(bot) for bot in bots]
    return bots


def _play_part(
    sent: Sequence[AnyBot | _PickledBot], options: tuple[Any, ...], part: range
) -> Totals:
    """Play the games with these numbers, and return their totals. This runs in a worker."""
    bots = [bot.unpickle() if isinstance(bot, _PickledBot) else bot for bot in sent]
    simulation = Simulation(bots, part.stop, *options)
    return simulation.play(part.start, part.stop, lambda done: None)


def _add_totals(totals: Totals, more: Totals) -> None:
    """Add the counts in `more` to `totals`, and append its rows of details."""
    for name, value in more.items():
        if name not in totals:
            totals[name] = value
        elif isinstance(value, int | bytearray):
            totals[name] += value
        elif isinstance(value, list):
            totals[name] = [a + b for a, b in zip(totals[name], value, strict=True)]
        elif isinstance(value, dict):
            for column, rows in value.items():
                totals[name][column] += rows


def _run_tasks(
    executor: Executor, task: Callable[[range], Totals], parts: Iterator[range], advance: Advance
) -> Totals:
    """Run the task on each part, and return the sum of the results.

    The results are read in order, so an error always comes from the earliest game that failed.
    """
    totals: Totals = {}
    pending: deque[Future[Totals]] = deque()
    try:
        while True:
            for part in islice(parts, _TASKS_IN_FLIGHT - len(pending)):
                pending.append(executor.submit(task, part))
            if not pending:
                return totals
            _add_totals(totals, result_of(pending.popleft()))
            advance(totals["games"])
    finally:
        for future in pending:
            future.cancel()
