"""The exercises of Hog in each term of the course. The terms have different rules."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from ludoteca import hog
from ludoteca.checker.answers import Phrase
from ludoteca.checker.exercise import Function
from ludoteca.checker.judging.assignment import JudgedAssignment
from ludoteca.checker.judging.exercise import JudgedExercise
from ludoteca.hog.homework import cases, probes
from ludoteca.hog.homework.exercises import (
    AlwaysRoll,
    Gcd,
    Play,
    SquareUpdate,
    ThresholdStrategy,
    TurnExercise,
)
from ludoteca.hog.homework.experiments import EXPERIMENTS
from ludoteca.hog.terms import tail_turn, tail_update

MODULES = {"dice": probes.DICE, "ucb": "", "hog_gui": "", "hog_ui": ""}
OWN_FILES = ("hog.py",)
# Only the terms before our editions had functions with these names.
OLDER_NAMES = ("free_bacon", "piggy_points", "picky_piggy", "hefty_hogs", "oink_points")
# The functions that show that some work was written for a rule.
NAMES_OF_RULE = {
    "boar_brawl": ("boar_brawl", "boar_strategy"),
    "pig_tail": ("tail_points", "tail_strategy"),
    "sus_fuss": ("sus_points", "sus_update", "sus_strategy"),
    "fuzzy_factors": ("fuzzy_points", "fuzzy_update", "fuzzy_strategy"),
    "square_swine": ("square_update", "square_strategy"),
}
# These are the course's own points.
_DEFAULT_POINTS = 2
_POINTS = {
    "simple_update": 0,
    "num_factors": 0.5,
    "sus_points": 1,
    "sus_update": 0.5,
    "hog_gcd": 0.5,
    "fuzzy_points": 1,
    "fuzzy_update": 0.5,
    "play": 4,
}
_SQUARE_SWINE_POINTS = _POINTS | {"square_update": 1, "play": 5}

# The key of the hint for each exercise that is not given one below.
_HINTS = {
    "roll_dice": "rule_roll_dice",
    "boar_brawl": "rule_boar_brawl",
    "take_turn": "rule_take_turn",
    "simple_update": "rule_simple_update",
    "num_factors": "rule_num_factors",
    "sus_points": "rule_sus_points",
    "sus_update": "rule_sus_update",
    "play": "rule_play",
    "always_roll": "rule_always_roll",
    "sus_strategy": "rule_sus_strategy",
    "tail_points": "rule_tail_points",
    "square_update": "rule_square_update",
    "tail_strategy": "rule_tail_strategy",
    "square_strategy": "rule_square_strategy",
    "hog_gcd": "rule_hog_gcd",
    "fuzzy_points": "rule_fuzzy_points",
    "fuzzy_update": "rule_fuzzy_update",
    "fuzzy_strategy": "rule_fuzzy_strategy",
}

_ROLL_DICE = TurnExercise("roll_dice", hog.roll_dice, cases.roll_cases)
_PLAY = Play("play", hog.play, cases.play_cases)
_ALWAYS_ROLL = AlwaysRoll("always_roll", hog.always_roll, cases.always_roll_cases)


def _strategy(
    name: str, referee: Function, update: Function, hint: Phrase | None = None
) -> JudgedExercise:
    return ThresholdStrategy(name, referee, partial(cases.strategy_cases, update), hint=hint)


def _term(
    name: str, points: Mapping[str, float], exercises: Sequence[JudgedExercise]
) -> JudgedAssignment:
    """Return a term's assignment, in which each exercise has its hint and its points."""
    complete = []
    for exercise in exercises:
        hint = exercise.hint or Phrase(_HINTS[exercise.name])
        complete.append(
            replace(exercise, hint=hint, points=points.get(exercise.name, _DEFAULT_POINTS))
        )
    return JudgedAssignment(name, complete, modules=MODULES, own_files=OWN_FILES)


def _boar_brawl_term(
    name: str,
    *,
    bonus_exercises: Sequence[JudgedExercise],
    bonus_update: Function,
    bonus_strategy: Function,
    default_threshold: int,
) -> JudgedAssignment:
    """Return the assignment of a term that has Boar Brawl, and a bonus rule of its own.

    The exercises for `bonus_update` and `bonus_strategy` take the names of those functions.
    """
    # Boar Brawl never gives 11, so one referee serves for a default threshold of 11 or of 12.
    boar_hint = Phrase("rule_boar_strategy", number=default_threshold)
    exercises = [
        _ROLL_DICE,
        JudgedExercise("boar_brawl", hog.boar_brawl, cases.brawl_cases),
        TurnExercise("take_turn", hog.take_turn, cases.turn_cases),
        TurnExercise("simple_update", hog.simple_update, cases.supplied_turn_cases, supplied=True),
        *bonus_exercises,
        TurnExercise(bonus_update.__name__, bonus_update, cases.turn_cases),
        _PLAY,
        _ALWAYS_ROLL,
        *EXPERIMENTS,
        _strategy("boar_strategy", hog.boar_strategy, hog.simple_update, boar_hint),
        _strategy(bonus_strategy.__name__, bonus_strategy, bonus_update),
    ]
    return _term(name, _POINTS, exercises)


SUS_FUSS = _boar_brawl_term(
    "hog:sus_fuss",
    bonus_exercises=[
        JudgedExercise("num_factors", hog.num_factors, cases.factor_cases),
        JudgedExercise("sus_points", hog.sus_points, cases.sus_cases),
    ],
    bonus_update=hog.sus_update,
    bonus_strategy=hog.sus_strategy,
    default_threshold=11,
)
FUZZY_FACTORS = _boar_brawl_term(
    "hog:fuzzy_factors",
    bonus_exercises=[
        Gcd("hog_gcd", hog.hog_gcd, cases.gcd_cases),
        JudgedExercise("fuzzy_points", hog.fuzzy_points, cases.fuzzy_cases),
    ],
    bonus_update=hog.fuzzy_update,
    bonus_strategy=hog.fuzzy_strategy,
    default_threshold=12,
)
SQUARE_SWINE = _term(
    "hog:square_swine",
    _SQUARE_SWINE_POINTS,
    [
        _ROLL_DICE,
        JudgedExercise("tail_points", hog.tail_points, cases.tail_cases),
        TurnExercise("take_turn", tail_turn, cases.tail_turn_cases, hint=Phrase("rule_tail_turn")),
        TurnExercise("simple_update", tail_update, cases.supplied_turn_cases, supplied=True),
        SquareUpdate("square_update", hog.square_update, cases.turn_cases),
        _PLAY,
        _ALWAYS_ROLL,
        *EXPERIMENTS,
        _strategy("tail_strategy", hog.tail_strategy, tail_update),
        _strategy("square_strategy", hog.square_strategy, hog.square_update),
    ],
)
