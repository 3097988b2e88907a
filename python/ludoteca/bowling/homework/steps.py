"""The kata in ten steps: the games of each step, and what the report says about it.

A scorer is tried once, on all the games in the order of their steps. The first game that it gets
wrong shows how many steps it has passed, and the steps after that one are not tried.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from ludoteca.bowling import BowlingGame
from ludoteca.bowling.homework.cases import Rolls, finished_games, finished_with_gutters
from ludoteca.checker.report import Result
from ludoteca.words import Words

_NINE_MISSES = "-- " * 9
# A game with a bonus is left for the last step if more of its frames than this hit any pins.
_A_FEW_FRAMES = 3


class Step(NamedTuple):
    """A step's `name`, the key of its `rule`, and how the games that are tried first begin."""

    name: str
    rule: str
    examples: list[str]


STEPS = [
    Step("step_1", "step_no_pins", ["--"]),
    Step("step_2", "step_open_frames", ["1-", "12 34"]),
    Step("step_3", "step_one_spare", ["5/ 3-"]),
    Step("step_4", "step_one_strike", ["X 34"]),
    Step("step_5", "step_frames", ["-/ 34", "-5 54"]),
    Step("step_6", "step_in_a_row", ["X X 34"]),
    Step("step_7", "step_last_spare", [_NINE_MISSES + "5/3"]),
    Step("step_8", "step_last_strike", [_NINE_MISSES + "X34", "X X X X X X X X X XXX"]),
    Step("step_9", "step_dojo_game", ["X X X 72 8/ F9 X 7/ 9- XX8"]),
    Step("step_10", "step_any_game", ["5/ 5/ 5/ 5/ 5/ 5/ 5/ 5/ 5/ 5/5"]),
]


def _example(start: str) -> Rolls:
    """Return the rolls of a game that misses every ball after these. A foul becomes a miss."""
    return finished_with_gutters(BowlingGame.parse(start).rolls)


def first_games() -> list[BowlingGame]:
    """Return the first game of each step."""
    return [BowlingGame(_example(step.examples[0])) for step in STEPS]


def _games_of_one_bonus() -> Iterator[Rolls]:
    """Yield a spare or a strike between two open frames, in each place where they fit."""
    for frames_before in range(8):
        for frame in ("1/", "5/", "9/", "X"):
            yield _example("-- " * frames_before + f"12 {frame} 43")


def _step_needed(rolls: Rolls) -> int:
    """Return the number of the first step by which a student has learnt all that the game needs."""
    frames = BowlingGame(rolls).frames
    bonuses = [frame.kind for frame in frames if frame.kind != "open"]
    if bonuses and sum(any(frame.rolls) for frame in frames) > _A_FEW_FRAMES:
        return 10
    if frames[-1].kind != "open":
        return 8 if frames[-1].kind == "strike" else 7
    if len(bonuses) > 1:
        return 6
    has_ten_across = any(one.rolls[-1] + other.rolls[0] == 10 for one, other in pairwise(frames))
    if has_ten_across or any(frame.rolls == [0, 10] for frame in frames):
        return 5
    if bonuses:
        return 4 if bonuses == ["strike"] else 3
    return 2 if any(rolls) else 1


@cache
def games_by_step() -> dict[str, list[Rolls]]:
    """Return the games of each step. Together, they include all those of the whole kata."""
    games = {step.name: [_example(start) for start in step.examples] for step in STEPS}
    seen = {tuple(rolls) for examples in games.values() for rolls in examples}
    for rolls in [*finished_games(), *_games_of_one_bonus()]:
        if tuple(rolls) not in seen:
            seen.add(tuple(rolls))
            games[STEPS[_step_needed(rolls) - 1].name].append(rolls)
    return games


def games_in_steps() -> list[Rolls]:
    """Return the games of all the steps, in order."""
    return [rolls for games in games_by_step().values() for rolls in games]


def split_into_steps(whole: Result, words: Words) -> dict[str, Result]:
    """Return a result for each step, given the result of a scorer on `games_in_steps`."""
    results = {}
    tried = whole.cases
    not_reached = None
    for step in STEPS:
        games = games_by_step()[step.name]
        if not_reached:
            result = Result("unwritten", hint=not_reached)
        elif tried > len(games) and step is not STEPS[-1]:
            result = Result("passed", len(games))
            tried -= len(games)
        else:
            # This is the last step that is shown, so it gets the form, the file and the warnings.
            result = replace(whole, cases=min(tried, len(games)))
            result = replace(result, hint=_hint(whole, step, tried, words))
            not_reached = words("step_not_reached", step=step.name)
        points = 1 if result.status == "passed" else 0
        results[step.name] = replace(result, total_cases=len(games), points=points, out_of=1)
    return results


def _hint(whole: Result, step: Step, tried: int, words: Words) -> str | None:
    """Return the step's rule, and the working of the game that went wrong or else of its first."""
    # Work that could not be loaded has no hint, and the report shows only its error.
    if whole.status == "passed" or (whole.status == "unwritten" and not whole.hint):
        return None
    games = games_by_step()[step.name]
    # After the games come the cases that show state that leaks, which have their own hint.
    if tried > len(games):
        return whole.hint
    game = BowlingGame(games[tried - 1] if whole.call else games[0])
    return " ".join(filter(None, [whole.hint, words(step.rule), _working(game, words)]))


def _working(game: BowlingGame, words: Words) -> str:
    """Return the sum of each frame that scores, and then the game's score."""
    sentences = [words("step_game", game=game.notation)]
    for frame in game.frames:
        if frame.score:
            balls = " + ".join(map(str, frame.rolls + frame.bonus))
            sentences.append(words("step_frame", frame=frame.number, balls=balls, sum=frame.score))
    return " ".join([*sentences, words("step_total", score=game.score())])
