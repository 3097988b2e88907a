"""The cases for the rules of a turn, for the strategies and for a whole game.

Every case is always tried, so each is small enough for the slowest plain solution.
"""

from collections.abc import Iterator
from functools import cache
from itertools import product
from random import Random
from typing import NamedTuple

from ludoteca.checker.exercise import Function
from ludoteca.checker.judging.exercise import Case
from ludoteca.hog.course import TestDice

GOAL = 100
# A solution that recurses once per number passes Python's limit soon after this.
_SMALL_NUMBER = 400
# A turn of no dice is still given dice, which show if they are rolled by mistake.
_UNUSED_THROW = (2,)

_Throw = tuple[int, ...]


class Code(NamedTuple):
    """A function that a case passes in, as the `text` that a student would write."""

    text: str

    def __repr__(self) -> str:
        return self.text


def strategy_for(choice: object) -> Code:
    """Return the strategy whose number of dice is this expression of the two scores."""
    return Code(f"lambda score, opponent_score: {choice}")


def _house_rule(gain: str) -> Code:
    """Return an update that no term has. A term's own would be the answer to another exercise."""
    parameters = "num_rolls, player_score, opponent_score, dice=six_sided"
    return Code(f"lambda {parameters}: player_score + {gain}")


@cache
def _score_pairs(below: int) -> list[tuple[int, int]]:
    return sorted(product(range(below), range(below)), key=sum)


