"""What `ludoteca` alone opens."""

from ludoteca.console import bowling, dominoes, hog
from ludoteca.console.terminal import Terminal

_GAMES = {
    "menu_dominoes": dominoes.from_menu,
    "menu_bowling": bowling.from_menu,
    "menu_hog": hog.from_menu,
    "menu_house_rules": dominoes.from_menu_with_house_rules,
}


def run(terminal: Terminal) -> None:
    """Offer the games until the player leaves."""
    labels = {key: terminal.words(key) for key in [*_GAMES, "menu_quit"]}
    terminal.say("welcome", style="bold cyan")
    while (choice := terminal.choose("menu", labels)) in _GAMES:
        terminal.show()
        _GAMES[choice](terminal)
        terminal.show()
