"""One score line, as a sheet or as JSON."""

import json

from rich.cells import cell_len
from rich.text import Text

from ludoteca._core import BowlingGame
from ludoteca.console.bowling.options import Options
from ludoteca.console.terminal import Status, Terminal
from ludoteca.display.bowling import sheet
from ludoteca.display.markup import printable
from ludoteca.errors import NotationError


def score_line(terminal: Terminal, options: Options) -> Status:
    """Score the line, or point at what is wrong with it."""
    line = " ".join(part.strip() for part in options.line)
    try:
        game = BowlingGame.parse(line, scoring=options.scoring)
    except NotationError as error:
        place = _point_at(line, error.details["position"], terminal.width) if line else []
        terminal.complain(error.message(terminal.words.lang), *place)
        return Status.BAD_INPUT
    if options.json:
        score = game.score() if game.is_over else None
        print(
            json.dumps(
                {"line": game.notation, "score": score, "running_totals": game.running_totals}
            )
        )
    else:
        _show_game(terminal, game, explain=options.explain)
    return Status.OK


def _point_at(line: str, position: int, width: int) -> list[str]:
    """The part of the line around the place, and a caret below it."""
    span = max(10, width - 4)
    start = max(0, position - span * 3 // 4) if position >= span else 0
    shown = "".join(" " if letter.isspace() else letter for letter in line[start : start + span])
    return [f"  {shown}", "  " + " " * cell_len(printable(shown[: position - start])) + "^"]


def _show_game(terminal: Terminal, game: BowlingGame, *, explain: bool) -> None:
    """The sheet, and below it the working or the score."""
    for line in sheet(game, terminal.width):
        drawn = Text(line, "" if "│" in line or "─" in line else "dim")
        drawn.highlight_regex(r"[─-╿]+", "dim")
        drawn.highlight_regex(r"[X/]", "bold green")
        drawn.highlight_regex(r"F", "bold red")
        terminal.show(drawn)
    if explain:
        terminal.show(game.explain(terminal.words.lang))
    elif game.is_over:
        terminal.say("final_score", style="bold", score=game.score())
    else:
        terminal.say("best_possible", score=game.max_possible)
