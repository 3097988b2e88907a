"""Changing a night on the page: a ball, an undo or another game. It is saved as score lines."""

from typing import Any

from ludoteca.bowling import BowlingGame
from ludoteca.errors import NotationError, RuleError
from ludoteca.hosting.bowling.night import LiveNight, announce_result, current_bowler, with_marks
from ludoteca.messages import Words
from ludoteca.page.exchange import Request

_NAMED_MARKS = {"X": "strike", "/": "spare", "-": "miss", "F": "foul"}


def save(night: LiveNight) -> dict[str, Any]:
    """Return the night in a form that fits in JSON."""
    rounds = [[game.notation for game in games.values()] for games in night.rounds]
    names = list(night.rounds[0])
    return {"date": night.date, "scoring": night.scoring, "names": names, "rounds": rounds}


def load(saved: dict[str, Any]) -> LiveNight:
    """Return the night that save() was given."""
    night = LiveNight(saved["date"], saved["scoring"])
    for lines in saved["rounds"]:
        games = night.start_round(saved["names"])
        for name, line in zip(games, lines, strict=True):
            if line:
                games[name] = with_marks(games[name], line)
    return night


def is_legal(game: BowlingGame, mark: str) -> bool:
    """Return whether the engine takes this mark as the game's next ball."""
    try:
        with_marks(game, mark)
    except NotationError:
        return False
    return True


def name_of_mark(mark: str, words: Words) -> str:
    """Return a mark in words, such as "Strike" or "7 pins"."""
    if mark in _NAMED_MARKS:
        return words(f"page_bowling_{_NAMED_MARKS[mark]}")
    return words("page_bowling_pins", pins=int(mark))


def what_is_next(night: LiveNight, words: Words) -> str:
    """Return a sentence that says whose ball it is, or else how the games ended."""
    games = night.rounds[-1]
    name = current_bowler(games)
    if name is None:
        return announce_result(games, words)
    game = games[name]
    where = words("page_bowling_where", frame=game.current_frame, standing=game.pins_standing)
    return f"{name}: {where}."


def change(night: LiveNight, request: Request) -> str:
    """Make the change that the request asks for, if any, and return a sentence about it."""
    games, words = night.rounds[-1], request.words
    name = current_bowler(games)
    if request.action == "ball" and name is not None:
        games[name] = with_marks(games[name], request.fields["mark"])
        done = f"{name}: {name_of_mark(games[name].frames[-1].marks[-1], words)}."
    elif request.action == "again" and name is None:
        night.start_round(list(games))
        done = words("page_bowling_game", number=len(night.rounds)) + "."
    elif request.action == "undo":
        _undo(night)
        done = words("page_bowling_undone")
    else:
        return ""
    return f"{done} {what_is_next(night, words)}"


def _undo(night: LiveNight) -> None:
    """Take back the last ball, or a game that was begun and has no ball yet."""
    # Bowlers go in order, so the last ball is in the last of the games with the most frames.
    game = max(reversed(night.rounds[-1].values()), key=lambda game: len(game.frames))
    if game.frames:
        game.undo()
    elif len(night.rounds) > 1:
        night.rounds.pop()
    else:
        raise RuleError("nothing_to_undo")
