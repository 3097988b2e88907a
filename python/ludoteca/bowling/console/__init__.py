"""`ludoteca bowling`: a score line, a league's sheet, or live scoring."""

from collections.abc import Callable
from functools import partial

from ludoteca.bowling.console.league import report_sheet
from ludoteca.bowling.console.line import report_line
from ludoteca.bowling.console.live import keep_score
from ludoteca.bowling.console.options import Options, add_options
from ludoteca.errors import EntryError
from ludoteca.ui.terminal import Status, Terminal

__all__ = ["HOUSE_RULES_MENU", "MENU", "Options", "add_options", "run"]


def run(terminal: Terminal, options: Options) -> Status | None:
    """Score the line or the sheet that was given, or else keep score at the lanes."""
    if options.file is not None and options.line:
        raise EntryError("line_and_file")
    if options.save is not None and (options.file is not None or options.line):
        raise EntryError("save_is_for_live")
    if options.file is None and (options.handicap is not None or options.column or options.tab):
        raise EntryError("needs_a_sheet")
    if options.explain and options.file is not None:
        raise EntryError("explain_with_file")
    if options.file is not None:
        return report_sheet(terminal, options.file, options)
    if options.line:
        return report_line(terminal, options)
    if options.json:
        raise EntryError("json_needs_input")
    keep_score(terminal, options)
    return None


MENU = {"menu_bowling": partial(keep_score, options=Options())}
HOUSE_RULES_MENU: dict[str, Callable[[Terminal], None]] = {}
