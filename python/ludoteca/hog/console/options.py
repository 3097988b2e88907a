"""The options that `hog`, `hog rate` and `hog contest` share."""

from dataclasses import dataclass

from ludoteca._core import BONUSES, ZERO_DICE_RULES
from ludoteca.hog.session import RuleKeywords
from ludoteca.ui.commands import Command

NO_BONUS = "none"


@dataclass(frozen=True, kw_only=True)
class HogOptions:
    """The goal, the two rules, and whether a strategy's file may reach outside its folder."""

    goal: int = 100
    bonus: str = "sus_fuss"
    zero_dice: str = "boar_brawl"
    no_confine: bool = False

    @property
    def rules(self) -> RuleKeywords:
        """The goal and the rules, as keyword arguments for the engine."""
        bonus = None if self.bonus == NO_BONUS else self.bonus
        return RuleKeywords(goal=self.goal, bonus=bonus, zero_dice=self.zero_dice)


def add_hog_options(command: Command) -> None:
    """Add an argument for each field of HogOptions."""
    command.add("--goal", "help_goal", type=int, metavar="N")
    command.add("--bonus", "help_bonus", choices=[*BONUSES, NO_BONUS])
    command.add("--zero-dice", "help_zero_dice", choices=ZERO_DICE_RULES)
    command.add("--no-confine", "help_no_confine", action="store_true")
