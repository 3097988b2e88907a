"""A game of dominoes, or one seat's view of it."""

from typing import NamedTuple

from ludoteca._core import DominoGame, View
from ludoteca.display import snake
from ludoteca.display.markup import Markup, label, svg, tag
from ludoteca.display.pips import block, face
from ludoteca.messages import Words
from ludoteca.values import Tile

_HALF = 26
_MARGIN = _HALF / 2 + 2
_WIDTH = snake.WIDTH * _HALF + 2 * _MARGIN
_TILES_ACROSS = 13
_COLOURS = ["", "#0b7285", "#2b8a3e", "#c92a2a", "#9c5700", "#1c4fd8", "#862e9c"]
_BACK = "#5c7186"


class _Pile(NamedTuple):
    """A hand or the boneyard. A face-down tile is None."""

    title: str
    tiles: list[Tile] | list[None]


def _piles(game: DominoGame | View) -> list[_Pile]:
    hands: list[list[Tile] | list[None]]
    boneyard: list[Tile] | list[None]
    if isinstance(game, View):
        hands = [[None] * size for size in game.hand_sizes]
        hands[game.player], boneyard = game.hand, [None] * game.boneyard_size
    else:
        hands, boneyard = [*game.hands], game.boneyard
    piles = [_Pile(f"Seat {seat}{_standing(game, seat)}", hand) for seat, hand in enumerate(hands)]
    if boneyard:
        piles.append(_Pile("Boneyard" if game.rules.draw else "Out of play", boneyard))
    return piles


def _standing(game: DominoGame | View, seat: int) -> str:
    result = game.result if isinstance(game, DominoGame) else None
    if result is None or seat not in result.winners:
        return ", to play" if seat == game.current_player else ""
    return ", ties" if result.tie else f", wins {result.points} points"


def _written(tiles: list[Tile] | list[None]) -> str:
    if None in tiles:
        return f"{len(tiles)} face down"
    return " ".join(Words().format_field(tile, "tile") for tile in tiles) or "no tiles"


def text(game: DominoGame | View) -> str:
    """The table and each pile on a line."""
    piles = [_Pile("Table", game.table), *_piles(game)]
    return "\n".join(f"{title}: {_written(tiles)}" for title, tiles in piles)


def html(game: DominoGame | View) -> str:
    """The line as it winds, and each pile below it."""
    placed = snake.wind(game.table)
    shapes = [
        _tile(it.tile, _MARGIN + it.x * _HALF, 2 + it.y * _HALF, it.across, it.down)
        for it in placed
    ] or [label(_MARGIN, 18, "The table is empty", opacity=0.7)]
    y = _HALF * max((it.y + 1 for it in placed), default=1) + 8
    for title, tiles in _piles(game):
        shapes.append(label(_MARGIN, y + 16, title, font_weight=600))
        y += 24
        for start in range(0, len(tiles), _TILES_ACROSS):
            for place, tile in enumerate(tiles[start : start + _TILES_ACROSS]):
                shapes.append(
                    _tile(tile, _MARGIN + place * (_HALF + 4) + _HALF / 2, y + _HALF, 0, 1)
                )
            y += 2 * _HALF + 4
    return svg(_WIDTH, y + 2, "Dominoes. " + text(game).replace("\n", ". "), *shapes)


def _tile(tile: Tile | None, x: float, y: float, across: int, down: int) -> Markup:
    width, height = _HALF * (1 + abs(across)), _HALF * (1 + down)
    if tile is None:
        return block(x, y, width, height, _BACK)
    reach = _HALF / 2 - 3
    middle = (
        f"M{x - down * reach:g} {y - across * reach:g}l{2 * down * reach:g} {2 * across * reach:g}"
    )
    halves = (
        face(number, x + side * across * _HALF, y + side * down * _HALF, _HALF, _COLOURS[number])
        for number, side in zip(tile, (-0.5, 0.5), strict=True)
        if number
    )
    return tag("g", block(x, y, width, height), tag("path", d=middle, stroke="#999"), *halves)
