"""A right solution with while loops and counters."""

from random import randint

GOAL = 100


def six_sided():
    return randint(1, 6)


def roll_dice(num_rolls, dice=six_sided):
    total = 0
    saw_one = False
    while num_rolls > 0:
        outcome = dice()
        if outcome == 1:
            saw_one = True
        total += outcome
        num_rolls -= 1
    if saw_one:
        return 1
    return total


def boar_brawl(player_score, opponent_score):
    ones = player_score % 10
    tens = opponent_score // 10 % 10
    if ones == tens:
        return 1
    if ones > tens:
        return 3 * (ones - tens)
    return 3 * (tens - ones)


def take_turn(num_rolls, player_score, opponent_score, dice=six_sided):
    if num_rolls == 0:
        return boar_brawl(player_score, opponent_score)
    return roll_dice(num_rolls, dice)


def simple_update(num_rolls, player_score, opponent_score, dice=six_sided):
    return player_score + take_turn(num_rolls, player_score, opponent_score, dice)


def is_prime(n):
    if n == 1:
        return False
    k = 2
    while k < n:
        if n % k == 0:
            return False
        k += 1
    return True


def num_factors(n):
    count = 0
    k = 1
    while k <= n:
        if n % k == 0:
            count += 1
        k += 1
    return count


def sus_points(score):
    if num_factors(score) == 3 or num_factors(score) == 4:
        while not is_prime(score):
            score += 1
    return score


def sus_update(num_rolls, player_score, opponent_score, dice=six_sided):
    return sus_points(simple_update(num_rolls, player_score, opponent_score, dice))


def play(strategy0, strategy1, update, score0=0, score1=0, dice=six_sided, goal=GOAL):
    who = 0
    while score0 < goal and score1 < goal:
        if who == 0:
            score0 = update(strategy0(score0, score1), score0, score1, dice)
        else:
            score1 = update(strategy1(score1, score0), score1, score0, dice)
        who = 1 - who
    return score0, score1


def always_roll(n):
    def strategy(score, opponent_score):
        return n

    return strategy


def boar_strategy(score, opponent_score, threshold=11, num_rolls=6):
    if boar_brawl(score, opponent_score) >= threshold:
        return 0
    return num_rolls


def sus_strategy(score, opponent_score, threshold=11, num_rolls=6):
    if sus_update(0, score, opponent_score) - score >= threshold:
        return 0
    return num_rolls


def is_always_roll(strategy, goal=GOAL):
    first = strategy(0, 0)
    for score in range(goal):
        for opponent_score in range(goal):
            if strategy(score, opponent_score) != first:
                return False
    return True


def make_averaged(original_function, times_called=1000):
    def averaged(*args):
        total = 0
        for _ in range(times_called):
            total += original_function(*args)
        return total / times_called

    return averaged


def max_scoring_num_rolls(dice=six_sided, times_called=1000):
    averaged = make_averaged(roll_dice, times_called)
    best, best_mean = 0, 0
    for count in range(1, 11):
        mean = averaged(count, dice)
        if mean > best_mean:
            best, best_mean = count, mean
    return best
