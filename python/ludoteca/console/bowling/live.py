"""Live scoring for several bowlers."""

from functools import partial

from ludoteca._core import BowlingGame
from ludoteca.console.bowling.line import show_game
from ludoteca.console.bowling.options import Options
from ludoteca.console.terminal import EntryError, Terminal, whole_number, yes_or_no
from ludoteca.errors import NotationError

_MOST_BOWLERS = 8
_LONGEST_NAME = 30
_UNDO = ("u", "undo", "d", "desfazer")


def keep_score(terminal: Terminal, options: Options) -> None:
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

    def __init__(self, terminal: Terminal, names: list[str], options: Options) -> None:
        self.terminal, self.explain = terminal, options.explain
        self.games = {name: BowlingGame(scoring=options.scoring) for name in names}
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
            show_game(self.terminal, game, explain=self.explain and game.is_over)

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
