"""A right solution that recurses, checks its arguments and prints."""


def roll_dice(num_rolls, dice=None):
    assert 0 < num_rolls <= 10
    first = dice()
    if num_rolls == 1:
        return first
    rest = roll_dice(num_rolls - 1, dice)
    return 1 if first == 1 or rest == 1 else first + rest


def boar_brawl(player_score, opponent_score):
    gap = opponent_score % 100 // 10 - player_score % 10
    return max(gap * 3, -gap * 3, 1)


def take_turn(num_rolls, player_score, opponent_score, dice=None):
    assert opponent_score < 100, "The game should be over."
    if num_rolls > 0:
        return roll_dice(num_rolls, dice)
    return boar_brawl(player_score, opponent_score)


def num_factors(n, k=1):
    if k > n:
        return 0
    return (n % k == 0) + num_factors(n, k + 1)


def next_prime(n):
    return n if num_factors(n) == 2 else next_prime(n + 1)


def sus_points(score):
    return next_prime(score) if num_factors(score) in (3, 4) else score


def play(strategy0, strategy1, update, score0=0, score1=0, dice=None, goal=100):
    print("The scores are", score0, score1)
    if score0 >= goal or score1 >= goal:
        return score0, score1
    total = update(strategy0(score0, score1), score0, score1, dice)
    score1, score0 = play(strategy1, strategy0, update, score1, total, dice, goal)
    return score0, score1
