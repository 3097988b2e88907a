"""The score of a game of bowling. README.md has the rules and the ten steps."""


def bowling_score(rolls):
    """Return the score of a whole game. `rolls` lists the pins that each ball knocked down."""
    # Write your code here.
