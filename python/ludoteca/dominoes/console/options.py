"""The options that playing and simulating share, and the names of the bots and the levels."""

from dataclasses import dataclass

from ludoteca._core import BOTS, DOMINO_GAMES, DOMINO_SCORINGS, LEVELS, OPENINGS
from ludoteca.dominoes import Rules
from ludoteca.dominoes.session import DEFAULT_BOT, LEVEL_KEYS, PERSON, SeatHolder
from ludoteca.text import folded
from ludoteca.ui.commands import Command
from ludoteca.words import LANGUAGES, Words

BOT_NAMES = [*LEVELS, *BOTS]


@dataclass(frozen=True, kw_only=True)
class DominoOptions:
    """The seed, the game, and the house rules that change it. None or False changes nothing."""

    seed: int | None = None
    game: str | None = None
    target: int | None = None
    no_draw: bool = False
    teams: bool = False
    spinner: bool = False
    opening: str | None = None
    scoring: str | None = None

    def rules(self) -> Rules:
        """Return the rules of the named game, with the changes that the options ask for."""
        changes: dict[str, object] = {}
        if self.no_draw:
            changes["draw"] = False
        if self.teams:
            changes["teams"] = True
        if self.spinner:
            changes["spinner"] = True
        if self.opening is not None:
            changes["opening"] = self.opening
        if self.scoring is not None:
            changes["scoring"] = self.scoring
        return Rules.named(self.game or "assignment", **changes)


def add_domino_options(command: Command, *, game_help: str, target_help: str) -> None:
    """Add an argument for each field of DominoOptions."""
    command.add("--game", game_help, choices=DOMINO_GAMES, metavar=command.words("GAME_NAME"))
    command.add("--target", target_help, type=int, metavar="N")
    command.add("--seed", "help_seed", type=int, metavar="S")
    command.add("--no-draw", "help_no_draw", action="store_true")
    command.add("--teams", "help_teams", action="store_true")
    command.add("--opening", "help_opening", choices=OPENINGS)
    command.add("--scoring", "help_domino_scoring", choices=DOMINO_SCORINGS)
    command.add("--spinner", "help_spinner", action="store_true")


def bot_named(name: str) -> str:
    """Return the bot for a level's name in either language. Any other name is returned as it is."""
    for lang in LANGUAGES:
        for bot, key in LEVEL_KEYS.items():
            if folded(name) == folded(Words(lang)(key)):
                return bot
    return name


def people_then_bots(people: int, seats: int) -> list[SeatHolder]:
    """Return the player in each seat. The people sit first."""
    return [PERSON if seat < people else DEFAULT_BOT for seat in range(seats)]
