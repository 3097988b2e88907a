"""The options that playing and rating share."""

from dataclasses import dataclass

from ludoteca._core import BONUSES
from ludoteca.console.arguments import Command
from ludoteca.display.hog import bonus_name
from ludoteca.messages import Words

_NO_BONUS = "none"


@dataclass(frozen=True, kw_only=True)
class GameOptions:
    """The goal and the bonus rule."""

    goal: int = 100
    bonus: str = "sus_fuss"

    @property
    def bonus_rule(self) -> str | None:
        """As the engine takes it."""
        return None if self.bonus == _NO_BONUS else self.bonus


def add_game_options(command: Command) -> None:
    """An argument for each field of GameOptions."""
    command.add("--goal", type=int, metavar="N")
    command.add("--bonus", choices=[*BONUSES, _NO_BONUS])


def bonus_labels(words: Words) -> dict[str, str]:
    """What players call each value of --bonus."""
    return {bonus: bonus_name(bonus) for bonus in BONUSES} | {_NO_BONUS: words("choice_none")}
