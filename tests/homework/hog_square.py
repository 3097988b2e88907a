"""A right solution to what is new in the term of Pig Tail and Square Swine."""


def tail_points(theirs):
    tens, ones = divmod(theirs % 100, 10)
    return 1 + 2 * abs(tens - ones)


def take_turn(n, theirs, dice=None):
    if n == 0:
        return tail_points(theirs)
    faces = [dice() for _ in range(n)]
    return 1 if 1 in faces else sum(faces)


def simple_update(n, mine, theirs, dice=None):
    return mine + take_turn(n, theirs, dice)


def square_update(n, mine, theirs, dice=None):
    total = simple_update(n, mine, theirs, dice)
    return next_perfect_square(total) if perfect_square(total) else total


def perfect_square(n):
    return n**0.5 % 1 == 0


def next_perfect_square(n):
    return (n**0.5 + 1) ** 2


def tail_strategy(mine, theirs, threshold=12, num_rolls=6):
    return 0 if tail_points(theirs) >= threshold else num_rolls


def square_strategy(mine, theirs, threshold=12, num_rolls=6):
    return 0 if square_update(0, mine, theirs) - mine >= threshold else num_rolls
