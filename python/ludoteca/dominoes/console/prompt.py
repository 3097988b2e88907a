"""Asking a person for a move. They may ask for a hint, the rules or an undo instead."""

import re
from typing import Literal

from rich.text import Text

from ludoteca.dominoes import DominoGame, Match, Move, View
from ludoteca.dominoes.commentary import advice, rule_book
from ludoteca.dominoes.console.screen import Screen
from ludoteca.dominoes.session import Seating, highest_scoring, moves_to_offer, plays_of
from ludoteca.errors import EntryError
from ludoteca.text import whole_number
from ludoteca.ui.terminal import Terminal, show_in_pages
from ludoteca.values import End, Tile

_TYPED_TILE = re.compile(r"[\[(]?\s*([0-9])\s*[-–|,/:x]?\s*([0-9])\s*[\])]?")
_HELP = ("help", "ajuda", "h", "rules", "regras")
_HINT = ("?", "hint", "dica")
# The words of both languages are accepted, so "d" means direita (right), and never down.
_ENDS: dict[str, End] = {
    **dict.fromkeys(["l", "left", "e", "esquerda"], "left"),
    **dict.fromkeys(["r", "right", "d", "direita"], "right"),
    **dict.fromkeys(["t", "top", "u", "up", "c", "cima"], "up"),
    **dict.fromkeys(["b", "bottom", "down", "baixo"], "down"),
}
_OFFER_KEYS = {"left": "offer_left", "right": "offer_right", "up": "offer_up", "down": "offer_down"}
_ENDS_BY_PLACE: dict[str, End] = {"1": "left", "2": "right"}

_UNDO = ("u", "undo", "desfazer", "voltar")


class MovePrompt:
    """The questions that get one move from the current player. They do not change the game."""

    def __init__(self, screen: Screen) -> None:
        self.screen = screen
        self.terminal = screen.terminal
        self.game = screen.game
        self.view = screen.game.view()

    def ask(self) -> Move:
        """Ask until the person gives a legal move, and return it. Raise UndoRequest for `u`."""
        return self.terminal.ask(self.terminal.words("ask_tile"), self._read_move)

    def _read_move(self, entry: str) -> Move | None:
        if self._answer_request_for_help(entry):
            return None
        if asks_for_undo(entry):
            raise undo_request(self.game, self.screen.seating, self.view.player)
        tile = self._read_tile(entry)
        moves = moves_to_offer(self.game, tile)
        if len(moves) == 1:
            return moves[0]
        words, open_ends = self.terminal.words, self.view.open_ends
        ends = [words(_OFFER_KEYS[move.end], number=open_ends[move.end]) for move in moves]
        question = words("ask_end", tile=tile, ends=ends)
        answer = self.terminal.ask(question, lambda typed: self._read_end(tile, typed.lower()))
        return None if answer == "another tile" else answer

    def _read_tile(self, entry: str) -> Tile:
        """Return the tile that the entry names, by its place in the hand or by its two numbers."""
        hand, place = self.view.hand, whole_number(entry)
        halves = _TYPED_TILE.fullmatch(entry)
        # The place wins: with twelve tiles, "12" is the last one. But "01" is the tile [0|1].
        is_tile_with_blank = halves is not None and entry.startswith("0")
        if place is not None and 1 <= place <= len(hand) and not is_tile_with_blank:
            return hand[place - 1]
        if halves is None:
            raise EntryError("type_a_tile", tiles=len(hand))
        low, high = sorted(map(int, halves.groups()))
        if (low, high) not in hand:
            raise EntryError("you_lack_tile", tile=(low, high))
        return low, high

    def _read_end(self, tile: Tile, entry: str) -> Move | Literal["another tile"] | None:
        """Return the move for the end that the entry names, by a word or by the number it shows.

        If no end shows that number, 1 means left and 2 means right.
        """
        if self._answer_request_for_help(entry):
            return None
        if entry == "u" and Move(tile, "up") in self._moves_of(tile):
            # A program means "up" by this, but a person may mean "undo".
            if self.terminal.is_interactive:
                raise EntryError("up_or_undo")
        elif asks_for_undo(entry):
            return "another tile"
        numbers = {end: str(number) for end, number in self.view.open_ends.items()}
        matching = [move for move in self._moves_of(tile) if numbers[move.end] == entry]
        if matching:
            return highest_scoring(self.game, matching)
        end = _ENDS.get(entry) or _ENDS_BY_PLACE.get(entry)
        if end is None or entry in numbers.values():
            raise EntryError("type_an_end")
        self.game.copy().play(tile, end)
        return Move(tile, end)

    def _answer_request_for_help(self, entry: str) -> bool:
        """Show a hint or the help if the entry asks for one, and return whether it did."""
        if entry.lower() in _HINT:
            _show_hint(self.terminal, self.view)
            return True
        if entry.lower() in _HELP:
            _show_rules(self.terminal, self.screen.seating, self.game, self.screen.match)
            if self.terminal.is_watched:
                # The rules have pushed the table off the screen.
                self.terminal.wait_for_enter("enter_for_game")
                self.screen.show_position()
            return True
        return False

    def _moves_of(self, tile: Tile) -> list[Move]:
        return [move for move in self.view.legal_moves() if move.tile == tile]


class UndoRequest(Exception):
    """Raised to leave a question, so that the last play of `seat` can be taken back."""

    def __init__(self, seat: int) -> None:
        super().__init__(seat)
        self.seat = seat


def asks_for_undo(entry: str) -> bool:
    """Return whether the entry is a word for "undo", in either language."""
    return entry.lower() in _UNDO


def undo_request(game: DominoGame, seating: Seating, asker: int | None = None) -> UndoRequest:
    """Return the request to take back the last play that a person made in this game.

    `asker` is the seat that is alone at the keyboard, if one is. That person may not take back
    another person's play. If nothing can be taken back, raise EntryError to say why.
    """
    seats = [play.player for play in plays_of(game) if play.player in seating.seats_of_people]
    if not seats or (asker is not None and asker not in seats):
        raise EntryError("no_play_to_undo")
    if asker is not None and asker != seats[-1]:
        raise EntryError("another_has_played", name=seating.names[seats[-1]])
    return UndoRequest(seats[-1])


def _show_hint(terminal: Terminal, view: View) -> None:
    """Name the move that the expert would make, and show what each move leads to."""
    hint = advice.hint(terminal.words, view)
    terminal.show(Text(hint.headline, "bold cyan" if hint.is_estimate else "cyan"))
    for note in hint.notes:
        terminal.show(Text(note, "cyan"))
    if hint.worths:
        terminal.flow(hint.worths)


def _show_rules(
    terminal: Terminal, seating: Seating, game: DominoGame, match: Match | None
) -> None:
    """Show the rules that apply to this game, in the order in which a player meets them."""
    typing = ["rules_typing", "rules_keys"]
    if seating.your_seat is None:
        typing.append("rules_shared_keyboard")
    words = terminal.words
    sections = rule_book.sections(words, game, match)
    sections[words("rules_of_typing")] = [words(key) for key in typing]
    paragraphs = [
        [Text(heading, "bold cyan"), Text(" ".join(sentences))]
        for heading, sentences in sections.items()
    ]
    show_in_pages(terminal, paragraphs)
