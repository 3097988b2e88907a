"""`ludoteca dominoes`: playing a new game or match, or a saved one."""

from dataclasses import dataclass, fields
from pathlib import Path

from ludoteca.dominoes import Match, Rules
from ludoteca.dominoes.console import saving
from ludoteca.dominoes.console.game_loop import GameLoop
from ludoteca.dominoes.console.options import (
    BOT_NAMES,
    DominoOptions,
    add_domino_options,
    bot_named,
    people_then_bots,
)
from ludoteca.dominoes.session import (
    FEWEST_PLAYERS,
    MOST_PLAYERS,
    PERSON,
    GameOrMatch,
    SeatHolder,
    Session,
    deal,
    usual_seats,
)
from ludoteca.errors import EntryError
from ludoteca.ui.commands import Command, NamesOrFile, Subcommand
from ludoteca.ui.terminal import Terminal

_SET_BY_A_SAVE = ["players", "people", *(field.name for field in fields(DominoOptions))]


@dataclass(frozen=True, kw_only=True)
class Options(DominoOptions):
    """The options of `ludoteca dominoes`. None means that the option was not given."""

    players: int | None = None
    people: int | None = None
    level: str | None = None
    save: str | None = None
    resume: str | None = None


def add_options(command: Command) -> None:
    """Add an argument for each field of Options, and the subcommands."""
    command.add("--players", "help_players", type=int, metavar="N")
    command.add(
        "--people", "help_people", type=int, choices=range(1, MOST_PLAYERS + 1), metavar="N"
    )
    levels = NamesOrFile(BOT_NAMES, f"{command.words('FILE')}.py", ".py")
    command.add(
        "--level", "help_level", type=bot_named, choices=levels, metavar=command.words("LEVEL")
    )
    command.add("--save", "help_save", metavar="F")
    command.add("--resume", "help_resume", metavar="F")
    add_domino_options(command, game_help="help_named_match", target_help="help_target")
    command.subcommands = [
        Subcommand(
            "simulate", "help_command_simulate", "ludoteca.dominoes.console.simulate", ("simular",)
        ),
        Subcommand(
            "review", "help_command_review", "ludoteca.dominoes.console.review", ("revisar",)
        ),
    ]


def ask_players(terminal: Terminal, fewest: int = FEWEST_PLAYERS) -> int:
    """Ask for the number of players, counting both people and bots."""
    question = terminal.words("ask_players", fewest=fewest)
    return terminal.ask_number(question, fewest, MOST_PLAYERS, default=fewest)


def run(terminal: Terminal, options: Options) -> None:
    """Start or resume a game, and play until the people want to stop."""
    bot: SeatHolder | None = options.level
    if options.level is not None and options.level not in BOT_NAMES:
        from ludoteca.dominoes.console import own_bot

        bot = own_bot.load(Path(options.level), terminal.words)

    resume_file = None if options.resume is None else Path(options.resume)
    save_path = resume_file if options.save is None else Path(options.save)
    save_file = None
    if save_path is not None:
        save_file = saving.SaveFile(terminal, save_path)
        if not _is_same_file(save_path, resume_file) and not save_file.may_be_replaced():
            return

    if resume_file is None:
        game_or_match, players = _start(terminal, options)
    else:
        _refuse_what_the_save_sets(options)
        saved = saving.load(resume_file, terminal.words)
        game_or_match, players = saved.game_or_match, list(saved.players)

    if bot is not None:
        if all(player == PERSON for player in players):
            raise EntryError("level_needs_a_bot")
        players = [PERSON if player == PERSON else bot for player in players]
    GameLoop(terminal, Session(game_or_match, players, terminal.words), save_file).play()


def _is_same_file(path: Path, other: Path | None) -> bool:
    return other is not None and path.exists() and path.samefile(other)


def _start(terminal: Terminal, options: Options) -> tuple[GameOrMatch, list[SeatHolder]]:
    """Deal a new game or match, and return it with the player in each seat."""
    rules, people = options.rules(), options.people or 1
    seats = _count_seats(terminal, options, rules, people)
    game_or_match: GameOrMatch
    if options.game:
        game_or_match = Match(seats, options.target, seed=options.seed, rules=rules)
    else:
        game_or_match = deal(seats, options.target, options.seed, rules)
    if people > seats:
        raise EntryError("too_many_people", people=people, players=seats)
    return game_or_match, people_then_bots(people, seats)


def _count_seats(terminal: Terminal, options: Options, rules: Rules, people: int) -> int:
    """Return the number of players, and ask for it if the options leave it open."""
    if options.players is not None:
        return options.players
    if rules.teams or options.game:
        return max(usual_seats(rules), people)
    # With a --level, offer only the numbers that leave a seat for its bot.
    fewest = max(FEWEST_PLAYERS, people if options.level is None else people + 1)
    return MOST_PLAYERS if fewest >= MOST_PLAYERS else ask_players(terminal, fewest)


def _refuse_what_the_save_sets(options: Options) -> None:
    for name in _SET_BY_A_SAVE:
        value = getattr(options, name)
        # Not `if value`, since `--seed 0` is an option that was given.
        if value is not None and value is not False:
            raise EntryError("set_by_the_save", option=f"--{name.replace('_', '-')}")