@cache
def _positions() -> list[tuple[int, int]]:
    """Return the two scores of each opening, of each tie, and of a tenth of the other positions.

    That tenth is chosen so that every score meets each tens digit of the opponent once.
    """
    return [
        (score, opponent)
        for score, opponent in _score_pairs(GOAL)
        if score + opponent < 20
        or score == opponent
        or (score + score // 10 + opponent + 2 * (opponent // 10)) % 10 == 0
    ]


def _throws(dice_count: int, random: Random) -> Iterator[_Throw]:
    """Yield every throw of up to four dice.

    For more dice, yield a 1 in each place, the same face on every die, and some random throws.
    """
    if dice_count <= 4:
        yield from product(range(1, 7), repeat=dice_count)
        return
    for place in range(dice_count):
        yield (2,) * place + (1,) + (2,) * (dice_count - place - 1)
    for face in range(1, 7):
        yield (face,) * dice_count
    for lowest in (1, 2) * 20:
        yield tuple(random.randint(lowest, 6) for _ in range(dice_count))


def roll_cases() -> Iterator[Case]:
    """Yield the cases for roll_dice, with the fewest dice first."""
    random = Random(1)
    for dice_count in range(1, 11):
        for throw in _throws(dice_count, random):
            yield Case((dice_count, TestDice(throw)))


def tail_cases() -> Iterator[Case]:
    """Yield the cases for tail_points: each score below 1,000, and some of up to six digits."""
    for score in range(1000):
        yield Case((score,))
    for power in range(4, 8):
        yield Case((7**power,), large=True)


def brawl_cases() -> Iterator[Case]:
    """Yield the cases for boar_brawl: each pair of scores in a game, and some larger ones."""
    for score, opponent in _score_pairs(130):
        if max(score, opponent) <= GOAL or (3 * score + opponent) % 7 == 0:
            yield Case((score, opponent))
    random = Random(2)
    for digits in range(3, 7):
        for _ in range(50):
            scores = random.randrange(10**digits), random.randrange(10**digits)
            yield Case(scores, large=digits > 3)


@cache
def turn_cases() -> list[Case]:
    """Return the cases for one turn. Each is the number of dice, both scores, and the dice."""
    random = Random(3)
    throws = [throw for dice_count in range(1, 11) for throw in _throws(dice_count, random)]
    turns: list[tuple[int, int, int, _Throw]]
    turns = [(0, score, opponent, _UNUSED_THROW) for score, opponent in _positions()]
    turns += [(len(throw), 0, 0, throw) for throw in throws if len(throw) != 4]
    of_one_die = [throw for throw in throws if len(throw) == 1]
    of_two_dice = [throw for throw in throws if len(throw) == 2]
    of_many_dice = throws[-300:]
    for score in range(GOAL):
        chosen = of_one_die + random.sample(of_two_dice, 3) + random.sample(of_many_dice, 4)
        turns += [(len(throw), score, random.randrange(GOAL), throw) for throw in chosen]
    turns.sort(key=_size_of_turn)
    # A game to a higher goal reaches these, but a solution may assert that the game is not over.
    for opponent, score in product(range(GOAL, 250, 10), range(0, 250, 19)):
        throw = random.choice(throws)
        turns += [(0, score, opponent, _UNUSED_THROW), (len(throw), score, opponent, throw)]
    return [
        Case((dice_count, score, opponent, TestDice(throw)), large=opponent >= GOAL)
        for dice_count, score, opponent, throw in turns
    ]


def _size_of_turn(turn: tuple[int, int, int, _Throw]) -> int:
    dice_count, score, opponent, _ = turn
    return 3 * dice_count + score + opponent


def supplied_turn_cases() -> list[Case]:
    """Return fewer cases for simple_update. The course hands it out, and it is worth no points."""
    return turn_cases()[::4]


def tail_turn_cases() -> Iterator[Case]:
    """Yield the cases for take_turn under Pig Tail, where it is not told the player's score."""
    for (dice_count, _score, opponent, dice), large in turn_cases():
        yield Case((dice_count, opponent, dice), large)


def gcd_cases() -> Iterator[Case]:
    """Yield the cases for hog_gcd: small pairs, and each score with 100 in both orders."""
    pairs = list(_score_pairs(40))
    for score in range(250):
        pairs += [(score, 100), (100, score)]
    # Those that end in 0 are only warnings, so they come last.
    yield from map(Case, sorted(pairs, key=lambda pair: pair[1] == 0))


def fuzzy_cases() -> Iterator[Case]:
    """Yield the cases for fuzzy_points. Small scores are enough, as the rule repeats every 100."""
    for score in range(1, _SMALL_NUMBER + 1):
        yield Case((score,))


def factor_cases() -> Iterator[Case]:
    """Yield the cases for num_factors: each number up to 1,000, and a few larger ones."""
    for number in [*range(1, 1001), 1009, 1024, 1331, 1369, 1680, 2021, 2209, 2520]:
        yield Case((number,), large=number > _SMALL_NUMBER)


def sus_cases() -> Iterator[Case]:
    """Yield the cases for sus_points, which counts the factors of each number up to a prime."""
    for number in [*range(1, _SMALL_NUMBER), *range(_SMALL_NUMBER, 990, 7), *range(990, 1025)]:
        yield Case((number,), large=number > _SMALL_NUMBER)


def always_roll_cases() -> Iterator[Case]:
    """Yield the number of dice for always_roll, and the scores to give to its strategy."""
    for score, opponent in product([0, 1, 10, 45, 99], repeat=2):
        for dice_count in range(11):
            yield Case((dice_count, score, opponent))


def strategy_cases(update: Function) -> Iterator[Case]:
    """Yield the cases for a strategy: both scores, the threshold and the number of dice.

    The first thresholds lie on both sides of what rolling no dice would gain under `update`.
    """
    for index, (score, opponent) in enumerate(_positions()):
        gain = update(0, score, opponent) - score
        # In turn, it is just worth rolling no dice, and just not worth it. Openings get both.
        is_opening = score + opponent < 20
        if is_opening or index % 2 == 0:
            yield Case((score, opponent, gain, 1 + index % 10))
        if is_opening or index % 2 == 1:
            yield Case((score, opponent, gain + 1, index % 11))
    for score, opponent in _positions()[::5]:
        any_threshold = score * opponent % 31
        yield Case((score, opponent, any_threshold, 4))
    # These leave the threshold and the number of dice to their defaults.
    yield from map(Case, _positions())
    for score, opponent in product(range(0, 150, 7), range(GOAL, 200, 10)):
        yield Case((score, opponent, 10, 6), large=True)


def play_cases() -> Iterator[Case]:
    """Yield whole games, under two house rules."""
    roll_0, roll_1, roll_2 = map(strategy_for, range(3))
    by_own_score = strategy_for("score % 11")
    by_opponent = strategy_for("opponent_score % 11")
    by_both = strategy_for("(3 * score + opponent_score) % 7")
    simple = _house_rule("1 + sum(dice() for _ in range(num_rolls))")
    bonus = _house_rule("opponent_score % 4 + num_rolls + dice()")

    threes = TestDice((3,))
    for goal in range(1, 13):
        for scores in product(sorted({0, goal - 1}), repeat=2):
            yield Case((roll_1, roll_1, simple, *scores, threes, goal))
        for pair in product([roll_1, roll_2, roll_0, by_own_score, by_opponent], repeat=2):
            for update in (simple, bonus):
                yield Case((*pair, update, 0, 0, threes, goal))

    random = Random(5)
    for goal in sorted(random.randint(10, 220) for _ in range(300)):
        dice = TestDice(tuple(random.choices(range(1, 7), k=7)))
        strategies = random.choices(
            [roll_2, roll_0, by_own_score, by_opponent, by_both, by_both], k=2
        )
        update = random.choice([simple, bonus])
        starting_scores = random.choices(range(goal), k=2)
        yield Case((*strategies, update, *starting_scores, dice, goal))

    # These leave the goal to its default, and then also the starting scores.
    for scores in product((0, 97, 98, 99), repeat=2):
        yield Case((roll_0, roll_0, simple, *scores, threes))
    yield Case((roll_0, roll_0, simple))

    # These games are over before they begin. They are only warnings, so they come last.
    for goal in (*range(1, 13), GOAL):
        for scores in product(sorted({0, goal - 1, goal, goal + 1}), repeat=2):
            if max(scores) >= goal:
                yield Case((roll_1, roll_1, simple, *scores, threes, goal))
