"""Who sits where, and what each seat and side is called."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from ludoteca._core import BOTS
from ludoteca.dominoes import Move, View
from ludoteca.messages import CATALOGUES, Words
from ludoteca.values import Tile

# PERSON, the name of a built-in bot, or a function that chooses a move.
Seat: TypeAlias = str | Callable[[View], Move | Tile]

PERSON = "person"
LEVELS = {"easy": "random", "medium": "greedy", "hard": "expert"}
BOT_NAMES = [*LEVELS, *BOTS]
DEFAULT_BOT = "expert"

_UNACCENTED = str.maketrans("áéí", "aei")


def bot_named(name: str) -> str:
    """The bot that plays a level, named in either language. Any other name is left as it is."""
    bots = {
        catalogue[f"level_{bot}"].translate(_UNACCENTED): bot
        for catalogue in CATALOGUES.values()
        for bot in LEVELS.values()
    }
    return bots.get(name.lower().translate(_UNACCENTED), name)


class Company:
    """The seats of one game. A lone person is "You"; several are numbered."""

    def __init__(self, words: Words, seats: Sequence[Seat], *, teams: bool) -> None:
        self.words, self.seats, self.teams = words, seats, teams
        self.people = [number for number, seat in enumerate(seats) if seat == PERSON]
        self.you = self.people[0] if len(self.people) == 1 else None
        self.sides = [[0, 2], [1, 3]] if teams else [[number] for number in range(len(seats))]
        self.names = [self._name(number) for number in range(len(seats))]

    def levels(self) -> list[str]:
        """How the bots play, each way once."""
        levels = {bot: self.words(f"level_{bot}") for bot in LEVELS.values()}
        names = (
            levels.get(it, it) if isinstance(it, str) else getattr(it, "__name__", repr(it))
            for it in self.seats
            if it != PERSON
        )
        return list(dict.fromkeys(names))

    def side_name(self, side: list[int]) -> str:
        """Pairs are "Us" and "Them", unless the keyboard is shared."""
        if self.teams and self.you is not None:
            return self.words("Us" if self.you in side else "Them")
        return " + ".join(self.names[seat] for seat in side)

    def score(self, scores: Sequence[object]) -> list[str]:
        """Each seat's score as one for each side, in parts that should not be split."""
        sides = [(self.side_name(side), scores[side[0]]) for side in self.sides]
        if self.teams and self.you is not None:
            return [" × ".join(f"{name} {score}" for name, score in sides)]
        return [f"{name}: {score}" for name, score in sides]

    def _name(self, seat: int) -> str:
        if seat == self.you:
            return self.words("You")
        if seat in self.people:
            return self.words("player", number=self.people.index(seat) + 1)
        name = f"Bot {seat + 1 - sum(person < seat for person in self.people)}"
        is_partner = self.teams and (seat + 2) % 4 == self.you
        return self.words("partner", name=name) if is_partner else name
