"""`ludoteca bowling LINE`: showing one game as a score sheet or as JSON."""

import json

from rich.cells import cell_len
from rich.text import Text

from ludoteca._core import BowlingGame
from ludoteca.bowling.console.options import Options
from ludoteca.bowling.console.scoreboard import colour_marks
from ludoteca.bowling.league import USUAL_SCORING
from ludoteca.bowling.pictures import score_sheet
from ludoteca.errors import NotationError
from ludoteca.ui.markup import printable
from ludoteca.ui.terminal import Status, Terminal


def report_line(terminal: Terminal, options: Options) -> Status:
    """Show the game that the score line gives, or point at what is wrong with the line."""
    score_line = " ".join(part.strip() for part in options.line)
    try:
        game = BowlingGame.parse(score_line, scoring=options.scoring or USUAL_SCORING)
    except NotationError as error:
        complaint = [error.message(terminal.words.lang)]
        if score_line:
            complaint += _point_at(score_line, error.details["position"], terminal.width)
        terminal.complain(*complaint)
        return Status.BAD_INPUT
    if options.json:
        report = {
            "line": game.notation,
            "score": game.score() if game.is_over else None,
            "running_totals": game.running_totals,
        }
        if options.explain:
            report["explanation"] = game.explain(terminal.words.lang)
        print(json.dumps(report))
    else:
        _show_game(terminal, game, explain=options.explain)
    return Status.OK


def _point_at(score_line: str, position: int, screen_width: int) -> list[str]:
    """Return two lines: the part of the score line that fits, and a ^ under the position."""
    length = max(10, screen_width - 4)
    # A position beyond the screen is brought to three quarters of the way across.
    start = position - length * 3 // 4 if position >= length else 0
    part = score_line[start : start + length]
    part = "".join(" " if character.isspace() else character for character in part)
    indent = " " * cell_len(printable(part[: position - start]))
    return [f"  {part}", f"  {indent}^"]


def _show_game(terminal: Terminal, game: BowlingGame, *, explain: bool) -> None:
    """Show the score sheet, and under it the explanation or the score."""
    for line in score_sheet(game, terminal.width):
        is_frame_numbers = "│" not in line and "─" not in line
        text = Text(line, "dim" if is_frame_numbers else "")
        text.highlight_regex(r"[─-╿]+", "dim")  # The borders.
        colour_marks(text)
        terminal.show(text)
    if explain:
        terminal.show(game.explain(terminal.words.lang))
    elif game.is_over:
        terminal.say("final_score", style="bold", score=game.score())
    else:
        terminal.say("best_possible", score=game.max_possible)
