"""The state of the student's game, as their own calls to the six functions show it."""

from collections.abc import Mapping
from typing import Any, TypeAlias

from ludoteca.dominoes import posicoes_possiveis

Tile: TypeAlias = tuple[int, int]


def tiles_in(value: Any) -> list[Tile]:
    """Each tile as it lies. Raises TypeError or ValueError if it is no list of tiles."""
    return [(int(a), int(b)) for a, b in value]


def upright(tile: Tile) -> Tile:
    """Low half first."""
    return min(tile), max(tile)


class Table:
    """We keep our own account of who holds what, and learn of draws from the hands that we see."""

    def __init__(self, deal: Mapping[str, Any]) -> None:
        self._their_hands: Mapping[Any, Any] = deal["jogadores"]
        self.hands = {seat: {*map(upright, tiles_in(it))} for seat, it in self._their_hands.items()}
        self.boneyard = {*map(upright, tiles_in(deal["monte"]))}
        self.line: list[Tile] = []
        self.laid = 0
        self.last_asked: list[Tile] | None = None
        # Whether the latest tile went on a copy of the table, as when a bot tries it out.
        self.is_in_doubt = False
        self._their_lines: list[Any] = []

    def is_theirs(self, line: Any) -> bool:
        """Whether this very list is the game's table, and no copy. The first that we see is."""
        self._their_lines = self._their_lines or [line]
        return any(line is it for it in self._their_lines)

    def see_line(self, line: Any) -> None:
        """Tiles that got there without our seeing it have left the hands too."""
        self.line = tiles_in(line)
        for tiles in [*self.hands.values(), self.boneyard]:
            tiles.difference_update(map(upright, self.line))

    def see_hand(self, hand: list[Tile]) -> None:
        """Its tiles from the boneyard have been drawn by whoever holds the others."""
        tiles = {*map(upright, hand)}
        for held in [held for held in self.hands.values() if held & tiles][:1]:
            held |= tiles & self.boneyard
            self.boneyard -= tiles

    def see_all_hands(self) -> None:
        """Most programs keep them where the deal put them."""
        for hand in self._their_hands.values():
            self.see_hand(tiles_in(hand))

    def first_hand(self) -> list[Tile]:
        """In the program's own order. The person usually has the first seat."""
        return tiles_in(next(iter(self._their_hands.values())))

    def playable(self, hand: list[Tile]) -> list[int]:
        """Only the ends count, as a faulty program may have broken the line between them."""
        ends = [(self.line[0][0], self.line[-1][1])] if self.line else []
        return posicoes_possiveis(ends, hand)

    def lay(self, tile: Tile, before: Any, after: Any) -> None:
        """The function may change the program's table, or return a new one."""
        self.see_all_hands()
        for tiles in [*self.hands.values(), self.boneyard]:
            tiles.discard(upright(tile))
        self.line = tiles_in(before if after is None else after)
        self._their_lines = [before, after]
        self.last_asked, self.laid = None, self.laid + 1

    @property
    def is_won(self) -> bool:
        """Whether a player has gone out."""
        return not all(self.hands.values())

    @property
    def is_over(self) -> bool:
        """Whether the game may end: it is won, or no tile that is left fits."""
        return self.is_won or not self.playable([*self.boneyard.union(*self.hands.values())])
