"""The commands and their options."""

from ludoteca import __version__
from ludoteca._core import BONUSES, BOTS, BOWLING_SCORINGS, DOMINO_SCORINGS, OPENINGS
from ludoteca.checker.assignments import BUILT_IN
from ludoteca.console import bowling, check, dominoes, hog, menu, rate, simulate
from ludoteca.console.arguments import Command
from ludoteca.messages import Words


def build(words: Words) -> Command:
    """The `ludoteca` command."""
    root = Command.root("ludoteca", words, menu.run)
    root.add("--version", action="version", version=f"ludoteca {__version__}")
    root.parser.set_defaults(
        **dict.fromkeys(["seed", "players", "level", "target", "save", "resume", "threads"]),
        **dict.fromkeys(["file", "assignment", "csv", "opening", "scoring"]),
        **dict.fromkeys(["explain", "json", "no_draw", "teams"], False),
        games=10_000,
        bowling_scoring="traditional",
        goal=100,
        bonus="sus_fuss",
        opponent="easy",
        name=[],
    )
    _add_dominoes(root)
    _add_bowling(root)
    _add_hog(root)
    _add_check(root)
    return root


def _add_dominoes(root: Command) -> None:
    play = root.subcommand("dominoes", dominoes.run)
    play.add("--players", type=int, metavar="N")
    play.add("--level", choices=BOTS)
    play.add("--target", type=int, metavar="N")
    play.add("--save", metavar="F")
    play.add("--resume", metavar="F")
    many = play.subcommand("simulate", simulate.run)
    many.add("bots", nargs="+", choices=BOTS, metavar="BOT")
    many.add("--games", type=int, metavar="N")
    many.add("--threads", type=int, metavar="N")
    for command in (play, many):
        command.add("--seed", type=int, metavar="S")
        command.add("--no-draw", action="store_true")
        command.add("--teams", action="store_true")
        command.add("--opening", choices=OPENINGS)
        command.add("--scoring", "domino_scoring", choices=DOMINO_SCORINGS)


def _add_bowling(root: Command) -> None:
    command = root.subcommand("bowling", bowling.run)
    command.add("line", nargs="*", default=[], metavar=root.words("LINE"))
    command.add("--explain", action="store_true")
    command.add("--file", metavar="F")
    command.add("--json", action="store_true")
    command.add("--scoring", "bowling_scoring", dest="bowling_scoring", choices=BOWLING_SCORINGS)


def _add_hog(root: Command) -> None:
    play = root.subcommand("hog", hog.run)
    play.add("--opponent", choices=hog.OPPONENTS)
    play.add("--seed", type=int, metavar="S")
    brawl = play.subcommand("brawl", hog.brawl)
    for name in ("player_score", "opponent_score"):
        brawl.add(name, type=int, metavar=root.words(name.upper()))
    rating = play.subcommand("rate", rate.run)
    rating.add("path", "strategy_file", metavar=root.words("FILE"))
    for command in (play, rating):
        command.add("--goal", type=int, metavar="N")
        command.add("--bonus", choices=[*BONUSES, "none"])


def _add_check(root: Command) -> None:
    command = root.subcommand("check", check.run)
    command.add("paths", nargs="+", metavar=root.words("PATH"))
    command.add("--assignment", choices=list(BUILT_IN))
    command.add("--name", action="append", metavar=root.words("EXERCISE=FUNCTION"))
    command.add("--json", action="store_true")
    command.add("--csv", metavar="F")
