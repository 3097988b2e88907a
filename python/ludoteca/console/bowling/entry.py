"""What is typed for a bowler's turn."""

import re

from ludoteca._core import BowlingGame
from ludoteca.console.terminal import EntryError
from ludoteca.errors import NotationError


def after_entry(game: BowlingGame, entry: str) -> BowlingGame:
    """A new game, with the entry's balls. They must all belong to the frame being bowled."""
    longer = game.copy()
    try:
        for word in re.findall(r"[^\s,;|()\[\]'\"]+", entry):
            if word == "10":
                longer.roll(10)
            else:
                # As a miss, a 0 cannot join the 1 before it to make ten.
                line = longer.notation.replace(" ", "") + word.replace("0", "-")
                longer = BowlingGame.parse(line, scoring=game.scoring)
    except NotationError as error:
        if error.reason not in ("unknown_mark", "no_throws"):
            raise
        longer = game
    if longer == game:
        raise EntryError("type_a_ball", standing=game.pins_standing)
    if longer.frames[-1].number != game.current_frame:
        raise EntryError("one_frame_at_a_time", frame=game.current_frame)
    return longer
