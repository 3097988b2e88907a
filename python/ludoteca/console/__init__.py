"""The `ludoteca` command. It holds no rules: it asks the engines and narrates what they say."""

import os
import sys
from collections.abc import Sequence

from ludoteca.console import arguments, commands, streams
from ludoteca.console.terminal import Status, Terminal
from ludoteca.errors import LudotecaError
from ludoteca.messages import Words


def main(argv: Sequence[str] | None = None) -> int:
    """Run the console, and return its exit status."""
    argv = sys.argv[1:] if argv is None else argv
    streams.prepare()
    try:
        status = _run(Terminal(Words(arguments.language(argv))), argv)
        sys.stdout.flush()
    except KeyboardInterrupt:
        print(file=sys.stderr)
        return Status.INTERRUPTED
    except OSError as error:
        # Python flushes again on its way out, which would fail again, loudly.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return Status.OK if streams.is_closed_pipe(error) else Status.BAD_INPUT
    return status


def _run(terminal: Terminal, argv: Sequence[str]) -> Status:
    try:
        with arguments.speaking(terminal.words):
            run = commands.build(terminal.words).parse(argv)
        return run(terminal) or Status.OK
    except SystemExit as request:
        return Status.BAD_INPUT if request.code else Status.OK
    except EOFError:
        return Status.OK
    except LudotecaError as error:
        terminal.complain(error.message(terminal.words.lang))
    except OSError as error:
        if streams.is_closed_pipe(error):
            raise
        terminal.complain(terminal.file_trouble(error))
    return Status.BAD_INPUT
