"""The end of a night at the lanes: its summary, and the offer to save it."""

import os
from pathlib import Path

from ludoteca.console.bowling.saving import SavedSheet
from ludoteca.console.terminal import EntryError, Terminal
from ludoteca.hosting.bowling.night import SUMMARY_HEADINGS, LiveNight


def end_night(
    terminal: Terminal, night: LiveNight, file: str | None, *, may_ask: bool = True
) -> None:
    """Show the night's summary. If it has no `file` yet, offer a person to save it.

    After Ctrl-C, `may_ask` is False, and the person is only told that it was not saved.
    """
    games = night.games()
    if not games:
        return
    _show_summary(terminal, night)
    if not all(game.is_over for _, game in games):
        can_be_saved = file is None and may_ask and terminal.is_interactive
        terminal.say("night_unfinished" if can_be_saved else "night_unfinished_not_saved")
    # A night that has a file adds each game to it as the game ends.
    was_saved = file is not None and any(game.is_over for _, game in games)
    if file is None and terminal.is_interactive:
        try:
            file = _offer_to_save(terminal, night) if may_ask else None
            was_saved = file is not None
        finally:
            if not was_saved:
                terminal.say("night_not_saved")
    if file is not None and was_saved:
        # The message is a command, to be copied.
        terminal.write(terminal.words("night_saved", path=f'"{file}"' if " " in file else file))


def _show_summary(terminal: Terminal, night: LiveNight) -> None:
    terminal.show()
    terminal.say("night_summary", style="bold")
    terminal.table(SUMMARY_HEADINGS, night.summary(terminal.words), left=2)


def _offer_to_save(terminal: Terminal, night: LiveNight) -> str | None:
    """Return the file that the games were added to, or None if the answer was no."""
    words = terminal.words
    usual_file = words("night_file")

    def save(entry: str) -> str | None:
        if not entry.isprintable():
            raise EntryError("file_missing", path=entry)
        # Path.expanduser() raises for an unknown user.
        file = os.path.expanduser(entry or usual_file)  # noqa: PTH111
        try:
            if not Path(file).suffix and not Path(file).exists():
                file += ".csv"
            SavedSheet(file, words, night.date, night.scoring).add_games(night.games())
        except OSError as error:
            terminal.write(terminal.file_trouble(error), "yellow")
            return None
        return file

    if not terminal.confirm(words("ask_save_night")):
        return None
    terminal.say("night_file_is_kept")
    return terminal.ask(words("ask_file", default=usual_file), save)
