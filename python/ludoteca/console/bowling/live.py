"""Keeping score for several bowlers while they play."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Literal

from ludoteca._core import BowlingGame
from ludoteca.bowling.league import USUAL_SCORING
from ludoteca.console.bowling.night import end_night
from ludoteca.console.bowling.options import Options
from ludoteca.console.bowling.saving import SavedSheet
from ludoteca.console.bowling.scoreboard import show_scoreboard
from ludoteca.console.terminal import EntryError, Terminal, yes_or_no
from ludoteca.errors import NotationError
from ludoteca.hosting.bowling.names import read_names
from ludoteca.hosting.bowling.night import (
    LiveNight,
    announce_result,
    current_bowler,
    today,
    with_marks,
)

_UNDO_WORDS = ("u", "undo", "d", "desfazer")
# The question after a game offers "1 yes, 2 no, 3 undo".
_UNDO_NUMBER = "3"
# Spaces, commas, brackets and quotes only separate the balls of an entry.
_ENTRY_PART = re.compile(r"[^\s,;|()\[\]'\"]+")


def keep_score(terminal: Terminal, options: Options) -> None:
    """Score a night's games as they are bowled, and sum the night up when it ends."""
    night = LiveNight(today(), options.scoring or USUAL_SCORING)
    sheet = None
    if options.save is not None:
        sheet = SavedSheet(options.save, terminal.words, night.date, options.scoring)
        night.scoring = sheet.scoring
    may_be_saved = sheet is not None or terminal.is_interactive
    terminal.say("who_bowls")
    read = partial(read_names, words=terminal.words, may_be_saved=may_be_saved)
    names = terminal.ask(terminal.words("ask_bowlers"), read)
    terminal.say(f"bowling_rules_{night.scoring}")
    terminal.say("bowling_keys")
    try:
        _play_rounds(terminal, night, names, sheet, explain=options.explain)
    except EOFError:
        end_night(terminal, night, options.save)
        raise
    except KeyboardInterrupt:
        end_night(terminal, night, options.save, may_ask=False)
        raise
    end_night(terminal, night, options.save)


def _play_rounds(
    terminal: Terminal,
    night: LiveNight,
    names: list[str],
    sheet: SavedSheet | None,
    *,
    explain: bool,
) -> None:
    """Add rounds of games to the night, until the bowlers want no more."""
    earlier_pins: Counter[str] = Counter()
    while True:
        games = night.start_round(names)
        wants_another_game = _Lane(terminal, games, sheet, explain=explain).play(earlier_pins)
        if not wants_another_game:
            return
        for name, game in games.items():
            earlier_pins[name] += game.score()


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
        games: dict[str, BowlingGame],
        sheet: SavedSheet | None,
        *,
        explain: bool,
    ) -> None:
        self.games = games
        self._terminal = terminal
        self._explain = explain
        self._sheet = sheet
        # For each entry, who made it and what their game was before it.
        self._undo_stack: list[tuple[str, BowlingGame]] = []

    def play(self, earlier_pins: Counter[str]) -> bool:
        """Play the games to their end, and return whether the bowlers want to play again."""
        while True:
            bowler = current_bowler(self.games)
            self._terminal.show()
            show_scoreboard(self._terminal, self.games, earlier_pins, bowler)
            if bowler is not None:
                self._ask_entry(bowler)
                continue
            self._announce_result()
            answer = self._terminal.ask(self._terminal.words("bowl_again"), self._read_play_again)
            if answer != "undone":
                return answer == "yes"

    def _ask_entry(self, name: str) -> None:
        game = self.games[name]
        question = self._terminal.words(
            "ask_ball", name=name, frame=game.current_frame, standing=game.pins_standing
        )
        self._terminal.ask(question, partial(self._apply_entry, name))

    def _apply_entry(self, name: str, entry: str) -> Literal[True]:
        """Bowl the entry's balls, or undo. Return True, since None would mean "ask again"."""
        if entry.lower() in _UNDO_WORDS:
            self._undo()
            return True
        game = _game_after_entry(self.games[name], entry)
        if game.is_over and self._sheet is not None:
            with self._file_errors_as_entry_errors():
                self._sheet.add_games([(name, game)])
        self._undo_stack.append((name, self.games[name]))
        self.games[name] = game
        return True

    def _read_play_again(self, entry: str) -> Literal["yes", "no", "undone"]:
        if entry.lower() in (*_UNDO_WORDS, _UNDO_NUMBER):
            self._undo()
            return "undone"
        return "yes" if yes_or_no(entry) else "no"

    def _undo(self) -> None:
        if not self._undo_stack:
            raise EntryError("nothing_to_undo")
        name, game_before = self._undo_stack[-1]
        if self.games[name].is_over and self._sheet is not None:
            with self._file_errors_as_entry_errors():
                self._sheet.undo_last_addition()
        self.games[name] = game_before
        self._undo_stack.pop()

    @contextmanager
    def _file_errors_as_entry_errors(self) -> Iterator[None]:
        """Refuse only the entry when saving fails, as it does if a spreadsheet locks the file."""
        try:
            yield
        except OSError as error:
            raise EntryError("sheet_not_saved", cause=self._terminal.file_trouble(error)) from None

    def _announce_result(self) -> None:
        if self._explain:
            for name, game in self.games.items():
                self._terminal.write(name, "bold")
                self._terminal.show(game.explain(self._terminal.words.lang))
        result = announce_result(self.games, self._terminal.words)
        if len(self.games) > 1:
            self._terminal.write(result, "bold green")
        elif not self._explain:
            self._terminal.write(result, "bold")
