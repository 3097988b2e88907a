"""Which functions and classes are taken for a bowling scorer, and in which form."""

import pytest

from ludoteca.checker import Assignment

BOWLING = Assignment.named("bowling")
TEN_FRAMES = "sum(rolls[2 * frame] for frame in range(10))"


def last_defined(source):
    namespace = {}
    exec(source, namespace)
    return list(namespace.values())[-1]


def game_class(name, *members):
    return "\n    ".join([f"class {name}:", *members])


SCORERS = {
    "its name says bowling": "def bowling(x): return 0",
    "its name says boliche": "def pontuação_boliche(x): return 0",
    "it speaks of pins": "def score(pins): return sum(pins)",
    "it speaks of strikes in camel case": "def score(x): isStrike = 0; return isStrike",
    "it reads the marks": "def score(x): return x.count('X') + x.count('/')",
    "it counts ten frames": f"def score(rolls): return {TEN_FRAMES}",
    "its ten has a name": "LAST = 10\ndef score(frames): return sum(frames[:LAST])",
    "its ten is in a tuple": "def score(frames): return int(frames[0] in (0, 10))",
    "it gives bonuses": "def score(rolls): return sum(rolls) + 2 * sum(rolls[:10])",
    "it always raises": "def score(pins): return 1 / 0",
    "it is a stub": "def score(x): pass",
    "its helper speaks of spares": "def spare(x): return 0\ndef score(x): return spare(x)",
    "its helper is cached": "from functools import cache\n"
    "@cache\ndef helper(pins): return 0\ndef score(x): return helper(0)",
    "its inner function speaks of pins": "def score(x): return (lambda pins: 0)(x)",
    "it has an optional argument": "def score(pins, start=0): return start",
    "it is a lambda": "score = lambda pins: 0",
    "it has another name, and speaks of pins": "def anything(pins): return 0",
    "it has another name, and knows a perfect game": "def anything(x): return 300",
    "its answer is too large for a float": "def score(rolls): return 10 ** (400 + len(rolls))",
}
NOT_SCORERS = {
    "it has no word of bowling": "def score(x): return len(x)",
    "it has rolls but no ten": "def score(rolls): return len(rolls)",
    "it has a ten but no rolls": "def score(x): return 10 * len(x)",
    "it rolls dice": "def score(rolls): return len([die for die in rolls[:10]])",
    "it counts tiles": "def pontos(jogadas): pecas = 10; return pecas",
    "it scores one frame": "def score(frame): pins = 0; return pins",
    "it takes two arguments": "def bowling(pins, bonus): return 0",
    "it takes no argument": "def bowling(): return 0",
    "it asks for its pins": "def bowling(x): return int(input())",
    "it draws its pins": "from random import randint\ndef bowling(x): return randint(0, 10)",
    "it returns text": "def score(pins): return 'Strike!'",
    "it only adds ten rolls": "def score(rolls): return sum(rolls[:10])",
    "it takes its own objects": "def score(frames): return sum(f.pins for f in frames)",
    "it has another name, and no word of bowling": "def anything(x): return len(x)",
    "it is a class": "class Score:\n    def __init__(self, pins): pass",
}


@pytest.mark.parametrize("reason", [*SCORERS, *NOT_SCORERS])
def test_which_functions_are_scorers(reason):
    function = last_defined((SCORERS | NOT_SCORERS)[reason])
    assert BOWLING.recognises("bowling_score", function) == (reason in SCORERS)


ROLL, ROLL_PINS = "def roll(self, x): pass", "def roll(self, pins): pass"
SCORE = "def score(self): pass"
SCORER_CLASSES = {
    "it has the exercise's own name": game_class("BowlingGame", "pass"),
    "its name says bowling": game_class("Bowling", ROLL, SCORE),
    "it speaks of pins": game_class("Game", ROLL_PINS, SCORE),
    "it speaks Portuguese": game_class("Jogo", "def lançar(self, pinos): pass", "pontos = 0"),
    "another method speaks of spares": game_class(
        "Game", ROLL, "def score(self): self.bonus()", "def bonus(self): spare = 0"
    ),
    "its property speaks of strikes": game_class(
        "Game", ROLL, "score = property(lambda g: g.strikes)"
    ),
    "its ten is in the class": game_class("Game", "LAST = 10", ROLL, "def score(self): self.LAST"),
    "its score is set in __init__": game_class("Game", "def __init__(g): g.total = 0", ROLL_PINS),
    "its roll is static": game_class("Game", "@staticmethod", "def roll(pins): pass", SCORE),
}
NOT_SCORER_CLASSES = {
    "it has no word of bowling": game_class("Game", ROLL, SCORE),
    "it rolls dice": game_class("Game", "def roll(self, dice): min(dice, 10)", SCORE),
    "it has no roll": game_class("Bowling", SCORE),
    "it has no score": game_class("Bowling", ROLL_PINS),
    "its roll takes no pins": game_class("Bowling", "def roll(self): pass", SCORE),
    "its roll draws the pins": game_class("Bowling", "def roll(self, x): random.random()", SCORE),
    "its score takes an argument": game_class("Bowling", ROLL_PINS, "def score(self, x): pass"),
    "it needs an argument": game_class("Bowling", "def __init__(self, x): pass", ROLL_PINS, SCORE),
    "it takes a player's name": game_class(
        "Bowling", "def __init__(self, name): self.pins = []", "def score(g): return sum(g.pins)"
    ),
    "it is a function": "def game(): pins = 10",
}


@pytest.mark.parametrize("reason", [*SCORER_CLASSES, *NOT_SCORER_CLASSES])
def test_which_classes_are_scorers(reason):
    cls = last_defined((SCORER_CLASSES | NOT_SCORER_CLASSES)[reason])
    assert BOWLING.recognises("BowlingGame", cls) == (reason in SCORER_CLASSES)


@pytest.mark.parametrize(
    ("body", "first_form"),
    [(TEN_FRAMES, "form_rolls"), ("10 * rolls.count('/')", "form_line"), ("0", "form_line")],
)
def test_a_list_is_tried_first_on_code_that_counts_pins_and_reads_no_marks(body, first_form):
    forms = BOWLING["bowling_score"].forms(last_defined(f"def score(rolls): return {body}"))
    assert next(forms).form.key == first_form
