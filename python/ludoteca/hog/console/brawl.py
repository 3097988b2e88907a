"""`ludoteca hog brawl`: the points that Boar Brawl gives for two scores."""

from dataclasses import dataclass

from ludoteca.hog import boar_brawl
from ludoteca.ui.commands import Command
from ludoteca.ui.terminal import Terminal


@dataclass(frozen=True, kw_only=True)
class Options:
    """The options of `ludoteca hog brawl`."""

    player_score: int
    opponent_score: int


def add_options(command: Command) -> None:
    """Add an argument for each field of Options."""
    command.add(
        "player_score", "help_player_score", type=int, metavar=command.words("PLAYER_SCORE")
    )
    command.add(
        "opponent_score", "help_opponent_score", type=int, metavar=command.words("OPPONENT_SCORE")
    )


def run(terminal: Terminal, options: Options) -> None:
    """Print the points for rolling no dice."""
    points = boar_brawl(options.player_score, options.opponent_score)
    terminal.say("hog_zero_dice", rule="Boar Brawl", points=points)
