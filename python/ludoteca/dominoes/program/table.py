"""The state of the student's game, as their own calls to the six functions show it."""

from collections.abc import Iterable
from typing import Any, NamedTuple, TypeAlias

from ludoteca.dominoes import DominoGame, posicoes_possiveis
from ludoteca.errors import RuleError
from ludoteca.values import Result

SeenTile: TypeAlias = tuple[int, int]


# Four play, or five if the program took our number for that of the opponents.
_MOST_SEATS = 6
_MOST_TILES = 1000


def tiles_in(value: Any) -> list[SeenTile]:
    """Return each tile as it lies. Raise TypeError or ValueError if this is no list of tiles."""
    if len(value) > _MOST_TILES:
        raise ValueError("too many tiles")
    return [(int(a), int(b)) for a, b in value]


def low_first(tile: SeenTile) -> SeenTile:
    """Return the tile with its lower half first, so that it compares equal either way round."""
    a, b = tile
    return (a, b) if a <= b else (b, a)


def pips(tiles: Iterable[SeenTile]) -> int:
    """Return the number of pips on all the tiles."""
    return sum(a + b for a, b in tiles)


def _as_set(tiles: list[SeenTile]) -> set[SeenTile]:
    return {low_first(tile) for tile in tiles}


class SeenLine(NamedTuple):
    """A list of `tiles` that the program passed as the table. A copy of it has another `token`."""

    token: int
    tiles: Any


class SeenMove(NamedTuple):
    """A tile that was laid. Its `seat` is None if we never saw it in a hand."""

    seat: int | None
    tile: SeenTile
    could_play: set[int]
    """The seats that we knew to hold a tile that fitted."""
    follows_needless_draw: bool


class SeenTable:
    """We keep our own account of who holds what, and learn of draws from the hands that we see."""

    def __init__(self, hands: Any, boneyard: Any) -> None:
        if len(hands) > _MOST_SEATS:
            raise ValueError("too many hands")
        self.their_hands = hands
        """What the dict that the deal gave holds now. Most programs keep the hands in it."""
        self.hands = [_as_set(tiles_in(hand)) for hand in hands]
        self.boneyard = _as_set(tiles_in(boneyard))
        self.line: list[SeenTile] = []
        self.moves: list[SeenMove] = []
        self.last_asked: list[SeenTile] | None = None
        # Whether the latest tile went on a copy of the table, as when a bot tries it out.
        self.is_in_doubt = False
        # Whether all that we saw agrees with our account.
        self.is_followed = True
        # Somebody drew a tile after this many moves, or later.
        self.last_draw = 0
        # For each seat, how many moves had been made when we last saw its whole hand.
        self._seen_at: dict[int, int] = {}
        self._has_needless_draw = False
        self._their_tokens: list[int] = []

    def is_theirs(self, line: SeenLine) -> bool:
        """Return whether this very list is the game's table, and not a copy of it.

        The first list that we see is taken to be the table.
        """
        self._their_tokens = self._their_tokens or [line.token]
        return line.token in self._their_tokens

    def see_line(self, line: Any) -> None:
        """Take this as the table. Any tile on it that we did not see laid has left its hand."""
        self.line = tiles_in(line)
        on_the_table = _as_set(self.line)
        for tiles in [*self.hands, self.boneyard]:
            tiles -= on_the_table

    def see_hand(self, hand: list[SeenTile]) -> None:
        """Learn from a hand that the program asks about, which should be a seat's whole hand."""
        self.last_asked = hand
        tiles = _as_set(hand)
        holders = self._learn_draws(tiles)
        is_whole = all(self.hands[seat] <= tiles for seat in holders)
        if is_whole and len(holders) == 1:
            self._seen_at[holders[0]] = len(self.moves)
        if not is_whole and len(tiles) > 1:
            self.is_followed = False

    def see_all_hands(self) -> None:
        """Learn from every hand."""
        for hand in self.their_hands:
            self._learn_draws(_as_set(tiles_in(hand)))

    def _learn_draws(self, tiles: set[SeenTile]) -> list[int]:
        """Return the seats that hold any of the tiles. If only one does, it has drawn the rest."""
        holders = [seat for seat, held in enumerate(self.hands) if held & tiles]
        if len(holders) == 1 and (drawn := tiles & self.boneyard):
            held, seen_at = self.hands[holders[0]], self._seen_at.get(holders[0], 0)
            self.last_draw = max(self.last_draw, seen_at)
            is_this_turn = seen_at == len(self.moves) > 0
            if is_this_turn and (self.playable([*held]) or len(self.playable([*drawn])) > 1):
                self._has_needless_draw = True
            held |= drawn
            self.boneyard -= drawn
        return holders

    def first_hand(self) -> list[SeenTile]:
        """Return the first seat's hand, in the program's own order. It is usually the person's."""
        return tiles_in(self.their_hands[0])

    def playable(self, hand: list[SeenTile]) -> list[int]:
        """Return the indices of the tiles that fit."""
        # Only the ends count, as a faulty program may have broken the line between them.
        ends = [(self.line[0][0], self.line[-1][1])] if self.line else []
        return posicoes_possiveis(ends, hand)

    def lay(self, tile: SeenTile, before: SeenLine, after: SeenLine | None) -> None:
        """Record a tile as laid. The student's function may change the table, or return another."""
        self.see_all_hands()
        tile, seats = low_first(tile), range(len(self.hands))
        seat = next((seat for seat in seats if tile in self.hands[seat]), None)
        could_play = {seat for seat in seats if self.playable([*self.hands[seat]])}
        for tiles in [*self.hands, self.boneyard]:
            tiles.discard(tile)
        self.line = tiles_in((after or before).tiles)
        self.moves.append(SeenMove(seat, tile, could_play, self._has_needless_draw))
        self._their_tokens = [before.token, (after or before).token]
        self.last_asked, self._has_needless_draw = None, False

    @property
    def is_won(self) -> bool:
        """Whether a player has gone out."""
        return not all(self.hands)

    @property
    def is_over(self) -> bool:
        """Whether the game may end: it is won, or no tile that is left fits."""
        return self.is_won or not self.playable([*self.boneyard.union(*self.hands)])

    def result(self) -> Result | None:
        """Return the engine's result, or None if we do not know the hands with which it ended."""
        if not self.moves or not self.is_over or (self.boneyard and not self.is_won):
            return None
        # The engine plays a game of one move, which leaves the same hands and the same two ends.
        hands = [sorted(hand) for hand in self.hands]
        if self.is_won:
            seat, tile = hands.index([]), self.moves[-1].tile
        else:
            seat, tile = 0, (self.line[0][0], self.line[-1][1])
        hands[seat].append(tile)
        try:
            game = DominoGame.from_deal(hands, starter=seat)
            game.play(tile)
        except (RuleError, ValueError):
            return None
        return game.result
