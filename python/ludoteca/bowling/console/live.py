"""Keeping score for several bowlers while they play."""

import os
import re
import shlex
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Literal

from ludoteca._core import BowlingGame
from ludoteca.bowling.console.options import Options
from ludoteca.bowling.console.scoreboard import show_scoreboard
from ludoteca.bowling.league import USUAL_SCORING
from ludoteca.bowling.night_file import NightFile
from ludoteca.bowling.session import (
    SCORING_KEYS,
    SUMMARY_HEADINGS,
    Session,
    read_names,
    today,
    with_marks,
)
from ludoteca.errors import EntryError, LudotecaError, NotationError
from ludoteca.signals import ending_cleanly, uninterrupted
from ludoteca.ui.terminal import Terminal, yes_or_no

_UNDO_WORDS = ("u", "undo", "d", "desfazer")
# The question after a game offers "1 yes, 2 no, 3 undo".
_UNDO_NUMBER = "3"
# Spaces, commas, brackets and quotes only separate the balls of an entry.
_ENTRY_PART = re.compile(r"[^\s,;|()\[\]'\"]+")


def keep_score(terminal: Terminal, options: Options) -> None:
    """Score a night's games as they are bowled, and sum the night up when it ends."""
    date, scoring = today(), options.scoring or USUAL_SCORING
    sheet = None
    if options.save is not None:
        sheet = NightFile(options.save, terminal.words, date, options.scoring)
        scoring = sheet.scoring
    may_be_saved = sheet is not None or terminal.is_interactive
    terminal.say("who_bowls")
    read = partial(read_names, words=terminal.words, may_be_saved=may_be_saved)
    names = terminal.ask(terminal.words("ask_bowlers"), read)
    session = Session(names, date, scoring)
    _Night(terminal, session, sheet, options).play()


class _Night:
    """Rounds of games, one after another, and what is kept of them however the night ends."""

    def __init__(
        self, terminal: Terminal, session: Session, sheet: NightFile | None, options: Options
    ) -> None:
        self._terminal = terminal
        self._session = session
        self._sheet = sheet
        self._options = options
        # Why the unfinished games could not be added to the sheet, if they could not.
        self._trouble: EntryError | None = None

    def play(self) -> None:
        """Play until the bowlers stop. Quitting raises EOFError, and Ctrl-C KeyboardInterrupt."""
        try:
            # Closing the terminal's window must keep the unfinished games too.
            with ending_cleanly():
                self._play_rounds()
        finally:
            self._end()

    def _play_rounds(self) -> None:
        terminal, session = self._terminal, self._session
        try:
            terminal.say(SCORING_KEYS[session.scoring])
            terminal.say("bowling_keys")
            while _Lane(terminal, session, self._sheet, explain=self._options.explain).play():
                session.start_round()
        finally:
            with uninterrupted():
                self._add_unfinished_games()

    def _add_unfinished_games(self) -> None:
        """Add the games that the sheet lacks. Each finished one was added as it ended."""
        games = self._session.unfinished_games()
        if self._sheet is None or not games:
            return
        try:
            self._sheet.add_games(games)
        except OSError as error:
            cause = self._terminal.file_trouble(error)
            self._trouble = EntryError("unfinished_not_added", cause=cause)
        except LudotecaError as error:
            cause = error.message(self._terminal.words.lang)
            self._trouble = EntryError("unfinished_not_added", cause=cause)

    def _end(self) -> None:
        """Show the night's summary, and offer a person to save the games that no sheet holds."""
        terminal, session = self._terminal, self._session
        if not session.games():
            return
        _show_summary(terminal, session)
        if self._trouble is not None:
            if not terminal.is_interactive:
                raise self._trouble
            terminal.write(self._trouble.message(terminal.words.lang), "yellow")
            self._offer(session.unfinished_games(), if_not="night_unfinished_not_saved")
            return

        file = self._options.save
        if session.unfinished_games():
            can_be_saved = file is not None or terminal.is_interactive
            terminal.say("night_unfinished" if can_be_saved else "night_unfinished_not_saved")
        if file is not None:
            _say_where_saved(terminal, file)
        elif terminal.is_interactive:
            self._offer(session.games(), if_not="night_not_saved")

    def _offer(self, games: list[tuple[str, BowlingGame]], *, if_not: str) -> None:
        """Offer to save the games. After a no, `q` or Ctrl-C, show the message `if_not`."""
        file = None
        try:
            file = _offer_to_save(self._terminal, self._session, games)
        finally:
            if file is None:
                self._terminal.say(if_not)
            else:
                _say_where_saved(self._terminal, file)


