"""Taking the final_strategy out of a student's files, for rating it and for contests."""

from dataclasses import dataclass, replace
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple

from ludoteca.checker.copying import CopyRules
from ludoteca.checker.failures import CheckError, raise_if_not_the_students
from ludoteca.checker.guard import Guard, Stopped
from ludoteca.checker.jobs import Job
from ludoteca.checker.loading.loader import load_work
from ludoteca.checker.sandbox.supervisor import Supervisor
from ludoteca.checker.showing import show
from ludoteca.checker.work import StudentFiles
from ludoteca.checker.working_copy import WorkingCopy
from ludoteca.hog import Strategy
from ludoteca.hog.homework.editions import MODULES, OWN_FILES
from ludoteca.hog.homework.questioning import DiceTable, Questioner, changed_answer
from ludoteca.words import Words

NAME = "final_strategy"
# A strategy may well solve the whole game, as it loads or in its first call.
_SECONDS = 10.0


class LoadedStrategy(NamedTuple):
    """A student's `strategy`, and the `names` of the functions in their files."""

    strategy: Strategy
    names: list[str]


class _Tabulated(NamedTuple):
    table: DiceTable
    names: list[str]


def strategy_in_file(
    path: Path, goal: int, words: Words, supervisor: Supervisor, notes: list[str]
) -> LoadedStrategy:
    """Return the strategy in one file or folder. Raise NotationError if it has none."""
    path.stat()
    rules = CopyRules(follows_links=not supervisor.confine)
    work = WorkingCopy(path.absolute(), rules, supervisor, words, notes)
    try:
        return load_strategy(work, goal, words)
    except CheckError as error:
        raise error.as_public_error(str(path)) from None


def load_strategy(work: WorkingCopy, goal: int, words: Words) -> LoadedStrategy:
    """Return the student's strategy. Raise CheckError if there is none, or its answers change."""
    job = _TabulateStrategy(handed_in=work.handed_in, goal=goal, ask_again=True, words=words)
    table, names = work.run(job)
    # Only a second process can show dice that were rolled once and then remembered.
    second_table, _ = work.run(replace(job, ask_again=False))
    for score, opponent_score in product(range(goal), repeat=2):
        first, second = table[score][opponent_score], second_table[score][opponent_score]
        if first != second:
            raise changed_answer((score, opponent_score), first, second, words)
    return LoadedStrategy(_as_strategy(table, goal), names)


def _as_strategy(table: DiceTable, goal: int) -> Strategy:
    return Strategy(lambda score, opponent_score: table[score][opponent_score], goal)


@dataclass(frozen=True, kw_only=True)
class _TabulateStrategy(Job[_Tabulated]):
    handed_in: Path
    goal: int
    ask_again: bool

    def run(self, guard: Guard) -> _Tabulated:
        words = self.words
        questioner = Questioner(guard, words)
        files = StudentFiles.in_working_folder(self.handed_in)
        work = load_work(
            files, {NAME: ()}, MODULES, guard, words, own_files=OWN_FILES, seconds=_SECONDS
        )
        if not work.definitions[NAME]:
            raise CheckError("student", work.error or words("no_final_strategy"))
        function = work.definitions[NAME][0].function
        try:
            table = guard.run(
                NAME,
                lambda: questioner.table(function, self.goal, ask_again=self.ask_again),
                _SECONDS,
            )
        except CheckError:
            raise
        except (Exception, Stopped, SystemExit) as error:
            raise_if_not_the_students(error)
            score, opponent_score = questioner.latest_position
            cause = words(
                "strategy_stopped",
                score=score,
                opponent_score=opponent_score,
                cause=show(error, words),
            )
            raise CheckError("student", cause) from None
        return _Tabulated(table, sorted(work.names))

    def decode(self, data: Any) -> _Tabulated:
        """Raise an error unless the data is a whole table of dice, and some names."""
        table, names = data
        return _Tabulated(_as_strategy(table, self.goal).rows, [str(name) for name in names])
