"""Ten-pin bowling: one game, a league's sheet, or millions of games at once.

>>> score("X 7/ 9- X -8 8/ -6 X X X81")
167
"""

from ludoteca._core import BowlingGame, distribution, score, score_many
from ludoteca.bowling.figures import Bowler, Handicap, Standing, Team
from ludoteca.bowling.league import Note, Row, Sheet, Skipped
from ludoteca.bowling.nights import Night
from ludoteca.bowling.sheets.reader import read_sheet
from ludoteca.values import Frame

__all__ = [
    "Bowler",
    "BowlingGame",
    "Frame",
    "Handicap",
    "Night",
    "Note",
    "Row",
    "Sheet",
    "Skipped",
    "Standing",
    "Team",
    "distribution",
    "read_sheet",
    "score",
    "score_many",
]
