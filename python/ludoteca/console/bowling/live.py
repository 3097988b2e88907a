"""Live scoring for several bowlers."""

import unicodedata
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from ludoteca._core import BowlingGame
from ludoteca.console.bowling.entry import after_entry
from ludoteca.console.bowling.grid import show_grid
from ludoteca.console.bowling.options import Options
from ludoteca.console.bowling.saving import SavedSheet
from ludoteca.console.terminal import EntryError, Terminal, whole_number, yes_or_no

_MOST_BOWLERS = 8
_LONGEST_NAME = 30
_UNDO = ("u", "undo", "d", "desfazer")


def keep_score(terminal: Terminal, options: Options) -> None:
    """Score a night's games as they are bowled."""
    words = terminal.words
    sheet = None if options.save is None else SavedSheet(options.save, words, options.scoring)
    names = terminal.ask(words("ask_bowlers"), partial(_read_names, terminal, sheet))
    terminal.say("bowling_keys")
    earlier: Counter[str] = Counter()
    while (lane := _Lane(terminal, names, options, sheet)).play(earlier):
        earlier.update({name: game.score() for name, game in lane.games.items()})


def _read_names(terminal: Terminal, sheet: SavedSheet | None, entry: str) -> list[str]:
    typed = unicodedata.normalize("NFC", entry).replace(";", ",").split(",")
    names = [" ".join(name.split()) for name in typed if name.strip()]
    count = whole_number(entry) if names else 1
    if not 1 <= (len(names) if count is None else count) <= _MOST_BOWLERS:
        raise EntryError("bowler_count", most=_MOST_BOWLERS)
    if count is not None:
        return [terminal.words("bowler", number=number + 1) for number in range(count)]
    if len(set(names)) < len(names) or max(map(len, names)) > _LONGEST_NAME:
        raise EntryError("bowler_names", longest=_LONGEST_NAME)
    if sheet is not None:
        sheet.check_names(names)
    return names


class _Lane:
    """One game for each bowler, who take a frame each in turn."""

    def __init__(
        self, terminal: Terminal, names: list[str], options: Options, sheet: SavedSheet | None
    ) -> None:
        self.terminal, self.explain, self.sheet = terminal, options.explain, sheet
        self.games = {name: BowlingGame(scoring=options.scoring) for name in names}
        self.before_entries: list[tuple[str, BowlingGame]] = []

    def play(self, earlier: Counter[str]) -> bool:
        """Returns whether the bowlers want another game. `earlier` has their pins so far."""
        while True:
            frames = {name: game.current_frame for name, game in self.games.items()}
            waiting = {name: frame for name, frame in frames.items() if frame is not None}
            up = min(waiting, key=waiting.__getitem__, default=None)
            self.terminal.show()
            show_grid(self.terminal, self.games, earlier, up)
            if up is not None:
                self._ask_entry(up)
                continue
            self._announce_result()
            answer = self.terminal.ask(self.terminal.words("bowl_again"), self._read_ending)
            if answer != "undone":
                return answer == "again"

    def _ask_entry(self, name: str) -> None:
        game = self.games[name]
        question = self.terminal.words(
            "ask_ball", name=name, frame=game.current_frame, standing=game.pins_standing
        )
        self.terminal.ask(question, partial(self._read_entry, name))

    def _read_entry(self, name: str, entry: str) -> bool:
        if entry.lower() in _UNDO:
            self._undo()
            return True
        game = after_entry(self.games[name], entry)
        if game.is_over and self.sheet is not None:
            with self._refusing_on_file_trouble():
                self.sheet.add(name, game)
        self.before_entries.append((name, self.games[name]))
        self.games[name] = game
        return True

    def _read_ending(self, entry: str) -> str:
        if entry.lower() in (*_UNDO, "3"):
            self._undo()
            return "undone"
        return "again" if yes_or_no(entry) else "done"

    def _undo(self) -> None:
        if not self.before_entries:
            raise EntryError("nothing_to_undo")
        name, before = self.before_entries[-1]
        if self.games[name].is_over and self.sheet is not None:
            with self._refusing_on_file_trouble():
                self.sheet.take_back()
        self.games[name] = before
        self.before_entries.pop()

    @contextmanager
    def _refusing_on_file_trouble(self) -> Iterator[None]:
        """A sheet that is open in a spreadsheet must not end the night."""
        try:
            yield
        except OSError as error:
            raise EntryError("sheet_not_saved", cause=self.terminal.file_trouble(error)) from None

    def _announce_result(self) -> None:
        if self.explain:
            for name, game in self.games.items():
                self.terminal.write(name, "bold")
                self.terminal.show(game.explain(self.terminal.words.lang))
        best = max(game.score() for game in self.games.values())
        winners = [name for name, game in self.games.items() if game.score() == best]
        if len(self.games) > 1:
            key = "bowling_winner" if len(winners) == 1 else "bowling_tie"
            self.terminal.say(key, style="bold green", names=winners, score=best)
        elif not self.explain:
            self.terminal.say("final_score", style="bold", score=best)