def _game_after_entry(game: BowlingGame, entry: str) -> BowlingGame:
    """Return a copy of the game with the entry's balls, which must all be in the current frame."""
    new_game = game.copy()
    try:
        for part in _ENTRY_PART.findall(entry):
            if part == "10":
                new_game.roll(10)
            else:
                # Written as a miss, a 0 cannot join the 1 before it to make ten.
                new_game = with_marks(new_game, part.replace("0", "-"))
    except NotationError as error:
        if error.reason in ("unknown_mark", "no_throws"):
            raise EntryError("type_a_ball", standing=game.pins_standing) from None
        raise
    if new_game == game:
        raise EntryError("type_a_ball", standing=game.pins_standing)
    if new_game.frames[-1].number != game.current_frame:
        raise EntryError("one_frame_at_a_time", frame=game.current_frame)
    return new_game


class _Lane:
    """One game for each bowler. They take turns, a frame at a time."""

    def __init__(
        self,
        terminal: Terminal,
        session: Session,
        sheet: NightFile | None,
        *,
        explain: bool,
    ) -> None:
        self._session = session
        self._games = session.current_games
        self._terminal = terminal
        self._explain = explain
        self._sheet = sheet
        # An entry may hold several balls, and an undo takes back all of them.
        self._balls_in_each_entry: list[int] = []

    def play(self) -> bool:
        """Play the games to their end, and return whether the bowlers want to play again."""
        while True:
            bowler = self._session.current_bowler
            self._terminal.show()
            show_scoreboard(self._terminal, self._session)
            if bowler is not None:
                self._ask_entry(bowler)
                continue
            self._announce_result()
            answer = self._terminal.ask(self._terminal.words("bowl_again"), self._read_play_again)
            if answer != "undone":
                return answer == "yes"

    def _ask_entry(self, name: str) -> None:
        game = self._games[name]
        question = self._terminal.words(
            "ask_ball", name=name, frame=game.current_frame, standing=game.pins_standing
        )
        self._terminal.ask(question, partial(self._apply_entry, name))

    def _apply_entry(self, name: str, entry: str) -> Literal[True]:
        """Bowl the entry's balls, or undo. Return True, since None would mean "ask again"."""
        if entry.lower() in _UNDO_WORDS:
            self._undo()
            return True
        game = _game_after_entry(self._games[name], entry)
        # Ctrl-C between these steps would leave the game in the sheet twice.
        with uninterrupted():
            if game.is_over and self._sheet is not None:
                with self._file_errors_as_entry_errors():
                    self._sheet.add_games([(name, game)])
            self._balls_in_each_entry.append(len(game.rolls) - len(self._games[name].rolls))
            self._games[name] = game
        return True

    def _read_play_again(self, entry: str) -> Literal["yes", "no", "undone"]:
        if entry.lower() in (*_UNDO_WORDS, _UNDO_NUMBER):
            self._undo()
            return "undone"
        return "yes" if yes_or_no(entry) else "no"

    def _undo(self) -> None:
        name = self._session.last_bowler
        if name is None:
            raise EntryError("nothing_to_undo")
        # Ctrl-C between these steps would leave the game out of the sheet.
        with uninterrupted():
            if self._games[name].is_over and self._sheet is not None:
                with self._file_errors_as_entry_errors():
                    self._sheet.undo_last_addition()
            for _ in range(self._balls_in_each_entry.pop()):
                self._session.undo()

    @contextmanager
    def _file_errors_as_entry_errors(self) -> Iterator[None]:
        """Refuse only the entry when saving fails, as it does if a spreadsheet locks the file."""
        try:
            yield
        except OSError as error:
            raise EntryError("sheet_not_saved", cause=self._terminal.file_trouble(error)) from None

    def _announce_result(self) -> None:
        if self._explain:
            for name, game in self._games.items():
                self._terminal.write(name, "bold")
                self._terminal.show(game.explain(self._terminal.words.lang))
        result = self._session.announce_result(self._terminal.words)
        if len(self._games) > 1:
            self._terminal.write(result, "bold green")
        elif not self._explain:
            self._terminal.write(result, "bold")


def _say_where_saved(terminal: Terminal, file: str) -> None:
    terminal.write(terminal.words("night_saved", path=_as_argument(file)))


def _as_argument(file: str) -> str:
    """Return the name as it must be typed in a command, so that the shell leaves it as it is."""
    if re.fullmatch(r"[\w./:-]+", file):
        return file
    # On Windows only double quotes work. Elsewhere these characters still act between them.
    if sys.platform != "win32" and re.search(r'[$`"!\\]', file):
        return shlex.quote(file)
    return f'"{file}"'


def _show_summary(terminal: Terminal, session: Session) -> None:
    terminal.show()
    terminal.say("night_summary", style="bold")
    terminal.table(SUMMARY_HEADINGS, session.summary(terminal.words), left=2)


def _offer_to_save(
    terminal: Terminal, session: Session, games: list[tuple[str, BowlingGame]]
) -> str | None:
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
            sheet = NightFile(file, words, session.date, session.scoring)
            with uninterrupted():
                sheet.add_games(games)
        except OSError as error:
            terminal.write(terminal.file_trouble(error), "yellow")
            return None
        return file

    if not terminal.confirm(words("ask_save_night")):
        return None
    terminal.say("night_file_is_kept")
    return terminal.ask(words("ask_file", default=usual_file), save)
