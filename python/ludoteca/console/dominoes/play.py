"""`ludoteca dominoes`: a new game or match, or a saved one."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, fields
from pathlib import Path

from ludoteca.console.arguments import Command
from ludoteca.console.choices import NamesOrFile
from ludoteca.console.dominoes import own_bot, saving
from ludoteca.console.dominoes.options import GameOptions, add_game_options
from ludoteca.console.dominoes.saving import Playing
from ludoteca.console.dominoes.seats import BOT_NAMES, DEFAULT_BOT, PERSON, Seat, bot_named
from ludoteca.console.dominoes.sitting import Sitting, deal
from ludoteca.console.terminal import EntryError, Terminal
from ludoteca.dominoes import Bot, DominoGame, Match, Rules
from ludoteca.messages import Words

_FEWEST_PLAYERS, _MOST_PLAYERS = 2, 4
_SET_BY_A_SAVE = ["players", "people", *(field.name for field in fields(GameOptions))]


@dataclass(frozen=True, kw_only=True)
class Options(GameOptions):
    """None means not given, so that a saved game can decide."""

    players: int | None = None
    people: int | None = None
    level: str | None = None
    save: str | None = None
    resume: str | None = None


def register(root: Command) -> Command:
    """Add the command, and return it."""
    command = root.subcommand("dominoes", Options, run)
    command.add("--players", type=int, metavar="N")
    command.add("--people", type=int, choices=range(1, _MOST_PLAYERS + 1), metavar="N")
    levels = NamesOrFile(BOT_NAMES, f"{command.words('FILE')}.py", ".py")
    command.add("--level", type=bot_named, choices=levels, metavar=command.words("LEVEL"))
    command.add("--save", metavar="F")
    command.add("--resume", metavar="F")
    add_game_options(command, game_help="named_match", target_help="target")
    return command


def ask_players(terminal: Terminal, people: int = 1) -> int:
    """How many play, the people included."""
    fewest = max(_FEWEST_PLAYERS, people)
    question = terminal.words("ask_players", fewest=fewest)
    return terminal.ask_number(question, fewest, _MOST_PLAYERS, default=fewest)


def run(terminal: Terminal, options: Options) -> None:
    """Play until people stop."""
    level: Seat | None = options.level
    if options.level and options.level not in BOT_NAMES:
        level = own_bot.load(Path(options.level), terminal.words)
    resumed, file = (None if it is None else Path(it) for it in (options.resume, options.save))
    if file and file != resumed and not saving.may_replace(terminal, file):
        return
    if resumed is None:
        playing, seats = _start(terminal, options)
    else:
        _refuse_what_the_save_sets(options)
        playing, seats = saving.load(resumed)
    seats = [seat if seat == PERSON else level or seat for seat in seats]
    Sitting(terminal, playing, seats, file or resumed).play()


def against(opponents: Sequence[Seat], rules: Rules, seed: int | None, lang: str) -> DominoGame:
    """Play for `dominoes.play`, and return the last game."""
    seats = [PERSON, *(it if callable(it) else _built_in(it) for it in opponents)]
    sitting = Sitting(Terminal(Words(lang)), DominoGame(len(seats), seed=seed, rules=rules), seats)
    with suppress(EOFError):
        sitting.play()
    return sitting.game


def _built_in(name: object) -> str:
    if not isinstance(name, str):
        raise TypeError(f"expected a bot's name or a function, not {type(name).__name__}")
    return Bot(bot_named(name)).name


def _start(terminal: Terminal, options: Options) -> tuple[Playing, list[Seat]]:
    rules, people, players = options.rules(), options.people or 1, options.players
    if players is None:
        if rules.teams or people == _MOST_PLAYERS:
            players = _MOST_PLAYERS
        else:
            players = (
                max(_FEWEST_PLAYERS, people) if options.game else ask_players(terminal, people)
            )
    playing: Playing
    if options.game:
        playing = Match(players, options.target, seed=options.seed, rules=rules)
    else:
        playing = deal(players, options.target, options.seed, rules)
    if people > players:
        raise EntryError("too_many_people", people=people, players=players)
    return playing, [PERSON if seat < people else DEFAULT_BOT for seat in range(players)]


def _refuse_what_the_save_sets(options: Options) -> None:
    for name in _SET_BY_A_SAVE:
        if getattr(options, name) is not None and getattr(options, name) is not False:
            raise EntryError("set_by_the_save", option=f"--{name.replace('_', '-')}")
