"""The exercises of the Hog project."""

import inspect
from collections.abc import Iterator
from functools import cache, partial
from itertools import product
from random import Random, randint
from typing import Any, NamedTuple

from ludoteca import hog
from ludoteca.checker.answers import Phrase
from ludoteca.checker.assignment import Assignment
from ludoteca.checker.assignments.rules import with_rules
from ludoteca.checker.exercise import Arguments, Case, Exercise, Function
from ludoteca.hog.course import TestDice

_GOAL = 100
# A solution that recurses once per number passes Python's limit soon after this.
_SMALL_NUMBER = 400


class _Code(NamedTuple):
    """A function that a case passes in, and the code that a student would write for it."""

    text: str
    function: Function

    def __repr__(self) -> str:
        return self.text


@cache
def _code(text: str) -> _Code:
    return _Code(text, eval(text, dict(vars(hog))))


class _Rolled(NamedTuple):
    answer: Any
    rolls: int


class _WithDice(Exercise):
    """Each die must be rolled exactly once, so the rolls are part of the answer."""

    def observe(self, function: Function, arguments: Arguments) -> Any:
        dice = TestDice(())
        values = []
        for argument in arguments:
            if isinstance(argument, TestDice):
                argument = dice = TestDice(argument.outcomes)
            values.append(argument.function if isinstance(argument, _Code) else argument)
        answer = function(*values)
        return None if answer is None else _Rolled(answer, dice.rolls)

    def accepts(self, arguments: Arguments, expected: Any, got: Any) -> bool:
        if got is None or got.rolls != expected.rolls:
            return False
        return super().accepts(arguments, expected.answer, got.answer)

    def contrast(self, expected: Any, got: Any) -> tuple[Any, Any]:
        if not isinstance(got, _Rolled):
            return expected.answer, got
        if expected.rolls == got.rolls:
            return expected.answer, got.answer
        return Phrase("after_rolls", *expected), Phrase("after_rolls", *got)


class _Play(_WithDice):
    def recognises(self, function: Function) -> bool:
        """Any game may have a play() of its own."""
        try:
            inspect.signature(function).bind(*range(7))
        except (TypeError, ValueError):
            return False
        return True


class _AlwaysRoll(Exercise):
    def observe(self, function: Function, arguments: Arguments) -> Any:
        strategy = function(arguments[0])
        return None if strategy is None else strategy(*arguments[1:])

    def call(self, name: str, arguments: Arguments) -> str:
        return "{}({})({}, {})".format(name, *arguments)


@cache
def _score_pairs(below: int) -> list[tuple[int, int]]:
    return sorted(product(range(below), range(below)), key=sum)


def _throws(dice: int, random: Random) -> Iterator[tuple[int, ...]]:
    """Every throw of a few dice. For more: a 1 in each place, each face, and some by chance."""
    if dice <= 4:
        yield from product(range(1, 7), repeat=dice)
        return
    for place in range(dice):
        yield (2,) * place + (1,) + (2,) * (dice - place - 1)
    for face in range(1, 7):
        yield (face,) * dice
    for lowest in (1, 2) * 20:
        yield tuple(random.randint(lowest, 6) for _ in range(dice))


def _roll_cases() -> Iterator[Case]:
    random = Random(1)
    for dice in range(1, 11):
        yield from (Case((dice, TestDice(throw))) for throw in _throws(dice, random))


def _brawl_cases() -> Iterator[Case]:
    yield from map(Case, _score_pairs(130))
    random = Random(2)
    for digits in range(3, 10):
        for _ in range(50):
            scores = random.randrange(10**digits), random.randrange(10**digits)
            yield Case(scores, large=digits > 3)


@cache
def _turn_cases() -> list[Case]:
    random = Random(3)
    throws = [throw for dice in range(1, 11) for throw in _throws(dice, random)]
    # The unused outcome shows dice that are rolled when they should not be.
    turns: list[tuple[int, int, int, tuple[int, ...]]]
    turns = [(0, score, opponent, (2,)) for score, opponent in _score_pairs(_GOAL)]
    turns += [(len(throw), 0, 0, throw) for throw in throws if len(throw) != 4]
    for score in range(_GOAL):
        some = [*throws[:6], *random.sample(throws[6:42], 8), *random.sample(throws[-300:], 8)]
        turns += [(len(throw), score, random.randrange(_GOAL), throw) for throw in some]
    turns.sort(key=lambda turn: turn[1] + turn[2] + 3 * turn[0])
    # A game to a higher goal reaches these, but a solution may assert that the game is not over.
    for opponent, score in product(range(_GOAL, 250, 10), range(0, 250, 19)):
        throw = random.choice(throws)
        turns += [(0, score, opponent, (2,)), (len(throw), score, opponent, throw)]
    return [Case((*turn[:3], TestDice(turn[3])), large=turn[2] >= _GOAL) for turn in turns]


