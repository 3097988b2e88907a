"""Bowling: one score line, or live scoring for several bowlers."""

import json
from argparse import Namespace
from functools import partial

from rich.cells import cell_len
from rich.text import Text

from ludoteca._core import BowlingGame
from ludoteca.console import league
from ludoteca.console.terminal import EntryError, Status, Terminal, whole_number, yes_or_no
from ludoteca.display.bowling import sheet
from ludoteca.display.markup import printable
from ludoteca.errors import NotationError

_MOST_BOWLERS = 8
_LONGEST_NAME = 30
_UNDO = ("u", "undo", "d", "desfazer")


def run(terminal: Terminal, options: Namespace) -> Status | None:
    """`ludoteca bowling`."""
    if options.file is not None and options.line:
        raise EntryError("line_and_file")
    if options.file is not None:
        return league.run(terminal, options)
    if options.line:
        return _score_line(terminal, options)
    if options.json:
        raise EntryError("json_needs_input")
    keep_score(terminal, options)
    return None


def _score_line(terminal: Terminal, options: Namespace) -> Status:
    line = " ".join(part.strip() for part in options.line)
    try:
        game = BowlingGame.parse(line, scoring=options.bowling_scoring)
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


def keep_score(terminal: Terminal, options: Namespace) -> None:
    """Score games ball by ball."""
    names = terminal.ask(terminal.words("ask_bowlers"), partial(_read_names, terminal))
    terminal.say("bowling_keys")
    while _Lane(terminal, names, options).play():
        pass


def _read_names(terminal: Terminal, entry: str) -> list[str]:
    names = [name.strip() for name in entry.replace(";", ",").split(",") if name.strip()]
    count = whole_number(entry) if names else 1
    if not 1 <= (len(names) if count is None else count) <= _MOST_BOWLERS:
        raise EntryError("bowler_count", most=_MOST_BOWLERS)
    if count is not None:
        return [terminal.words("bowler", number=number + 1) for number in range(count)]
    if len(set(names)) < len(names) or max(map(len, names)) > _LONGEST_NAME:
        raise EntryError("bowler_names", longest=_LONGEST_NAME)
    return names


class _Lane:
    """One game for each bowler, who take a frame each in turn."""

    def __init__(self, terminal: Terminal, names: list[str], options: Namespace) -> None:
        self.terminal, self.explain = terminal, options.explain
        self.games = {name: BowlingGame(scoring=options.bowling_scoring) for name in names}
        self.bowled: list[str] = []

    def play(self) -> bool:
        """Returns whether the bowlers want another game."""
        while True:
            self._show()
            frames = {name: game.current_frame for name, game in self.games.items()}
            if waiting := {name: frame for name, frame in frames.items() if frame is not None}:
                self._ask_ball(min(waiting, key=waiting.__getitem__))
                continue
            self._announce_winners()
            answer = self.terminal.ask(self.terminal.words("bowl_again"), self._read_ending)
            if answer != "undone":
                return answer == "again"

    def _show(self) -> None:
        self.terminal.show()
        for name, game in self.games.items():
            self.terminal.write(name, "bold")
            _show_game(self.terminal, game, explain=self.explain and game.is_over)

    def _ask_ball(self, name: str) -> None:
        game = self.games[name]
        question = self.terminal.words(
            "ask_ball", name=name, frame=game.current_frame, standing=game.pins_standing
        )
        self.terminal.ask(question, partial(self._read_ball, name))

    def _read_ball(self, name: str, entry: str) -> bool:
        game = self.games[name]
        if entry.lower() in _UNDO:
            self._undo()
            return True
        if (pins := whole_number(entry)) is not None:
            game.roll(pins)
        else:
            self.games[name] = _with_mark(game, entry)
        self.bowled.append(name)
        return True

    def _read_ending(self, entry: str) -> str:
        if entry.lower() in (*_UNDO, "3"):
            self._undo()
            return "undone"
        return "again" if yes_or_no(entry) else "done"

    def _undo(self) -> None:
        self.games[self.bowled.pop() if self.bowled else next(iter(self.games))].undo()

    def _announce_winners(self) -> None:
        best = max(game.score() for game in self.games.values())
        winners = [name for name, game in self.games.items() if game.score() == best]
        if len(self.games) > 1:
            key = "bowling_winner" if len(winners) == 1 else "bowling_tie"
            self.terminal.say(key, style="bold green", names=winners, score=best)


def _with_mark(game: BowlingGame, mark: str) -> BowlingGame:
    """The notation's own reader judges the mark, as the next of a run-together line."""
    if len(mark) == 1:
        try:
            longer = BowlingGame.parse(game.notation.replace(" ", "") + mark, scoring=game.scoring)
        except NotationError as error:
            if error.reason not in ("unknown_mark", "no_throws"):
                raise
        else:
            if longer != game:
                return longer
    raise EntryError("type_a_ball", standing=game.pins_standing)
