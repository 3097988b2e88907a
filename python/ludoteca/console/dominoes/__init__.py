"""Dominoes at the console: its commands, and its entries in the menu."""

from ludoteca._core import BOTS, DOMINO_SCORINGS, HIGHEST_TARGET, OPENINGS
from ludoteca.console.arguments import Command
from ludoteca.console.dominoes import play, simulate
from ludoteca.console.terminal import Terminal


def register(root: Command) -> None:
    """Add the commands."""
    simulate.register(play.register(root))


def from_menu(terminal: Terminal) -> None:
    """Play by the usual rules."""
    play.run(terminal, play.Options())


def from_menu_with_house_rules(terminal: Terminal) -> None:
    """Ask for each rule, and play."""
    players = play.ask_players(terminal)
    options = play.Options(
        players=players,
        teams=players == 4 and terminal.pick("teams", ["alone", "teams"]) == "teams",
        no_draw=players < 4 and terminal.pick("draw", ["draw", "block"]) == "block",
        opening=terminal.pick("opening", OPENINGS),
        scoring=terminal.pick("scoring", DOMINO_SCORINGS),
        level=terminal.pick("level", BOTS, play.DEFAULT_LEVEL),
        target=terminal.ask_number(terminal.words("ask_target"), 0, HIGHEST_TARGET, 0) or None,
    )
    play.run(terminal, options)
