"""The cases for the rules of a turn, for the strategies and for a whole game."""

from collections.abc import Iterator
from functools import cache
from itertools import product
from random import Random

from ludoteca import hog
from ludoteca.checker.assignments.hog.code import Code, code, strategy
from ludoteca.checker.exercise import Case, Function
from ludoteca.hog.course import TestDice

GOAL = 100
# A solution that recurses once per number passes Python's limit soon after this.
_SMALL_NUMBER = 400


@cache
def _score_pairs(below: int) -> list[tuple[int, int]]:
    return sorted(product(range(below), range(below)), key=sum)


@cache
def _positions() -> list[tuple[int, int]]:
    """Each opening, each tie, and a fifth of the rest: any score meets each tens digit twice."""
    return [
        (score, opponent)
        for score, opponent in _score_pairs(GOAL)
        if score + opponent < 20
        or score == opponent
        or (score + score // 10 + opponent + 2 * (opponent // 10)) % 5 == 0
    ]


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


def roll_cases() -> Iterator[Case]:
    """For roll_dice, fewest dice first."""
    random = Random(1)
    for dice in range(1, 11):
        yield from (Case((dice, TestDice(throw))) for throw in _throws(dice, random))


def tail_cases() -> Iterator[Case]:
    """Scores of up to nine digits."""
    yield from (Case((score,)) for score in range(1000))
    yield from (Case((7**power,), large=True) for power in range(4, 11))


def brawl_cases() -> Iterator[Case]:
    """Every pair of scores in a game, and some of up to nine digits."""
    yield from map(Case, _score_pairs(130))
    random = Random(2)
    for digits in range(3, 10):
        for _ in range(50):
            scores = random.randrange(10**digits), random.randrange(10**digits)
            yield Case(scores, large=digits > 3)


@cache
def turn_cases() -> list[Case]:
    """The number of dice, both scores and the dice."""
    random = Random(3)
    throws = [throw for dice in range(1, 11) for throw in _throws(dice, random)]
    # The unused outcome shows dice that are rolled when they should not be.
    turns: list[tuple[int, int, int, tuple[int, ...]]]
    turns = [(0, score, opponent, (2,)) for score, opponent in _positions()]
    turns += [(len(throw), 0, 0, throw) for throw in throws if len(throw) != 4]
    for score in range(GOAL):
        some = [*throws[:6], *random.sample(throws[6:42], 8), *random.sample(throws[-300:], 8)]
        turns += [(len(throw), score, random.randrange(GOAL), throw) for throw in some]
    turns.sort(key=lambda turn: turn[1] + turn[2] + 3 * turn[0])
    # A game to a higher goal reaches these, but a solution may assert that the game is not over.
    for opponent, score in product(range(GOAL, 250, 10), range(0, 250, 19)):
        throw = random.choice(throws)
        turns += [(0, score, opponent, (2,)), (len(throw), score, opponent, throw)]
    return [Case((*turn[:3], TestDice(turn[3])), large=turn[2] >= GOAL) for turn in turns]


def tail_turn_cases() -> Iterator[Case]:
    """Under Pig Tail, take_turn is not told the player's score."""
    return (Case((turn[0], *turn[2:]), large) for turn, large in turn_cases())


def gcd_cases() -> Iterator[Case]:
    """Small pairs, and each score with 100 in both orders."""
    yield from map(Case, _score_pairs(40))
    for score in range(250):
        yield from (Case((score, 100)), Case((100, score)))


def fuzzy_cases() -> Iterator[Case]:
    """The rule repeats itself every 100."""
    return (Case((score,)) for score in range(1, _SMALL_NUMBER + 1))


def number_cases(highest: int = 120_000) -> Iterator[Case]:
    """Numbers whose factors are counted."""
    yield from (Case((number,), large=number > _SMALL_NUMBER) for number in range(1, 1100))
    # Little by little, so that a slow solution is found slow before it is taken for endless.
    random, number = Random(4), 1100
    while number < highest:
        number = random.randint(number * 5 // 4, number * 3 // 2)
        sus = next(near for near in range(number, 2 * number) if hog.sus_points(near) != near)
        yield from (Case((it,), large=True) for it in (sus, int(number**0.5) ** 2))


def always_roll_cases() -> Iterator[Case]:
    """The number of dice, and the scores to give to the strategy."""
    scores = [0, 1, 10, 45, 99]
    return (Case((dice, *pair)) for pair in product(scores, repeat=2) for dice in range(11))


def strategy_cases(update: Function) -> Iterator[Case]:
    """Thresholds on both sides of what rolling no dice would gain, and then the defaults."""
    for index, (score, opponent) in enumerate(_positions()):
        gain = update(0, score, opponent) - score
        yield Case((score, opponent, gain, 1 + index % 10))
        yield Case((score, opponent, gain + 1, index % 11))
    yield from (Case((*scores, scores[0] * scores[1] % 31, 4)) for scores in _positions()[::5])
    yield from map(Case, _positions())
    for score, opponent in product(range(0, 150, 7), range(GOAL, 200, 10)):
        yield Case((score, opponent, 10, 6), large=True)


def play_cases(simple_update: Function, bonus_update: Function) -> Iterator[Case]:
    """Games under a term's two updates, and under one that no term has."""
    one, two, none = (code(f"always_roll({dice})") for dice in (1, 2, 0))
    own, other, both = (
        strategy(dice)
        for dice in ("score % 11", "opponent_score % 11", "(3 * score + opponent_score) % 7")
    )
    simple, bonus = Code("simple_update", simple_update), code(bonus_update.__name__)
    house = code("lambda num_rolls, player_score, opponent_score, dice: player_score + dice()")
    threes = TestDice((3,))
    for goal in range(1, 13):
        for scores in product(sorted({0, goal - 1, goal, goal + 1}), repeat=2):
            yield Case((one, one, simple, *scores, threes, goal))
        for players in product([one, two, none, own, other], repeat=2):
            yield from (Case((*players, update, 0, 0, threes, goal)) for update in (simple, bonus))
    random = Random(5)
    for goal in sorted(random.randint(10, 220) for _ in range(300)):
        dice = TestDice(tuple(random.choices(range(1, 7), k=7)))
        strategies = random.choices([two, none, own, other, both, both], k=2)
        update, starts = random.choice([simple, bonus, house]), random.choices(range(goal), k=2)
        yield Case((*strategies, update, *starts, dice, goal))
    # The defaults: the goal, and then the starting scores.
    for scores in product((0, 97, 98, 99, 100), repeat=2):
        yield Case((one, one, simple, *scores, TestDice((1,))))
    yield from (Case((none, none, update)) for update in (simple, bonus))
