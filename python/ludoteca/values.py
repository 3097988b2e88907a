"""The plain, read-only records that the engines return."""

from dataclasses import dataclass, field
from functools import reduce
from operator import getitem
from typing import Any, Literal, NamedTuple, TypeAlias

from ludoteca.messages import Words
from ludoteca.pickling import opens_old_pickles

Tile: TypeAlias = tuple[int, int]
End: TypeAlias = Literal["left", "right", "up", "down"]


@dataclass(frozen=True, slots=True)
class Frame:
    """One frame of bowling, numbered from 1.

    `rolls` and `marks` are its own boxes, which in the tenth include the bonus balls. `bonus` is
    the balls of later frames that count here too. `score`, the running `total` and `kind` are None
    until they are known.
    """

    number: int
    rolls: list[int]
    bonus: list[int]
    score: int | None
    total: int | None
    marks: str
    kind: Literal["strike", "spare", "open"] | None


@opens_old_pickles
@dataclass(frozen=True, slots=True)
class Turn:
    """One turn of Hog: what the `dice` showed, their `points`, what the `bonus` rule added, and
    the player's new `total`. `rules` names those that fired, such as "sow_sad" or "sus_fuss"."""

    player: int
    dice: list[int]
    points: int
    bonus: int
    total: int
    rules: list[str] = field(default_factory=list, compare=False, repr=False)


class WinRate(NamedTuple):
    """A Hog strategy's exact chance of winning when it goes first, second, and their mean."""

    first: float
    second: float
    mean: float

    def _repr_html_(self) -> str:
        return _one_row("caption_win_rate", self._asdict(), dict.fromkeys(self._fields, ".2%"))


class Mistake(NamedTuple):
    """A Hog position in which `dice` gives away `loss` of the winning chance of `best_dice`."""

    score: int
    opponent_score: int
    dice: int
    best_dice: int
    loss: float


class Advice(NamedTuple):
    """A Hog position in which `best_dice` is better than `dice`. `reach` is the chance of meeting
    it, over both seats, and `cost` is that times the winning chance that `dice` gives away."""

    score: int
    opponent_score: int
    dice: int
    best_dice: int
    reach: float
    cost: float


class RuleTable:
    """What a pickle keeps of a Hog rule that was a function: its name and its answers."""

    def __init__(self, name: str, answers: Any) -> None:
        self.__name__, self.answers = name, answers

    def __call__(self, *scores: int) -> Any:
        return reduce(getitem, scores, self.answers)


class Standing(NamedTuple):
    """How one Hog strategy's match-ups went in a tournament."""

    name: str
    wins: int
    ties: int
    losses: int
    mean_win_rate: float


class Move(NamedTuple):
    """A domino, as (low, high), and the end where it goes: "left", "right", "up" or "down"."""

    tile: Tile
    end: End


@opens_old_pickles
@dataclass(frozen=True, slots=True)
class Event:
    """A "play", "draw" or "pass" in dominoes. Only a play has an `end`; a pass has no `tile`.

    `points` is what a play scores at once, under fives.
    """

    kind: Literal["play", "draw", "pass"]
    player: int
    tile: Tile | None
    end: End | None
    points: int = 0


@opens_old_pickles
@dataclass(frozen=True, slots=True)
class Result:
    """How a game of dominoes ended.

    `winners` holds the seats of the winning side, or of every tied side in a `tie`. `pips` is what
    each seat still held, and `points` what the winning side scores for the end. Under batida,
    `finish` is how it went out. Under fives, the game itself goes to the side with most `scores`.
    """

    winners: list[int]
    blocked: bool
    pips: list[int]
    points: int
    tie: bool
    finish: Literal["simples", "carroca", "la_e_lo", "cruzada"] | None = None


class Solution(NamedTuple):
    """The best move in dominoes, and its side's points from then on, less the other's."""

    move: Move
    value: int

    def _repr_html_(self) -> str:
        record = {"tile": self.move.tile, "end": f"solution_{self.move.end}", "value": self.value}
        return _one_row("caption_solution", record, {"tile": "tile", "end": "word"})


def _one_row(caption_key: str, record: dict[str, Any], formats: dict[str, str]) -> str:
    from ludoteca.display import tables

    return tables.html(Words()(caption_key), [record], formats)
