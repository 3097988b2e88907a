"""Asking a person for a move."""

import re

from ludoteca.console.terminal import EntryError, Terminal, whole_number
from ludoteca.dominoes import Bot, DominoGame, Move
from ludoteca.values import End, Tile

_TYPED_TILE = re.compile(r"[\[(]?\s*([0-9])\s*[-–|,/:x]?\s*([0-9])\s*[\])]?")
_HELP = ("help", "ajuda", "h")
# Either language's words are taken, so "d" is direita, and never down.
_ENDS: dict[str, End] = {
    **dict.fromkeys(["l", "left", "e", "esquerda"], "left"),
    **dict.fromkeys(["r", "right", "d", "direita"], "right"),
    **dict.fromkeys(["t", "top", "u", "up", "c", "cima"], "up"),
    **dict.fromkeys(["b", "bottom", "down", "baixo"], "down"),
}
_ENDS_BY_PLACE: dict[str, End] = {"1": "left", "2": "right"}
# Enough that two chances are good to about a percentage point.
_HINT_EFFORT = 10


class Turn:
    """The current player's turn. It leaves the game as it is."""

    def __init__(self, terminal: Terminal, game: DominoGame, seed: int) -> None:
        self.terminal, self.game, self.view, self.seed = terminal, game, game.view(), seed

    def ask(self) -> Move:
        """Until the move is legal."""
        return self.terminal.ask(self.terminal.words("ask_tile"), self._read_move)

    def _read_move(self, entry: str) -> Move | None:
        if self._helped(entry):
            return None
        tile = self._read_tile(entry)
        # The engine says why a tile cannot be played.
        self.game.copy().play(tile)
        moves = self._moves_of(tile)
        # A last tile ends the game wherever it goes.
        if len(moves) == 1 or len(self.view.hand) == 1:
            return max(moves, key=self._points)
        words, shown = self.terminal.words, self.view.open_ends
        ends = [words(f"offer_{it.end}", number=shown[it.end]) for it in moves]
        question = words("ask_end", tile=tile, ends=ends)
        return self.terminal.ask(question, lambda typed: self._read_end(tile, typed.lower()))

    def _read_tile(self, entry: str) -> Tile:
        """A number under a tile comes first: with twelve tiles, 12 is the last and not [1|2]."""
        hand, number = self.view.hand, whole_number(entry)
        typed = _TYPED_TILE.fullmatch(entry)
        if number is not None and 1 <= number <= len(hand) and not (typed and number < 10):
            return hand[number - 1]
        if typed is None:
            raise EntryError("type_a_tile", tiles=len(hand))
        low, high = sorted(map(int, typed.groups()))
        if (low, high) not in hand:
            raise EntryError("you_lack_tile", tile=(low, high))
        return low, high

    def _read_end(self, tile: Tile, entry: str) -> Move | None:
        """A number is the one that an end shows. If none shows it, 1 is left and 2 is right."""
        if self._helped(entry):
            return None
        shown = {end: str(number) for end, number in self.view.open_ends.items()}
        if showing := [move for move in self._moves_of(tile) if shown[move.end] == entry]:
            return max(showing, key=self._points)
        end = (_ENDS | _ENDS_BY_PLACE).get(entry)
        if end is None or entry in shown.values():
            raise EntryError("type_an_end")
        self.game.copy().play(tile, end)
        return Move(tile, end)

    def _helped(self, entry: str) -> bool:
        """Answer the entry, if it asks for help or a hint."""
        if entry == "?":
            self._show_chances()
        elif entry.lower() in _HELP:
            self.terminal.say("how_to_play", style="cyan")
            self.terminal.say(f"how_to_score_{self.view.rules.scoring}", style="cyan")
        return entry.lower() in ("?", *_HELP)

    def _show_chances(self) -> None:
        words = self.terminal.words
        chances = Bot(seed=self.seed, effort=_HINT_EFFORT).evaluate(self.view)
        self.terminal.say("hint", style="cyan", move=self._worded(next(iter(chances))))
        self.terminal.flow(
            [words("move_chance", move=self._worded(it), chance=chances[it]) for it in chances]
        )

    def _worded(self, move: Move) -> str:
        key = "move_with_end" if len(self._moves_of(move.tile)) > 1 else "move_alone"
        return self.terminal.words(key, tile=move.tile, end=move.end)

    def _moves_of(self, tile: Tile) -> list[Move]:
        return [move for move in self.view.legal_moves() if move.tile == tile]

    def _points(self, move: Move) -> int:
        return self.game.copy().play(move)[0].points
