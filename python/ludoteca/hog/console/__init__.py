"""`ludoteca hog`: playing against a bot, a file's strategy or a second person."""

from dataclasses import dataclass
from pathlib import Path

from ludoteca._core import BONUSES, ZERO_DICE_RULES
from ludoteca.errors import EntryError
from ludoteca.hog import HogGame, Strategy, best_response
from ludoteca.hog.commentary import RULE_KEYS
from ludoteca.hog.console.options import NO_BONUS, HogOptions, add_hog_options
from ludoteca.hog.session import OPPONENTS, Opponent, named_opponent
from ludoteca.ui.commands import Command, NamesOrFile, Subcommand
from ludoteca.ui.terminal import Terminal

# The solver, which gives the hints and the review, goes no higher.
_HIGHEST_GOAL = 1000


@dataclass(frozen=True, kw_only=True)
class Options(HogOptions):
    """The options of `ludoteca hog`."""

    opponent: str = "easy"
    seed: int | None = None


def add_options(command: Command) -> None:
    """Add an argument for each field of Options, and the subcommands."""
    opponents = NamesOrFile(OPPONENTS, f"{command.words('FILE')}.py", ".py", ".ipynb")
    command.add("--opponent", "help_opponent", choices=opponents)
    command.add("--seed", "help_seed", type=int, metavar="S")
    add_hog_options(command)
    command.subcommands = [
        Subcommand("brawl", "help_command_brawl", "ludoteca.hog.console.brawl"),
        Subcommand("rate", "help_command_rate", "ludoteca.hog.console.rate"),
        Subcommand("contest", "help_command_contest", "ludoteca.hog.console.contest"),
    ]


def run(terminal: Terminal, options: Options) -> None:
    """Play games until the person wants to stop."""
    # Imported here, so that the subcommands start sooner.
    from ludoteca.hog.console.play import play_games

    game = HogGame(seed=options.seed, **options.rules)
    play_games(terminal, game, options.rules, _prepare_opponent(terminal, options))


def _prepare_opponent(terminal: Terminal, options: Options) -> Opponent:
    words, choice = terminal.words, options.opponent
    if choice in OPPONENTS and options.no_confine:
        raise EntryError("no_confine_needs_file")
    if choice in OPPONENTS:
        return named_opponent(choice, options.rules, words)
    # A bad goal must not be reported as a fault in the file.
    Strategy(0, options.goal)
    # Only a file needs the checker, which is slow to import.
    from ludoteca.hog.console import own_strategy

    bot = own_strategy.load(terminal, Path(choice), options.goal, confine=not options.no_confine)
    against = words("hog_against_file", file=Path(choice).name)
    return Opponent(choice, bot, best_response(bot, **options.rules), against)


def _play_by_the_usual_rules(terminal: Terminal) -> None:
    run(terminal, Options(opponent=_ask_opponent(terminal)))


def _play_with_house_rules(terminal: Terminal) -> None:
    usual = Options()
    question = terminal.words("ask_goal", usual=usual.goal)
    zero_dice_rules = {rule: RULE_KEYS[rule].choice for rule in ZERO_DICE_RULES}
    bonuses = {rule: RULE_KEYS[rule].choice for rule in BONUSES} | {NO_BONUS: "choice_none"}
    options = Options(
        goal=terminal.ask_number(question, 1, _HIGHEST_GOAL, usual.goal),
        zero_dice=terminal.pick("ask_zero_dice", zero_dice_rules, usual.zero_dice),
        bonus=terminal.pick("ask_bonus", bonuses, usual.bonus),
        opponent=_ask_opponent(terminal),
    )
    run(terminal, options)


def _ask_opponent(terminal: Terminal) -> str:
    return terminal.pick("ask_opponent", OPPONENTS, Options().opponent)


MENU = {"menu_hog": _play_by_the_usual_rules}
HOUSE_RULES_MENU = {"house_game_hog": _play_with_house_rules}