def _number_cases() -> Iterator[Case]:
    yield from (Case((number,), large=number > _SMALL_NUMBER) for number in range(1, 1100))
    # Little by little, so that a slow solution is found slow before it is taken for endless.
    random, number = Random(4), 1100
    while number < 120_000:
        number = random.randint(number * 5 // 4, number * 3 // 2)
        sus = next(near for near in range(number, 2 * number) if hog.sus_points(near) != near)
        yield from (Case((it,), large=True) for it in (sus, int(number**0.5) ** 2))


def _always_roll_cases() -> Iterator[Case]:
    scores = [0, 1, 10, 45, 99]
    return (Case((dice, *pair)) for pair in product(scores, repeat=2) for dice in range(11))


def _strategy_cases(update: Function) -> Iterator[Case]:
    """Thresholds on both sides of what rolling no dice would gain."""
    for index, (score, opponent) in enumerate(_score_pairs(_GOAL)):
        gain = update(0, score, opponent) - score
        if index < 1000 or opponent % 10 == score // 10:
            yield Case((score, opponent, gain, 1 + index % 10))
            yield Case((score, opponent, gain + 1, index % 11))
        else:
            yield Case(
                (score, opponent, gain + (score + opponent // 10 + opponent) % 2, 1 + index % 10)
            )
    for score, opponent in product(range(_GOAL), range(5, _GOAL, 10)):
        yield Case((score, opponent, score * opponent % 31, 4))
        yield Case((score, opponent))
    for score, opponent in product(range(0, 150, 7), range(_GOAL, 200, 10)):
        yield Case((score, opponent, 10, 6), large=True)


def _play_cases() -> Iterator[Case]:
    one, two, none = (_code(f"always_roll({dice})") for dice in (1, 2, 0))
    own, other, both = (
        _code(f"lambda score, opponent_score: {dice}")
        for dice in ("score % 11", "opponent_score % 11", "(3 * score + opponent_score) % 7")
    )
    simple, sus = _code("simple_update"), _code("sus_update")
    house = _code("lambda num_rolls, player_score, opponent_score, dice: player_score + dice()")
    threes = TestDice((3,))
    for goal in range(1, 13):
        for scores in product(sorted({0, goal - 1, goal, goal + 1}), repeat=2):
            yield Case((one, one, simple, *scores, threes, goal))
        for players in product([one, two, none, own, other], repeat=2):
            yield from (Case((*players, update, 0, 0, threes, goal)) for update in (simple, sus))
    random = Random(5)
    for goal in sorted(random.randint(10, 220) for _ in range(300)):
        dice = TestDice(tuple(random.choices(range(1, 7), k=7)))
        strategies = random.choices([two, none, own, other, both, both], k=2)
        update, starts = random.choice([simple, sus, house]), random.choices(range(goal), k=2)
        yield Case((*strategies, update, *starts, dice, goal))
    # The defaults: the goal, and then the starting scores.
    for scores in product((0, 97, 98, 99, 100), repeat=2):
        yield Case((one, one, simple, *scores, TestDice((1,))))
    yield from (Case((none, none, update)) for update in (simple, sus))


_DICE_MODULE = {
    "six_sided": hog.six_sided,
    "four_sided": partial(randint, 1, 4),
    "make_fair_dice": lambda sides: partial(randint, 1, sides),
    "make_test_dice": hog.make_test_dice,
}
ASSIGNMENT = Assignment(
    "hog",
    with_rules(
        _WithDice("roll_dice", hog.roll_dice, _roll_cases),
        Exercise("boar_brawl", hog.boar_brawl, _brawl_cases),
        _WithDice("take_turn", hog.take_turn, _turn_cases),
        _WithDice("simple_update", hog.simple_update, _turn_cases),
        Exercise("num_factors", hog.num_factors, _number_cases),
        Exercise("sus_points", hog.sus_points, _number_cases),
        _WithDice("sus_update", hog.sus_update, _turn_cases),
        _Play("play", hog.play, _play_cases),
        _AlwaysRoll("always_roll", hog.always_roll, _always_roll_cases),
        Exercise("boar_strategy", hog.boar_strategy, lambda: _strategy_cases(hog.simple_update)),
        Exercise("sus_strategy", hog.sus_strategy, lambda: _strategy_cases(hog.sus_update)),
    ),
    modules={"dice": _DICE_MODULE, "ucb": {}},
)
EDITIONS: list[Assignment] = []
