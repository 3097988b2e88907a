"""The options that playing and simulating share."""

from dataclasses import dataclass

from ludoteca._core import DOMINO_SCORINGS, OPENINGS
from ludoteca.console.arguments import Command
from ludoteca.dominoes import Rules


@dataclass(frozen=True, kw_only=True)
class GameOptions:
    """The seed and the house rules. None leaves the choice to the engine."""

    seed: int | None = None
    no_draw: bool = False
    teams: bool = False
    opening: str | None = None
    scoring: str | None = None

    def rules(self) -> Rules:
        """As the engine takes them."""
        usual = Rules()
        return Rules(
            draw=not self.no_draw,
            teams=self.teams,
            opening=self.opening or usual.opening,
            scoring=self.scoring or usual.scoring,
        )


def add_game_options(command: Command) -> None:
    """An argument for each field of GameOptions."""
    command.add("--seed", type=int, metavar="S")
    command.add("--no-draw", action="store_true")
    command.add("--teams", action="store_true")
    command.add("--opening", choices=OPENINGS)
    command.add("--scoring", "domino_scoring", choices=DOMINO_SCORINGS)
