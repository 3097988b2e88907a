"""Bowling scorers in plain Python and NumPy, written to be fast."""

import numpy as np
from numpy.typing import NDArray


def checked_score(rolls: list[int]) -> int:
    total = at = 0
    for _ in range(10):
        first, second = rolls[at], rolls[at + 1]
        if first < 0 or second < 0 or (first + second > 10 and first != 10):
            raise ValueError("impossible frame")
        if first + second < 10:
            total += first + second
            end = at = at + 2
        else:
            third = rolls[at + 2]
            standing = 10 - second if first == 10 and second != 10 else 10
            if not 0 <= third <= standing:
                raise ValueError("impossible bonus ball")
            total += first + second + third
            end = at + 3
            at += 1 if first == 10 else 2
    if end != len(rolls):
        raise ValueError("balls after the end")
    return total


class CheckedGame:
    __slots__ = ("first", "frame", "next", "points", "rolls", "then")

    def __init__(self) -> None:
        self.rolls: list[int] = []
        self.first: int | None = None
        self.frame = self.points = self.next = self.then = 0

    def roll(self, pins: int) -> None:
        first, in_frame = self.first, self.frame < 10
        if type(pins) is not int or not 0 <= pins <= 10 - (first or 0):
            raise ValueError("impossible pins")
        if not in_frame and not self.next:
            raise ValueError("the game is over")
        self.rolls.append(pins)
        self.points += pins * (self.next + in_frame)
        self.next, self.then = self.then, 0
        if first is None and pins < 10:
            self.first = pins
            return
        self.first = None
        if in_frame:
            self.frame += 1
            if first is None:
                self.next += 1
                self.then = 1
            elif first + pins == 10:
                self.next += 1

    def score(self) -> int:
        if self.frame < 10 or self.next:
            raise ValueError("the game is not over")
        return self.points


def numpy_by_frames(games: NDArray[np.uint8]) -> NDArray[np.uint16]:
    """Ten steps, each gathering the three balls at every game's cursor."""
    flat, at = games.ravel(), np.arange(0, games.size, games.shape[1])
    total = np.zeros(len(games), np.uint16)
    for _ in range(10):
        first = flat.take(at)
        both = first + flat[1:].take(at)
        total += both + flat[2:].take(at) * (both >= 10)
        at += 2 - (first == 10).view(np.uint8)
    return total


def numpy_by_columns(games: NDArray[np.uint8]) -> NDArray[np.uint16]:
    """One pass over the columns in bytes, which NumPy runs on vector instructions."""
    balls = np.ascontiguousarray(games.T)
    both = balls[:19] + balls[1:20]
    frame_scores = both + balls[2:21] * (both >= 10).view(np.uint8)
    is_strike = balls[:19] == 10
    starts = np.ones((19, len(games)), bool)
    frames = np.zeros(len(games), np.uint8)
    for ball in range(1, 19):
        np.greater_equal(is_strike[ball - 1], starts[ball - 1], out=starts[ball])
    for ball in range(19):
        frames += starts[ball].view(np.uint8)
        if ball >= 10:
            starts[ball] &= frames <= 10
    frame_scores *= starts.view(np.uint8)
    return frame_scores.sum(axis=0, dtype=np.uint16)
