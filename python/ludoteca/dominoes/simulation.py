"""Many games between bots, on this machine's cores or through an executor."""

import os
import pickle
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent import futures
from concurrent.futures import Executor, Future
from functools import partial
from itertools import islice
from operator import add
from typing import Any, TypeAlias

from ludoteca._core import Bot, Rules, Simulation, View
from ludoteca.dominoes.summary import Summary
from ludoteca.errors import OptionError
from ludoteca.progress import Advance, progress_bar, result_of
from ludoteca.values import Move, Tile

Player: TypeAlias = str | Callable[[View], Move | Tile]
Totals: TypeAlias = dict[str, Any]

_DEFAULT_RULES = Rules()
# An executor does not say how many workers it has, so keep enough tasks out for a large cluster.
_TASKS_IN_FLIGHT = 256
_JOBS_PER_TASK = 128


def simulate(
    bots: Iterable[Player],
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
    # Enough to refuse too many seats, even of an endless iterator.
    seats = list(islice(bots, 100))
    run = Simulation(seats, games, seed, rules, target, threads, detail)
    with progress_bar(run.games, progress) as advance:
        if executor is None:
            totals = run.play(0, run.games, advance)
        else:
            is_pool = isinstance(executor, futures.ProcessPoolExecutor)
            sent = [_Parcel(bot) for bot in seats] if is_pool else seats
            task = partial(_play_part, sent, (run.seed, rules, target, threads or 1, detail))
            totals = _share_out(executor, task, _parts(run), advance)
    totals["shares"] = [parts / run.WHOLE_SHARE / run.games for parts in totals["shares"]]
    return Summary([*map(_name, seats)], rules, run.seed, target=target, **totals)


def _name(bot: Player) -> str:
    if isinstance(bot, str | Bot):
        return bot if isinstance(bot, str) else bot.name
    return getattr(bot, "__name__", repr(bot))


def _parts(run: Simulation) -> Iterator[range]:
    """Long enough to be worth sending, and short enough to keep every worker busy."""
    even_split = -(-run.games // (8 * (os.cpu_count() or 1)))
    size = min(even_split, _JOBS_PER_TASK * run.games_per_job)
    return (range(start, min(start + size, run.games)) for start in range(0, run.games, size))


class _Parcel:
    """A bot for another process. Unpickling it there by ourselves keeps a failure from breaking the
    pool."""

    def __init__(self, bot: Player) -> None:
        self.name = _name(bot)
        try:
            self.pickled = pickle.dumps(bot)
        except (pickle.PicklingError, AttributeError, TypeError) as error:
            raise OptionError("bot_not_importable", name=self.name) from error

    def open(self) -> Any:
        try:
            return pickle.loads(self.pickled)
        except (ImportError, AttributeError) as error:
            raise OptionError("bot_not_importable", name=self.name) from error


def _play_part(seats: Sequence[Any], options: tuple[Any, ...], part: range) -> Totals:
    run = Simulation(
        [it.open() if isinstance(it, _Parcel) else it for it in seats], part.stop, *options
    )
    return run.play(part.start, part.stop, lambda done: None)


def _sum(a: Any, b: Any) -> Any:
    if isinstance(a, dict):
        for column, rows in b.items():
            a[column] += rows
        return a
    return list(map(add, a, b)) if isinstance(a, list) else None if a is None else a + b


def _share_out(
    executor: Executor, task: Callable[[range], Totals], parts: Iterator[range], advance: Advance
) -> Totals:
    """Takes the results in order, so that an error is always that of the earliest bad game."""
    total: Totals = {}
    pending: deque[Future[Totals]] = deque()
    try:
        while True:
            for part in islice(parts, _TASKS_IN_FLIGHT - len(pending)):
                pending.append(executor.submit(task, part))
            if not pending:
                return total
            totals = result_of(pending.popleft())
            total = (
                {name: _sum(total[name], it) for name, it in totals.items()} if total else totals
            )
            advance(total["games"])
    finally:
        for future in pending:
            future.cancel()
