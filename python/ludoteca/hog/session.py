"""Hog for people, as the console and the page keep it: who plays, and whose turn it is."""

from dataclasses import dataclass
from functools import cache
from typing import TypedDict

from ludoteca.hog import HogGame, Strategy, best_response, optimal
from ludoteca.words import Words

# Each opponent, with the key of its description.
OPPONENTS = {"easy": "choice_easy", "perfect": "choice_perfect", "person": "choice_person"}


_EASY_DICE = 3
_BOT_SEAT = 1


class RuleKeywords(TypedDict):
    """The keyword arguments that HogGame and the solver's functions take."""

    goal: int
    bonus: str | None
    zero_dice: str


@dataclass(frozen=True)
class Opponent:
    """Who sits in the second seat. If `bot` is None, it is a person.

    `best` gives both the hints and the review, so that the review never blames a hint. `against`
    says in words whom that table was solved for.
    """

    name: str
    bot: Strategy | None
    best: Strategy
    against: str


class Session:
    """One `game` between a person, in the first seat, and the `opponent`."""

    def __init__(self, game: HogGame, opponent: Opponent, words: Words) -> None:
        self.game = game
        self.opponent = opponent
        self.words = words
        if opponent.bot is None:
            self.names = [words("player", number=1), words("player", number=2)]
        else:
            self.names = [words("You"), "Bot"]

    @property
    def people(self) -> dict[int, str]:
        """The name of each seat in which a person sits."""
        return {seat: name for seat, name in enumerate(self.names) if not self.is_bot(seat)}

    def is_bot(self, seat: int | None) -> bool:
        """Return whether a bot sits in this seat."""
        return self.opponent.bot is not None and seat == _BOT_SEAT

    @property
    def is_bots_turn(self) -> bool:
        """Whether the bot must roll now."""
        return self.is_bot(self.game.current_player)

    @property
    def position(self) -> tuple[int, int]:
        """The score of the player who must roll, and then the other's, as a strategy takes them."""
        seat = self.game.current_player or 0
        return self.game.scores[seat], self.game.scores[1 - seat]

    def roll_for_bot(self) -> None:
        """Play the bot's turn. If it is not the bot's turn, do nothing."""
        if self.opponent.bot is not None and self.is_bots_turn:
            self.game.roll(self.opponent.bot(*self.position))

    def roll_for_person(self, dice: int) -> None:
        """Roll so many dice for the person whose turn it is. If it is no person's, do nothing."""
        if not self.game.is_over and not self.is_bots_turn:
            self.game.roll(dice)

    def chances(self) -> list[float]:
        """Return the chance of winning that each number of dice gives the player who must roll."""
        return self.opponent.best.win_chances(*self.position)


def named_opponent(choice: str, rules: RuleKeywords, words: Words) -> Opponent:
    """Return one of the OPPONENTS."""
    bot, best = _solve(choice, **rules)
    key = "hog_against_easy" if choice == "easy" else "hog_against_perfect"
    return Opponent(words(OPPONENTS[choice]), bot, best, words(key, dice=_EASY_DICE))


# The page asks again at every tap.
@cache
def _solve(
    choice: str, goal: int, bonus: str | None, zero_dice: str
) -> tuple[Strategy | None, Strategy]:
    """Return the bot, if there is one, and the best way to play against it."""
    if choice == "easy":
        bot = Strategy(_EASY_DICE, goal)
        return bot, best_response(bot, goal=goal, bonus=bonus, zero_dice=zero_dice)
    # Nobody knows how a person will play, so we take them to be perfect.
    best = optimal(goal=goal, bonus=bonus, zero_dice=zero_dice)
    return best if choice == "perfect" else None, best
