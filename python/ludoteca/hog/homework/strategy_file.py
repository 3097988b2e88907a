"""Judging the final_strategy in a student's files, for rating it and for contests."""

import pickle
from collections.abc import Iterator, Sequence
from itertools import chain, product
from typing import Any, NamedTuple, TypeAlias

from ludoteca.checker.answers import Raised, rebuilt
from ludoteca.checker.examiner import Examiner
from ludoteca.checker.failures import CheckError
from ludoteca.checker.loading.loader import load_work
from ludoteca.checker.sandbox.supervisor import Supervisor
from ludoteca.checker.sandbox.transport import Access, OutOfTime
from ludoteca.checker.showing import show
from ludoteca.checker.work import Definition
from ludoteca.checker.working_copy import WorkingCopy
from ludoteca.hog import Strategy
from ludoteca.hog.homework import probes
from ludoteca.hog.homework.editions import MODULES, OWN_FILES
from ludoteca.words import Words
from ludoteca_runner.runner import Calls

# The player's score and the opponent's.
Scores: TypeAlias = tuple[int, int]

NAME = "final_strategy"
# A strategy may well solve the whole game, as it loads or in its first call.
_STEP_SECONDS = 10.0
# Every position is asked about twice.
_TIME_LIMIT = 360
# These are shared among the positions in which the strategy draws random numbers.
_EXTRA_QUESTIONS = 5000


class LoadedStrategy(NamedTuple):
    """A student's `strategy`, and the `names` of the functions in their files."""

    strategy: Strategy
    names: list[str]


def strategy_examiner(goal: int, supervisor: Supervisor, words: Words) -> Examiner[LoadedStrategy]:
    """Return an examiner that takes the strategy out of each submission."""
    return Examiner(
        lambda copy, _: _load_strategy(copy, goal, words), supervisor, words, _TIME_LIMIT
    )


def _load_strategy(copy: WorkingCopy, goal: int, words: Words) -> LoadedStrategy:
    """Return the student's strategy. Raise CheckError if there is none, or its answers change."""
    runner = copy.runner
    runner.use(Access(has_engines=True))
    try:
        work = load_work(
            runner,
            copy.files,
            {NAME: ()},
            MODULES,
            words,
            own_files=(*OWN_FILES, f"{NAME}.py"),
            seconds=_STEP_SECONDS,
        )
        if not work.definitions[NAME]:
            raise CheckError("student", work.error or words("no_final_strategy"))
        definition, *others = work.definitions[NAME]
        questioner = _Questioner(definition, words)
        positions = list(product(range(goal), range(goal)))
        questioner.ask(positions)
        strategy = questioner.strategy(goal)
        if NAME in work.broken_rivals or not all(map(questioner.agrees_with, others)):
            files = work.files.get(NAME) or [str(definition.file)]
            raise CheckError("student", words("two_strategies", files=files))
        if random_ones := list(questioner.random_positions):
            questioner.ask(random_ones * (_EXTRA_QUESTIONS // len(random_ones)))
        # Only a new runner, with other random numbers, shows dice that were rolled once and then
        # kept. Going backwards shows a strategy that remembers what it was asked.
        runner.close()
        runner.seed += 1
        questioner.ask(positions[::-1])
    except OutOfTime:
        raise CheckError("student", words("strategy_too_slow", seconds=_TIME_LIMIT)) from None
    return LoadedStrategy(strategy, sorted(work.names))


class _Questioner:
    """Asks a strategy about positions, and raises CheckError if an answer ever changes."""

    def __init__(self, definition: Definition, words: Words) -> None:
        self.random_positions: dict[Scores, None] = {}
        self._definition, self._words = definition, words
        self._first_answers: dict[Scores, Any] = {}

    def ask(self, positions: Sequence[Scores]) -> None:
        for position, answers in zip(positions, self._answers(positions), strict=True):
            if not isinstance(answers, list) or not answers:
                score, opponent_score = position
                where = {"score": score, "opponent_score": opponent_score}
                cause = show(answers, self._words)
                raise CheckError("student", self._words("strategy_stopped", cause=cause, **where))
            if len(answers) > 1:
                self.random_positions[position] = None
            first = self._first_answers.setdefault(position, answers[0])
            for answer in answers:
                if answer is not first and answer != first:
                    both = {"first": show(first, self._words), "second": show(answer, self._words)}
                    cause = self._words("strategy_varies", position=position, **both)
                    raise CheckError("student", cause)

    def agrees_with(self, other: Definition) -> bool:
        """Return whether another function gives all the answers that this one has given."""
        answers = _Questioner(other, self._words)._answers(list(self._first_answers))
        return all(
            isinstance(theirs, list) and theirs[:1] == [ours]
            for ours, theirs in zip(self._first_answers.values(), answers, strict=True)
        )

    def strategy(self, goal: int) -> Strategy:
        """Return the answers as a Strategy, which refuses any that is no number of dice."""

        def final_strategy(score: int, opponent_score: int) -> Any:
            return self._first_answers[score, opponent_score]

        return Strategy(final_strategy, goal)

    def _answers(self, positions: Sequence[Scores]) -> Iterator[list[Any] | Raised]:
        calls = Calls(probes.STRATEGY, _STEP_SECONDS, {}, afresh=False)
        batches = self._definition.run(calls, [pickle.dumps(position) for position in positions])
        return map(rebuilt, chain.from_iterable(batches))
