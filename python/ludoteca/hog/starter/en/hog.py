"""The dice game Hog. README.md has the rules, and an example of each function."""

import itertools
import random


def six_sided():
    """Roll an ordinary die. This function is ready to use."""
    return random.randint(1, 6)


def make_test_dice(*faces):
    """Return a die that shows these faces in order, again and again. It is ready to use."""
    coming = itertools.cycle(faces)
    return lambda: next(coming)


def roll_dice(num_rolls, dice=six_sided):
    """Return the points for rolling `dice` this many times, by Sow Sad."""
    # Write your code here.


def boar_brawl(player_score, opponent_score):
    """Return the points for rolling no dice."""
    # Write your code here.


def take_turn(num_rolls, player_score, opponent_score, dice=six_sided):
    """Return the points for a turn with 0 to 10 dice."""
    # Write your code here.


def simple_update(num_rolls, player_score, opponent_score, dice=six_sided):
    """Return the player's total after a turn, without Sus Fuss."""
    # Write your code here.


def num_factors(n):
    """Return how many numbers divide n exactly."""
    # Write your code here.


def sus_points(score):
    """Return what this total becomes under Sus Fuss."""
    # Write your code here.


def sus_update(num_rolls, player_score, opponent_score, dice=six_sided):
    """Return the player's total after a turn, with Sus Fuss."""
    # Write your code here.


def always_roll(n):
    """Return a strategy that chooses n dice, whatever the scores are."""
    # Write your code here.


def play(strategy0, strategy1, update, score0=0, score1=0, dice=six_sided, goal=100):
    """Play until a total reaches the goal, and return both totals."""
    # Write your code here.


def is_always_roll(strategy, goal=100):
    """Return whether the strategy makes the same choice at all scores below the goal."""
    # Write your code here.


def make_averaged(function, samples=1000):
    """Return a function that gives the mean of many calls to `function`."""
    # Write your code here.


def max_scoring_num_rolls(dice=six_sided, samples=1000):
    """Return the number of dice, from 1 to 10, that scores most on average."""
    # Write your code here.


def boar_strategy(score, opponent_score, threshold=11, num_rolls=6):
    """Return 0 if Boar Brawl gives at least `threshold` points, and otherwise num_rolls."""
    # Write your code here.


def sus_strategy(score, opponent_score, threshold=11, num_rolls=6):
    """Return 0 if rolling zero dice gains at least `threshold` with Sus Fuss, or else num_rolls."""
    # Write your code here.
