"""Ten-pin bowling: one game, a league's sheet, or millions of games at once.

>>> score("X 7/ 9- X -8 8/ -6 X X X81")
167
"""

from ludoteca._core import BowlingGame, distribution, score, score_many
from ludoteca.bowling.league import Bowler, Row, Sheet
from ludoteca.bowling.reader import read_csv
from ludoteca.values import Frame

__all__ = [
    "Bowler",
    "BowlingGame",
    "Frame",
    "Row",
    "Sheet",
    "distribution",
    "read_csv",
    "score",
    "score_many",
]
