"""Dominoes at the console: its commands, and its entries in the menu."""

from dataclasses import replace

from ludoteca._core import BOTS, DOMINO_SCORINGS, OPENINGS
from ludoteca.console.arguments import Command
from ludoteca.console.dominoes import play, review, saving, simulate
from ludoteca.console.dominoes.seats import DEFAULT_BOT, LEVELS
from ludoteca.console.dominoes.sitting import Sitting
from ludoteca.console.terminal import EntryError, Terminal, whole_number
from ludoteca.dominoes import Match, Rules

# Later bots go last, so that a number in the menu keeps its meaning.
_MENU_BOTS = list(dict.fromkeys(["random", "heaviest", "doubles_first", "expert", *BOTS]))


def register(root: Command) -> None:
    """Add the commands."""
    dominoes = play.register(root)
    simulate.register(dominoes)
    review.register(dominoes)


def from_menu(terminal: Terminal) -> None:
    """Play by the usual rules."""
    play.run(terminal, play.Options())


def from_menu_by_name(game: str, terminal: Terminal) -> None:
    """Ask for the level, and play a match of a named game."""
    level = terminal.pick("level", list(LEVELS.values()), DEFAULT_BOT)
    play.run(terminal, play.Options(game=game, level=level))


def from_menu_with_a_save(terminal: Terminal) -> None:
    """Ask for a saved game, and go on with it."""
    saving.ask_file(terminal, lambda path: Sitting(terminal, *saving.load(path), path)).play()


def from_menu_with_house_rules(terminal: Terminal) -> None:
    """Ask for each rule, and play."""
    players = play.ask_players(terminal)
    options = play.Options(
        players=players,
        teams=players == 4 and terminal.pick("teams", ["alone", "teams"]) == "teams",
        no_draw=players < 4 and terminal.pick("draw", ["draw", "block"]) == "block",
        opening=terminal.pick("opening", OPENINGS),
        scoring=(scoring := terminal.pick("scoring", DOMINO_SCORINGS)),
        spinner=scoring == "fives" and terminal.pick("spinner", ["spinner", "line"]) == "spinner",
        level=terminal.pick("level", _MENU_BOTS, DEFAULT_BOT),
    )
    target = _ask_target(terminal, players, options.rules())
    play.run(terminal, replace(options, target=target or None))


def _ask_target(terminal: Terminal, players: int, rules: Rules) -> int:
    """The highest target depends on the scoring, so the engine judges the answer."""

    def read(entry: str) -> int:
        if (target := whole_number(entry or "0")) is None:
            raise EntryError("type_a_target")
        return target and Match(players, target, rules=rules).target

    usual = Match(players, rules=rules).target
    return terminal.ask(terminal.words("ask_target", usual=usual), read)
