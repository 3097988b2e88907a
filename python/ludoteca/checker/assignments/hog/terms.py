"""Each term's whole assignment."""

from functools import partial
from random import randint

from ludoteca import hog
from ludoteca.checker.answers import Phrase
from ludoteca.checker.assignment import Assignment
from ludoteca.checker.assignments.hog import cases
from ludoteca.checker.assignments.hog.exercises import (
    AlwaysRoll,
    Play,
    SquareUpdate,
    WithDice,
    ZeroOrRoll,
)
from ludoteca.checker.assignments.hog.experiments import (
    IS_ALWAYS_ROLL,
    MAKE_AVERAGED,
    MAX_SCORING_NUM_ROLLS,
)
from ludoteca.checker.assignments.rules import with_rules
from ludoteca.checker.exercise import Exercise, Function
from ludoteca.hog.terms import tail_turn, tail_update

_DICE_MODULE = {
    "six_sided": hog.six_sided,
    "four_sided": partial(randint, 1, 4),
    "make_fair_dice": lambda sides: partial(randint, 1, sides),
    "make_test_dice": hog.make_test_dice,
}
MODULES = {"dice": _DICE_MODULE, "ucb": {}, "hog_gui": {}, "hog_ui": {}}
# The course's own. Each of the others is worth 2.
_POINTS = {"play": 4, "simple_update": 0, "sus_points": 1, "fuzzy_points": 1} | dict.fromkeys(
    ["num_factors", "sus_update", "hog_gcd", "fuzzy_update"], 0.5
)
EXPERIMENTS = [IS_ALWAYS_ROLL, MAKE_AVERAGED, MAX_SCORING_NUM_ROLLS]
ROLL_DICE, ALWAYS_ROLL = with_rules(
    WithDice("roll_dice", hog.roll_dice, cases.roll_cases),
    AlwaysRoll("always_roll", hog.always_roll, cases.always_roll_cases),
)
_BOAR_BRAWL = with_rules(
    Exercise("boar_brawl", hog.boar_brawl, cases.brawl_cases),
    WithDice("take_turn", hog.take_turn, cases.turn_cases),
    WithDice("simple_update", hog.simple_update, cases.turn_cases, supplied=True),
)


def _strategy(
    name: str, referee: Function, update: Function, hint: Phrase | None = None
) -> Exercise:
    return ZeroOrRoll(name, referee, partial(cases.strategy_cases, update), hint=hint)


def _play(simple_update: Function, bonus_update: Function) -> Exercise:
    return Play("play", hog.play, partial(cases.play_cases, simple_update, bonus_update))


def _term(bonus: str, *exercises: Exercise) -> Assignment:
    points = _POINTS | ({"square_update": 1, "play": 5} if bonus == "square_swine" else {})
    worth = (it.worth(points.get(it.name, 2)) for it in with_rules(*exercises))
    return Assignment(f"hog:{bonus}", list(worth), modules=MODULES)


SUS_FUSS = _term(
    "sus_fuss",
    ROLL_DICE,
    *_BOAR_BRAWL,
    Exercise("num_factors", hog.num_factors, cases.number_cases),
    # It counts the factors of every number on the way to a prime, so large scores are dear.
    Exercise("sus_points", hog.sus_points, partial(cases.number_cases, 12_000)),
    WithDice("sus_update", hog.sus_update, cases.turn_cases),
    _play(hog.simple_update, hog.sus_update),
    ALWAYS_ROLL,
    *EXPERIMENTS,
    _strategy(
        "boar_strategy",
        hog.boar_strategy,
        hog.simple_update,
        Phrase("rule_boar_strategy", number=11),
    ),
    _strategy("sus_strategy", hog.sus_strategy, hog.sus_update),
)
FUZZY_FACTORS = _term(
    "fuzzy_factors",
    ROLL_DICE,
    *_BOAR_BRAWL,
    Exercise("hog_gcd", hog.hog_gcd, cases.gcd_cases),
    Exercise("fuzzy_points", hog.fuzzy_points, cases.fuzzy_cases),
    WithDice("fuzzy_update", hog.fuzzy_update, cases.turn_cases),
    _play(hog.simple_update, hog.fuzzy_update),
    ALWAYS_ROLL,
    *EXPERIMENTS,
    # Boar Brawl never gives 11, so the later default of 11 chooses as this term's 12 does.
    _strategy(
        "boar_strategy",
        hog.boar_strategy,
        hog.simple_update,
        Phrase("rule_boar_strategy", number=12),
    ),
    _strategy("fuzzy_strategy", hog.fuzzy_strategy, hog.fuzzy_update),
)
SQUARE_SWINE = _term(
    "square_swine",
    ROLL_DICE,
    Exercise("tail_points", hog.tail_points, cases.tail_cases),
    WithDice("take_turn", tail_turn, cases.tail_turn_cases, hint=Phrase("rule_tail_turn")),
    WithDice("simple_update", tail_update, cases.turn_cases, supplied=True),
    SquareUpdate("square_update", hog.square_update, cases.turn_cases),
    _play(tail_update, hog.square_update),
    ALWAYS_ROLL,
    *EXPERIMENTS,
    _strategy("tail_strategy", hog.tail_strategy, tail_update),
    _strategy("square_strategy", hog.square_strategy, hog.square_update),
)
