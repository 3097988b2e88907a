"""What `ludoteca` alone opens."""

from argparse import Namespace

from ludoteca._core import BONUSES, BOTS, DOMINO_SCORINGS, HIGHEST_TARGET, OPENINGS
from ludoteca.console import bowling, dominoes, hog
from ludoteca.console.terminal import Terminal
from ludoteca.display.hog import bonus_name


def run(terminal: Terminal, options: Namespace) -> None:
    """Offer the games until the player leaves."""
    games = {
        "menu_dominoes": dominoes.run,
        "menu_bowling": bowling.keep_score,
        "menu_hog": _hog,
        "menu_house_rules": _house_rules,
    }
    terminal.say("welcome", style="bold cyan")
    while (choice := terminal.choose("menu", [*games, "menu_quit"])) < len(games):
        terminal.show()
        list(games.values())[choice](terminal, Namespace(**vars(options)))
        terminal.show()


def _pick(terminal: Terminal, option: str, values: list[str], default: int = 0) -> str:
    labels = [f"choice_{value}" for value in values]
    return values[terminal.choose(f"ask_{option}", labels, default)]


def _hog(terminal: Terminal, options: Namespace) -> None:
    options.opponent = _pick(terminal, "opponent", hog.OPPONENTS)
    bonuses = [*map(bonus_name, BONUSES), "choice_none"]
    options.bonus = [*BONUSES, "none"][terminal.choose("ask_bonus", bonuses, 0)]
    hog.run(terminal, options)


def _house_rules(terminal: Terminal, options: Namespace) -> None:
    options.players = dominoes.ask_players(terminal)
    options.teams = options.players == 4 and _pick(terminal, "teams", ["alone", "teams"]) == "teams"
    options.no_draw = options.players < 4 and _pick(terminal, "draw", ["draw", "block"]) == "block"
    options.opening = _pick(terminal, "opening", OPENINGS)
    options.scoring = _pick(terminal, "scoring", DOMINO_SCORINGS)
    options.level = _pick(terminal, "level", BOTS, BOTS.index(dominoes.DEFAULT_LEVEL))
    options.target = terminal.ask_number(terminal.words("ask_target"), 0, HIGHEST_TARGET, 0) or None
    dominoes.run(terminal, options)
