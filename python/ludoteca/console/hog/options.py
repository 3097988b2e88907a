"""The options that playing and rating share."""

from dataclasses import dataclass
from typing import TypedDict

from ludoteca._core import BONUSES, ZERO_DICE_RULES
from ludoteca.console.arguments import Command
from ludoteca.display.hog import bonus_name
from ludoteca.messages import Words

_NO_BONUS = "none"


class Rules(TypedDict):
    """The keywords of a game and of the solver."""

    goal: int
    bonus: str | None
    zero_dice: str


@dataclass(frozen=True, kw_only=True)
class GameOptions:
    """The goal and the two rules."""

    goal: int = 100
    bonus: str = "sus_fuss"
    zero_dice: str = "boar_brawl"

    @property
    def rules(self) -> Rules:
        """As the engine takes them."""
        bonus = None if self.bonus == _NO_BONUS else self.bonus
        return Rules(goal=self.goal, bonus=bonus, zero_dice=self.zero_dice)


def add_game_options(command: Command) -> None:
    """An argument for each field of GameOptions."""
    command.add("--goal", type=int, metavar="N")
    command.add("--bonus", choices=[*BONUSES, _NO_BONUS])
    command.add("--zero-dice", choices=ZERO_DICE_RULES)


def bonus_labels(words: Words) -> dict[str, str]:
    """What players call each value of --bonus."""
    return {bonus: bonus_name(bonus) for bonus in BONUSES} | {_NO_BONUS: words("choice_none")}
