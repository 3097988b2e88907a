"""A right solution with comprehensions, strings and a list for the scores."""

import itertools
import math


def roll_dice(num_rolls, dice=None):
    outcomes = [dice() for _ in range(num_rolls)]
    return 1 if min(outcomes) == 1 else sum(outcomes)


def boar_brawl(mine, theirs):
    return 3 * abs(int(f"{theirs:02}"[-2]) - int(str(mine)[-1])) or 1


def take_turn(n, mine, theirs, dice=None):
    return roll_dice(n, dice) if n else boar_brawl(mine, theirs)


def simple_update(n, mine, theirs, dice=None):
    return mine + take_turn(n, mine, theirs, dice)


def num_factors(n):
    small = [k for k in range(1, math.isqrt(n) + 1) if not n % k]
    return len({*small, *(n // k for k in small)})


def sus_points(score):
    if 2 < num_factors(score) < 5:
        return next(k for k in itertools.count(score) if num_factors(k) == 2)
    return score


def sus_update(n, mine, theirs, dice=None):
    return sus_points(mine + take_turn(n, mine, theirs, dice))


def play(strategy0, strategy1, update, score0=0, score1=0, dice=None, goal=100):
    scores = [score0, score1]
    for who, strategy in itertools.cycle(enumerate([strategy0, strategy1])):
        if max(scores) >= goal:
            break
        position = scores[who], scores[1 - who]
        scores[who] = update(strategy(*position), *position, dice=dice)
    return scores


def always_roll(n):
    return lambda *scores: n


def boar_strategy(mine, theirs, threshold=11, num_rolls=6):
    return num_rolls * (boar_brawl(mine, theirs) < threshold)


def sus_strategy(mine, theirs, threshold=11, num_rolls=6):
    return num_rolls * (sus_points(mine + boar_brawl(mine, theirs)) < mine + threshold)


def is_always_roll(strategy, goal=100):
    return len(set(itertools.starmap(strategy, itertools.product(range(goal), repeat=2)))) < 2


def make_averaged(function, n=1000):
    return lambda *args: sum(function(*args) / n for _ in range(n))


def max_scoring_num_rolls(dice, n=1000):
    return max(range(1, 11), key=lambda count: sum(roll_dice(count, dice) for _ in range(n)))
