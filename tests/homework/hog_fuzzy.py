"""A right solution to what is new in the term of Fuzzy Factors."""


def boar_brawl(mine, theirs):
    return max(1, 3 * abs(theirs // 10 % 10 - mine % 10))


def hog_gcd(x, y):
    while y:
        x, y = y, x % y
    return x


def fuzzy_points(score):
    divisor = hog_gcd(score, 100)
    return score + 2 * (divisor // 10 % 10) if divisor > 10 else score


def fuzzy_update(n, mine, theirs, dice=None):
    if n == 0:
        return fuzzy_points(mine + boar_brawl(mine, theirs))
    faces = [dice() for _ in range(n)]
    return fuzzy_points(mine + (1 if 1 in faces else sum(faces)))


def boar_strategy(mine, theirs, threshold=12, num_rolls=6):
    return 0 if boar_brawl(mine, theirs) >= threshold else num_rolls


def fuzzy_strategy(mine, theirs, threshold=12, num_rolls=6):
    return 0 if fuzzy_update(0, mine, theirs) - mine >= threshold else num_rolls
