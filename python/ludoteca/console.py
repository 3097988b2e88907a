"""The `ludoteca` command, and the menu that it opens when no subcommand is given."""

import os
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ludoteca import __version__
from ludoteca.errors import LudotecaError
from ludoteca.games import GAMES
from ludoteca.ui import commands, streams
from ludoteca.ui.commands import Command, Subcommand
from ludoteca.ui.terminal import Status, Terminal
from ludoteca.words import Words


def main(argv: Sequence[str] | None = None) -> int:
    """Run the console, and return its exit status."""
    argv = sys.argv[1:] if argv is None else argv
    streams.prepare()
    try:
        status = _run_command(Terminal(Words(commands.language(argv)), "--traceback" in argv), argv)
        sys.stdout.flush()
    except KeyboardInterrupt:
        print(file=sys.stderr)
        return Status.INTERRUPTED
    except OSError as error:
        # Python flushes again on its way out, which would fail again, loudly.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return Status.OK if streams.is_closed_pipe(error) else Status.BAD_INPUT
    return status


def parse(argv: Sequence[str], words: Words) -> Callable[[Terminal], Status | None]:
    """Return a function that carries out this command line. Raises SystemExit if it is wrong."""
    return Command.root("ludoteca", "help_ludoteca", __name__, words).parse(argv)


def _run_command(terminal: Terminal, argv: Sequence[str]) -> Status:
    try:
        with commands.argparse_translated(terminal.words):
            command = parse(argv, terminal.words)
        return command(terminal) or Status.OK
    except SystemExit as request:
        return Status.BAD_INPUT if request.code else Status.OK
    except EOFError:
        return Status.OK
    except LudotecaError as error:
        terminal.complain(error.message(terminal.words.lang))
        terminal.offer_tracebacks([error.details.get("traceback")])
    except OSError as error:
        if streams.is_closed_pipe(error):
            raise
        terminal.complain(terminal.file_trouble(error))
    except Exception as error:
        from ludoteca.checker.failures import blame

        failure = blame("ludoteca", error, terminal.words)
        terminal.complain(terminal.words("internal_error", cause=failure.cause))
        terminal.offer_tracebacks([failure.traceback])
    return Status.BAD_INPUT


@dataclass(frozen=True)
class Options:
    """The menu takes no options."""


def add_options(command: Command) -> None:
    """Add --version, a subcommand for each game, and the three other subcommands."""
    command.add("--version", "help_version", action="version", version=f"ludoteca {__version__}")
    for game in GAMES:
        module = f"ludoteca.{game.name}.console"
        command.subcommands.append(
            Subcommand(game.name, game.command_help, module, game.other_names)
        )
    command.subcommands += [
        Subcommand("start", "help_command_start", "ludoteca.start", ("comecar", "começar")),
        Subcommand("check", "help_command_check", "ludoteca.checker.console", ("corrigir",)),
        Subcommand("examples", "help_command_examples", "ludoteca.examples"),
    ]


def run(terminal: Terminal, options: Options) -> None:
    """Offer the games until the player leaves."""
    entries: dict[str, Callable[[Terminal], None]] = {}
    for game in GAMES:
        entries |= game.load("console").MENU
    entries["menu_house_rules"] = _play_with_house_rules
    labels = {key: terminal.words(key) for key in [*entries, "menu_quit"]}
    terminal.say("welcome", style="bold cyan")
    while (choice := terminal.choose("menu", labels)) != "menu_quit":
        terminal.show()
        entries[choice](terminal)
        terminal.show()


def _play_with_house_rules(terminal: Terminal) -> None:
    entries: dict[str, Callable[[Terminal], None]] = {}
    for game in GAMES:
        entries |= game.load("console").HOUSE_RULES_MENU
    terminal.say("enter_is_usual")
    choice = terminal.pick("ask_house_game", {key: key for key in entries})
    entries[choice](terminal)
