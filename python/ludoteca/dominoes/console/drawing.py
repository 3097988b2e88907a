"""Drawing tiles with characters: a hand, and the table with its arms."""

from collections.abc import Collection
from typing import NamedTuple

from rich.text import Text

from ludoteca.dominoes import DominoGame
from ludoteca.dominoes.commentary.narration import ARM_KEYS
from ludoteca.ui.terminal import Drawing, side_by_side, styled
from ludoteca.values import End, Tile
from ludoteca.words import Words

# The colour of each number on a tile, from 0 to 9.
_COLOURS = ["default", "cyan", "green", "red", "yellow", "bright_blue", "magenta"]
_COLOURS += ["dark_orange", "dark_cyan", "hot_pink"]

_TILE_WIDTH = 5
_MORE = "»"
# What joins an arm to the spinner, if the arm runs to the right, and if it runs to the left.
_CORNERS: dict[End, tuple[str, str]] = {"up": ("┌─", "─┐"), "down": ("└─", "─┘")}


class _Border(NamedTuple):
    """The characters around a tile. Their shapes differ, so they can be told apart in one colour.

    A tile in a box has a `top`, `sides` and a `bottom`. A tile on one row has only `brackets`.
    """

    top: str
    sides: str
    bottom: str
    brackets: str
    style: str


_PLAIN = _Border("┌─┬─┐", "││", "└─┴─┘", "[]", "dim")
_PLAYABLE = _Border("┏━┯━┓", "┃┃", "┗━┷━┛", "┃┃", "bold green")
_NEW = _Border("┌─┬─┐", "**", "└─┴─┘", "**", "bold yellow")


def _draw_tile(
    tile: Tile, border: _Border, *, boxed: bool, left_open: bool = False, right_open: bool = False
) -> Drawing:
    """Draw a tile on three rows if it is `boxed`, and else on one. An open end is highlighted."""
    sides = border.sides if boxed else border.brackets
    middle = Text.assemble(
        (sides[0], border.style),
        _half(tile[0], left_open),
        ("│" if boxed else "|", border.style),
        _half(tile[1], right_open),
        (sides[1], border.style),
    )
    if not boxed:
        return [middle]
    return [styled(border.top, border.style), middle, styled(border.bottom, border.style)]


def _half(number: int, is_open: bool) -> Text:
    style = f"bold {_COLOURS[number]}"
    return styled(str(number), f"{style} reverse" if is_open else style)


def draw_hand(tiles: list[Tile], playable: set[Tile], width: int, most_rows: int = 8) -> list[Text]:
    """Draw each tile above its number, or after its number if that would take too many rows."""
    large, small = [], []
    for number, tile in enumerate(tiles, 1):
        border = _PLAYABLE if tile in playable else _PLAIN
        large.append([*_draw_tile(tile, border, boxed=True), styled(f"{number:^5}", border.style)])
        [row] = _draw_tile(tile, border, boxed=False)
        small.append([styled(f"{number:>2} ", border.style) + row])
    rows = side_by_side(large, width, gap=" ")
    if len(rows) > most_rows:
        rows = side_by_side(small, width, gap="  ")
    return rows


class TableDrawing:
    """The table of one game, at most `width` columns wide. The `new` tiles are marked."""

    def __init__(self, game: DominoGame, new: Collection[Tile], words: Words, width: int) -> None:
        self.game = game
        self.new = new
        self.words = words
        self.width = width

    def rows(self, most_rows: int) -> list[Text]:
        """Draw the line's tiles as boxes, or smaller if that would take too many rows."""
        rows = self._draw(boxed=True)
        return rows if len(rows) <= most_rows else self._draw(boxed=False)

    def _draw(self, *, boxed: bool) -> list[Text]:
        game = self.game
        blocks = self._line(boxed=boxed)
        rows = side_by_side(blocks, self.width, more=_MORE)
        if game.spinner is None:
            return rows
        # A long line wraps, so each arm goes next to the part of it that holds the spinner.
        tiles_in_a_part = max(1, (self.width - len(_MORE)) // _TILE_WIDTH)
        part, place = divmod(game.table.index(game.spinner), tiles_in_a_part)
        column = place * _TILE_WIDTH + _TILE_WIDTH // 2
        height = len(blocks[0])
        top, bottom = part * height, (part + 1) * height
        up, down = self._arm("up", column), self._arm("down", column)
        return rows[:top] + up + rows[top:bottom] + down + rows[bottom:]

    def _line(self, *, boxed: bool) -> list[Drawing]:
        game, blocks = self.game, []
        for index, tile in enumerate(game.table):
            border = self._border(tile)
            if tile == game.spinner and "up" in game.open_ends:
                border = border._replace(top="┌─┼─┐")
            if tile == game.spinner and "down" in game.open_ends:
                border = border._replace(bottom="└─┼─┘")
            is_first, is_last = index == 0, index == len(game.table) - 1
            block = _draw_tile(tile, border, boxed=boxed, left_open=is_first, right_open=is_last)
            blocks.append(block)
        return blocks

    def _arm(self, end: End, column: int) -> list[Text]:
        """Draw an open arm and its name, joined to the spinner, which is in this column."""
        if end not in self.game.open_ends:
            return []
        name = self.words(ARM_KEYS[end])
        if not self.game.arms[end]:
            name = self.words("empty_arm", arm=name, number=self.game.open_ends[end])
        to_the_right, to_the_left = _CORNERS[end]

        tiles = [row for [row] in self._arm_tiles(end, leftwards=False)]
        row = Text.assemble(" " * column, to_the_right, *tiles, " ", name)
        if len(row) <= self.width:
            return [row]

        tiles = [row for [row] in self._arm_tiles(end, leftwards=True)]
        row = Text.assemble(name, " ", *tiles, to_the_left)
        if len(row) <= column + 1:
            row.pad_left(column + 1 - len(row))
            return [row]

        # There is no room on either side, so words say where the arm begins.
        title = self.words("arm_from", arm=name, spinner=self.game.spinner)
        blocks = self._arm_tiles(end, leftwards=False)
        return [Text(title), *side_by_side(blocks, self.width, more=_MORE)]

    def _arm_tiles(self, end: End, *, leftwards: bool) -> list[Drawing]:
        """Draw the arm's tiles, each on one row, in the order in which they appear on screen."""
        tiles = self.game.arms[end]
        blocks: list[Drawing] = []
        for index, (inner, outer) in enumerate(tiles):
            border, is_tip = self._border((inner, outer)), index == len(tiles) - 1
            if leftwards:
                blocks.insert(0, _draw_tile((outer, inner), border, boxed=False, left_open=is_tip))
            else:
                blocks.append(_draw_tile((inner, outer), border, boxed=False, right_open=is_tip))
        return blocks

    def _border(self, tile: Tile) -> _Border:
        # A tile on the table may be turned round.
        return _NEW if (min(tile), max(tile)) in self.new else _PLAIN
