"""The engine's dynamic programme for Hog with Sus Fuss, in plain Python and in NumPy.

`happy[n]` is the chance of rolling n dice with no 1 and then winning: a sixth of the sum of
`happy[n - 1]` at 2 to 6 points further on.
"""

from operator import mul

import numpy as np

SAD = [1 - (5 / 6) ** dice for dice in range(11)]
TIE = 1e-13

Table = list[list[int]]


def landings(goal: int) -> list[int]:
    """Each total after Sus Fuss."""
    factors = [0] * (goal + 200)
    for factor in range(1, len(factors)):
        for multiple in range(factor, len(factors), factor):
            factors[multiple] += 1
    return [factors.index(2, n) if factors[n] in (3, 4) else n for n in range(goal + 61)]


class Side:
    """One player's `happy`, by the opponent's score, the number of dice and the player's score."""

    def __init__(self, goal: int, most_dice: int = 10) -> None:
        self.goal, self.landing = goal, landings(goal)
        self.chances = [[0.0] * goal for _ in range(goal)]
        self.happy = [[[1 - sad] * (goal + 7) for sad in SAD[: most_dice + 1]] for _ in range(goal)]

    def roll(self, score: int, opponent: int, theirs: list[list[float]]) -> list[list[float]]:
        happy, landed = self.happy[opponent], self.landing[score + 1]
        if landed < self.goal:
            happy[0][score + 1] = 1 - theirs[opponent][landed]
        fewer, start, stop = happy[0], score + 2, score + 7
        for more in happy[1:]:
            more[score] = sum(fewer[start:stop]) / 6
            fewer = more
        return happy

    def brawl(self, score: int, opponent: int, theirs: list[list[float]]) -> float:
        landed = self.landing[score + (3 * abs(opponent // 10 % 10 - score % 10) or 1)]
        return 1.0 if landed >= self.goal else 1 - theirs[opponent][landed]


def positions(goal: int) -> list[tuple[int, int]]:
    return [
        (total - opponent, opponent)
        for total in reversed(range(2 * goal - 1))
        for opponent in range(max(0, total - goal + 1), min(goal, total + 1))
    ]


def python_optimal(goal: int = 100) -> Table:
    side, table = Side(goal), [[0] * goal for _ in range(goal)]
    for score, opponent in positions(goal):
        happy = side.roll(score, opponent, side.chances)
        sad = happy[0][score + 1]
        choices = [row[score] + chance * sad for row, chance in zip(happy, SAD, strict=True)]
        choices[0] = side.brawl(score, opponent, side.chances)
        best = side.chances[score][opponent] = max(choices)
        dice = 0
        while choices[dice] < best - TIE:
            dice += 1
        table[score][opponent] = dice
    return table


def python_win_rate(a: Table, b: Table) -> float:
    goal = len(a)
    first, second = (Side(goal, max(map(max, table))) for table in (a, b))
    turns = [(first, a, second.chances), (second, b, first.chances)]
    for score, opponent in positions(goal):
        for side, table, theirs in turns:
            happy = side.roll(score, opponent, theirs)
            if dice := table[score][opponent]:
                chance = happy[dice][score] + SAD[dice] * happy[0][score + 1]
            else:
                chance = side.brawl(score, opponent, theirs)
            side.chances[score][opponent] = chance
    return (first.chances[0][0] + 1 - second.chances[0][0]) / 2


def python_win_rate_by_outcomes(a: Table, b: Table) -> float:
    """Sums over the outcomes of the chosen dice, and no others."""
    goal, landing = len(a), landings(len(a))
    happy = [[1.0]]
    for _ in range(10):
        fewer = happy[-1]
        happy.append([sum(fewer[max(0, n - 4) : n + 1]) / 6 for n in range(len(fewer) + 4)])
    # A player's chance once their total is known, by the opponent's score and that total.
    after_a, after_b = ([[1.0] * (goal + 61) for _ in range(goal)] for _ in range(2))
    sources = [[total for total in range(goal) if landing[total] == it] for it in range(goal)]
    turns, chances = [(a, after_a, after_b), (b, after_b, after_a)], []
    for score, opponent in positions(goal):
        for table, ours, theirs in turns:
            after = ours[opponent]
            if dice := table[score][opponent]:
                outcomes = after[score + 2 * dice : score + 6 * dice + 1]
                chance = sum(map(mul, happy[dice], outcomes)) + SAD[dice] * after[score + 1]
            else:
                chance = after[score + (3 * abs(opponent // 10 % 10 - score % 10) or 1)]
            for total in sources[opponent]:
                theirs[score][total] = 1 - chance
            if not score + opponent:
                chances.append(chance)
    return (chances[0] + 1 - chances[1]) / 2


def numpy_optimal(goal: int = 100) -> np.ndarray:
    """One matrix product for each sum of scores, which takes fewer calls than the recurrence."""
    points = np.zeros((11, 61))
    points[0, 0] = 1
    for dice in range(1, 11):
        points[dice] = np.convolve(points[dice - 1], [0, 0, 1, 1, 1, 1, 1])[:61] / 6
    points[:, 1] = SAD
    weights = np.ascontiguousarray(points[:, 1:])
    sums, opponents = np.ogrid[: 2 * goal + 61, :goal]
    scores = sums - opponents
    landed = np.array(landings(3 * goal))[scores.clip(0)]
    # The last cell of `chances` stays 0: the opponent's chance in a game that they have lost.
    chances = np.zeros((2 * goal + 1) * goal)
    replies = np.where(landed < goal, (landed + opponents) * goal + landed, len(chances) - 1)
    brawl_points = np.maximum(1, 3 * abs(opponents // 10 % 10 - scores % 10))
    brawls = (sums + brawl_points) * goal + opponents
    after = np.ones(scores.shape)
    by_sum, dice_by_sum = chances.reshape(-1, goal), np.zeros((2 * goal, goal), int)
    for total in reversed(range(2 * goal - 1)):
        span = slice(max(0, total - goal + 1), min(goal, total + 1))
        np.subtract(1, chances.take(replies[total + 1]), out=after[total + 1])
        choices = weights @ after[total + 1 : total + 61, span]
        choices[0] = after.take(brawls[total, span])
        best = by_sum[total, span] = choices.max(axis=0)
        dice_by_sum[total, span] = (choices >= best - TIE).argmax(axis=0)
    return dice_by_sum[opponents.T + opponents, opponents]
