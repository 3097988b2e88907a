"""Dominoes at the console: its commands, and its entries in the menu."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from ludoteca.dominoes import DominoGame, Match, Rules
from ludoteca.dominoes.console import saving
from ludoteca.dominoes.console.game_loop import GameLoop
from ludoteca.dominoes.console.play import Options, add_options, ask_players, run
from ludoteca.dominoes.session import DEFAULT_BOT, LEVEL_KEYS
from ludoteca.errors import EntryError, RuleError
from ludoteca.text import whole_number
from ludoteca.ui.terminal import Terminal

__all__ = ["HOUSE_RULES_MENU", "MENU", "Options", "add_options", "run"]

# The values of each house rule, with the keys of their descriptions. The first is the usual one.
_OPENING_KEYS = {"any": "house_any", "highest_double": "house_highest_double"}
_SCORING_KEYS = {
    "opponents": "house_opponents",
    "all": "house_all",
    "batida": "house_batida",
    "fives": "house_fives",
}
_SPINNER_KEYS = {"spinner": "house_spinner", "line": "house_line"}


def _play_one_game(terminal: Terminal) -> None:
    """Ask for the number of players and the level, and play by the usual rules."""
    players = ask_players(terminal)
    run(terminal, Options(players=players, level=_ask_level(terminal)))


def _play_named_game(game: str, terminal: Terminal) -> None:
    """Ask for the level, and play a match of a named game."""
    run(terminal, Options(game=game, level=_ask_level(terminal)))


def _continue_a_save(terminal: Terminal) -> None:
    """Ask for a saved game, and continue it."""

    def open_save(path: Path) -> GameLoop:
        save_file = saving.SaveFile(terminal, path)
        return GameLoop(terminal, saving.load(path, terminal.words), save_file)

    saving.ask_file(terminal, open_save).play()


def _play_with_house_rules(terminal: Terminal) -> None:
    """Ask for each rule that the earlier answers leave open, and play."""
    players = ask_players(terminal)
    teams = no_draw = spinner = False
    if _engine_allows(players, teams=True):
        teams = (
            terminal.pick("ask_teams", {"alone": "choice_alone", "teams": "choice_teams"})
            == "teams"
        )
    # If the deal uses every tile, there is nothing to draw.
    if DominoGame(players).boneyard:
        no_draw = (
            terminal.pick("ask_draw", {"draw": "choice_draw", "block": "choice_block"}) == "block"
        )
    opening = terminal.pick("ask_opening", _OPENING_KEYS)
    scoring = terminal.pick("ask_scoring", _SCORING_KEYS)
    if _engine_allows(players, scoring=scoring, spinner=True):
        spinner = terminal.pick("ask_spinner", _SPINNER_KEYS) == "spinner"
    options = Options(
        players=players,
        teams=teams,
        no_draw=no_draw,
        opening=opening,
        scoring=scoring,
        spinner=spinner,
        level=_ask_level(terminal),
    )
    target = _ask_target(terminal, players, options.rules())
    run(terminal, replace(options, target=target or None))


def _ask_level(terminal: Terminal) -> str:
    """Offer the levels from easy to hard, and return the name of the chosen level's bot."""
    labels = {bot: terminal.words(key).capitalize() for bot, key in LEVEL_KEYS.items()}
    return terminal.choose("ask_level", labels, DEFAULT_BOT)


def _engine_allows(players: int, **changes: object) -> bool:
    """Return whether so many players can play with these changes to the usual rules."""
    try:
        DominoGame(players, rules=Rules.named("assignment", **changes))
    except RuleError:
        return False
    return True


def _ask_target(terminal: Terminal, players: int, rules: Rules) -> int:
    """Ask for the points that win the match. The answer 0 means a single game."""

    def read(entry: str) -> int:
        target = whole_number(entry or "0")
        if target is None:
            raise EntryError("type_a_target")
        if target == 0:
            return 0
        # The highest target depends on the scoring, so the engine checks it.
        return Match(players, target, rules=rules).target

    usual = Match(players, rules=rules).target
    return terminal.ask(terminal.words("ask_target", usual=usual), read)


MENU = {
    "menu_dominoes": _play_one_game,
    "menu_pernambucano": partial(_play_named_game, "pernambucano"),
    "menu_all_fives": partial(_play_named_game, "all_fives"),
    "menu_cuban": partial(_play_named_game, "cuban"),
    "menu_continue": _continue_a_save,
}
HOUSE_RULES_MENU = {"house_game_dominoes": _play_with_house_rules}
