"""The code that the runner is given for Hog. None of it solves an exercise.

In a case, a tuple stands for test dice with those outcomes, and a text for the function that it
spells out. Most probes answer with what the function returned, and how often it rolled the dice.
"""

# The module `dice`, which the course hands out.
DICE = """
import random

def make_fair_dice(sides):
    return lambda: random.randint(1, sides)

four_sided, six_sided = make_fair_dice(4), make_fair_dice(6)

class TestDice:
    def __init__(self, outcomes):
        self.outcomes, self.rolls = outcomes, 0

    def __call__(self):
        self.rolls += 1
        return self.outcomes[(self.rolls - 1) % len(self.outcomes)]

def make_test_dice(*outcomes):
    assert outcomes, "test dice need at least one outcome"
    return TestDice(outcomes)
"""

_PREPARING = f"""{DICE}
import functools

@functools.cache
def function_of(text):
    return eval(text)

def prepared(arguments):
    values, dice = [], None
    for argument in arguments:
        if type(argument) is tuple:
            argument = dice = TestDice(argument)
        elif type(argument) is str:
            argument = function_of(argument)
        values.append(argument)
    return values, dice or TestDice(())
"""

ANSWER_ONLY = f"""{_PREPARING}
def probe(function, *arguments):
    values, dice = prepared(arguments)
    return function(*values)
"""

WITH_ROLLS = f"""{_PREPARING}
def probe(function, *arguments):
    values, dice = prepared(arguments)
    return [function(*values), dice.rolls]
"""

# This does as WITH_ROLLS does, but skips the search for the dice, which is slower than a turn.
TURN = f"""{DICE}
def probe(function, *arguments):
    if type(arguments[-1]) is not tuple:
        return [function(*arguments), 0]
    dice = TestDice(arguments[-1])
    return [function(*arguments[:-1], dice), dice.rolls]
"""

ALWAYS_ROLL = """
def probe(function, dice_count, score, opponent):
    strategy = function(dice_count)
    return None if strategy is None else strategy(score, opponent)
"""

MAKE_AVERAGED = f"""{_PREPARING}
def probe(function, outer_arguments, inner_arguments, call_count):
    outer_values, outer_dice = prepared(outer_arguments)
    inner_values, inner_dice = prepared(inner_arguments)
    averaged, mean = function(*outer_values), None
    if averaged is not None:
        for _ in range(call_count):
            mean = averaged(*inner_values)
    return [mean, outer_dice.rolls + inner_dice.rolls]
"""

# The next three look for the cause of a failure.

ROLLS_RANDOM_DICE = f"""{_PREPARING}
def probe(function, *arguments):
    values, dice = prepared(arguments)
    state = random.getstate()
    function(*values)
    return random.getstate() != state
"""

ROLLS_OUTSIDE_UPDATE = f"""{_PREPARING}
def probe(function, *arguments):
    (strategy0, strategy1, update, *rest), dice = prepared(arguments)
    rolls_in_update = []

    def watched(*turn, **named):
        before = dice.rolls
        score = update(*turn, **named)
        rolls_in_update.append(dice.rolls - before)
        return score

    function(strategy0, strategy1, watched, *rest)
    return dice.rolls > sum(rolls_in_update)
"""

GOAL = """
def probe(function, usual_goal):
    return getattr(function, "__globals__", {}).get("GOAL", usual_goal)
"""

UNDEFINED_NAMES = "from ludoteca_runner.inspecting import undefined_names as probe"

# The rest stand in for a student's wrong function, and are sent only after its verdict.

# Dice cannot travel to the referee, so they are rolled here, and their outcomes travel.
TURN_STAND_IN = f"""{DICE}
def stand_in(referee):
    def turn(*numbers, dice=six_sided, **named):
        if numbers and callable(numbers[-1]):
            *numbers, dice = numbers
        dice_count = numbers[0] if numbers else named["num_rolls"]
        return referee([dice() for _ in range(dice_count)], *numbers, **named)

    return turn
"""

ALWAYS_ROLL_STAND_IN = """
def stand_in(referee):
    return lambda n: lambda score, opponent_score: n
"""

MAKE_AVERAGED_STAND_IN = """
def stand_in(referee):
    def make_averaged(function, samples=1000):
        return lambda *arguments: sum(function(*arguments) for _ in range(samples)) / samples

    return make_averaged
"""

# A strategy is asked twice at once wherever it draws a random number. That is no fault by itself.
STRATEGY = """
import functools, os, random
from ludoteca_runner.inspecting import globals_used

draws = 0

def counted(draw):
    def counted_draw(*arguments):
        global draws
        draws += 1
        return draw(*arguments)

    return counted_draw

@functools.cache
def count_draws(function):
    for scope, name in globals_used(function):
        if any(scope.get(name) is draw for draw in (random.random, os.urandom)):
            scope[name] = counted(scope[name])
    os.urandom = counted(os.urandom)
    for owner in (random, random.Random, random.SystemRandom):
        for name in ("random", "getrandbits"):
            setattr(owner, name, counted(getattr(owner, name)))

def probe(function, score, opponent_score):
    count_draws(function)
    draws_before = draws
    first = function(score, opponent_score)
    return [first] if draws == draws_before else [first, function(score, opponent_score)]
"""
