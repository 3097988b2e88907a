"""`ludoteca dominoes`: a new game or match, or a saved one."""

from dataclasses import dataclass
from pathlib import Path

from ludoteca._core import BOTS
from ludoteca.console.arguments import Command
from ludoteca.console.dominoes import saving
from ludoteca.console.dominoes.options import GameOptions, add_game_options
from ludoteca.console.dominoes.sitting import Sitting, deal, game_of
from ludoteca.console.terminal import EntryError, Terminal

DEFAULT_LEVEL = "expert"

_SET_BY_A_SAVE = ["players", "seed", "target", "no_draw", "teams", "opening", "scoring"]


@dataclass(frozen=True, kw_only=True)
class Options(GameOptions):
    """None means not given, so that a saved game can decide."""

    players: int | None = None
    level: str | None = None
    target: int | None = None
    save: str | None = None
    resume: str | None = None


def register(root: Command) -> Command:
    """Add the command, and return it."""
    command = root.subcommand("dominoes", Options, run)
    command.add("--players", type=int, metavar="N")
    command.add("--level", choices=BOTS)
    command.add("--target", type=int, metavar="N")
    command.add("--save", metavar="F")
    command.add("--resume", metavar="F")
    add_game_options(command)
    return command


def ask_players(terminal: Terminal) -> int:
    """How many play, the person included."""
    return terminal.ask_number(terminal.words("ask_players"), 2, 4, default=2)


def run(terminal: Terminal, options: Options) -> None:
    """Play until the person stops."""
    if options.save is not None:
        saving.refuse_to_overwrite(Path(options.save))
    if options.resume is None:
        players = _players(terminal, options)
        playing, opponents = deal(players, options.target, options.seed, options.rules()), None
    else:
        _refuse_what_the_save_sets(options)
        playing, opponents = saving.load(Path(options.resume))
    if options.level or opponents is None:
        opponents = [options.level or DEFAULT_LEVEL] * (game_of(playing).players - 1)
    file = options.resume if options.save is None else options.save
    Sitting(terminal, playing, opponents, None if file is None else Path(file)).play()


def _players(terminal: Terminal, options: Options) -> int:
    if options.players is not None:
        return options.players
    return 4 if options.teams else ask_players(terminal)


def _refuse_what_the_save_sets(options: Options) -> None:
    for name in _SET_BY_A_SAVE:
        if getattr(options, name) is not None and getattr(options, name) is not False:
            raise EntryError("set_by_the_save", option=f"--{name.replace('_', '-')}")
