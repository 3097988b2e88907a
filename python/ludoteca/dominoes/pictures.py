"""Text and pictures of a game of dominoes, of one seat's view of it, and of a match."""

from collections.abc import Sequence
from typing import NamedTuple

from ludoteca._core import DominoGame, Match, View
from ludoteca.dominoes import snake
from ludoteca.ui.markup import Markup, label, svg, tag
from ludoteca.ui.pips import IVORY, RED, body, face, turned
from ludoteca.values import Tile
from ludoteca.words import Words

# Lengths are in pixels. This is the side of half a tile.
HALF = 26
_LETTER_WIDTH = 8.5
_MARGIN = HALF / 2 + 2
_WIDTH = snake.WIDTH * HALF + 2 * _MARGIN
_TILES_ACROSS = 13
_COLOURS = ["", "#0b7285", "#2b8a3e", "#c92a2a", "#9c5700", "#1c4fd8", "#862e9c"]
_COLOURS += ["#d9480f", "#343a40", "#c2255c"]
_BACK_COLOUR = "#5c7186"
_SPINNER_COLOUR = "#ffe8a3"
_ARM_KEYS = {"up": "picture_arm_up", "down": "picture_arm_down"}
_FINISHES = {"simples": "simples", "carroca": "carroça", "la_e_lo": "lá-e-lô", "cruzada": "cruzada"}


class _Pile(NamedTuple):
    """A titled group of tiles, such as a hand or the boneyard. A face-down tile is None."""

    title: str
    tiles: Sequence[Tile | None]


def text(game: DominoGame | View) -> str:
    """Return the game as text, with a line for the table, each open arm and each pile."""
    words = Words()
    return "\n".join(_lines(game, _piles(game, words, with_partners=False), words))


def html(game: DominoGame | View) -> str:
    """Return a picture of the table, with the hands and the boneyard below it."""
    words, spinner = Words(), game.spinner
    piles = _piles(game, words, with_partners=game.rules.teams)
    placed = snake.pinwheel(game.table, spinner, game.arms) if spinner else snake.wind(game.table)

    shapes = []
    for place in placed:
        in_pixels = place._replace(x=_MARGIN + place.x * HALF, y=2 + place.y * HALF)
        shapes.append(draw_tile(in_pixels, is_spinner=place.tile == spinner))
    if not placed:
        shapes.append(label(_MARGIN, 18, words("picture_empty_table"), opacity=0.7))

    y = HALF * max((place.y + 1 for place in placed), default=1) + 8
    for title, tiles in piles:
        shapes.append(label(_MARGIN, y + 16, title, font_weight=600))
        y += 24
        for start in range(0, len(tiles), _TILES_ACROSS):
            shapes += _row_of_tiles(tiles[start : start + _TILES_ACROSS], y + HALF)
            y += 2 * HALF + 4

    widths = [_WIDTH, *(_MARGIN + _LETTER_WIDTH * len(pile.title) for pile in piles)]
    if spinner:
        widths += [(place.x + 1) * HALF + 2 * _MARGIN for place in placed]
    description = ". ".join([words("picture_dominoes"), *_lines(game, piles, words)])
    return svg(max(widths), y + 2, description, *shapes)


def match_html(match: Match) -> str:
    """Return the scores of the match, above a picture of its current game."""
    words = Words()
    scores = [
        words("seat_score", seat=seat, score=score) for seat, score in enumerate(match.scores)
    ]
    line = words(
        "match_won" if match.is_over else "match_standing",
        target=match.target,
        game=match.game_number,
        scores=scores,
        winners=[str(seat) for seat in match.winners],
        count=len(match.winners),
    )
    return tag("div", tag("p", line), Markup(html(match.game)))


def _piles(game: DominoGame | View, words: Words, with_partners: bool) -> list[_Pile]:
    """Return the hands and the boneyard. In a View, only the seat's own hand is face up."""
    hands: list[Sequence[Tile | None]]
    boneyard: Sequence[Tile | None]
    if isinstance(game, View):
        hands = [[None] * size for size in game.hand_sizes]
        hands[game.player] = game.hand
        boneyard = [None] * game.boneyard_size
    else:
        hands = list(game.hands)
        boneyard = game.boneyard
    key = "picture_partner" if with_partners else "picture_seat"
    piles = []
    for seat, hand in enumerate(hands):
        name = words(key, seat=seat, partner=(seat + 2) % 4)
        piles.append(_Pile(name + _state_of_seat(game, seat, words), hand))
    if boneyard:
        title = words("picture_boneyard" if game.rules.draw else "picture_out_of_play")
        piles.append(_Pile(title, boneyard))
    return piles


def _state_of_seat(game: DominoGame | View, seat: int, words: Words) -> str:
    """Return the words that follow a seat's name: its points, and whether it plays or has won."""
    is_fives = game.rules.scoring == "fives"
    score = words("picture_points", points=game.scores[seat]) if is_fives else ""
    result = game.result if isinstance(game, DominoGame) else None
    if seat == game.current_player:
        return score + words("picture_to_play")
    if result is None or seat not in result.winners:
        return score
    if is_fives:
        # Whoever ends a game of fives may still have lost it.
        cause = "picture_for_block" if result.blocked else "picture_for_going_out"
        return score + words(cause, points=result.points)
    if result.tie:
        return words("picture_ties")
    finish = f" ({_FINISHES[result.finish]})" if result.finish else ""
    return words("picture_wins", points=result.points) + finish


def _tiles_as_text(tiles: Sequence[Tile | None], words: Words) -> str:
    if not tiles:
        return words("picture_no_tiles")
    if None in tiles:
        return words("picture_face_down", count=len(tiles))
    return " ".join(words.format_field(tile, "tile") for tile in tiles)


def _lines(game: DominoGame | View, piles: list[_Pile], words: Words) -> list[str]:
    spinner = _tiles_as_text([game.spinner], words) if game.spinner else ""
    arms = [
        _Pile(words(_ARM_KEYS[end], spinner=spinner), tiles)
        for end, tiles in game.arms.items()
        if tiles or end in game.open_ends
    ]
    piles = [_Pile(words("picture_table"), game.table), *arms, *piles]
    return [f"{title}: {_tiles_as_text(tiles, words)}" for title, tiles in piles]


def _row_of_tiles(tiles: Sequence[Tile | None], y: float) -> list[Markup]:
    """Draw the tiles upright and side by side, with their centres at height `y`."""
    shapes = []
    for index, tile in enumerate(tiles):
        x = _MARGIN + index * (HALF + 4) + HALF / 2
        if tile is None:
            shapes.append(body(x, y, HALF, 2 * HALF, _BACK_COLOUR))
        else:
            shapes.append(draw_tile(snake.Placed(tile, x, y, across=0, down=1)))
    return shapes


def draw_tile(placed: snake.Placed, is_spinner: bool = False) -> Markup:
    """Draw one tile: its body, the line that divides it, and the pips of each half."""
    tile, x, y, across, down = placed
    width, height = HALF * (1 + abs(across)), HALF * (1 + abs(down))
    shapes = [body(x, y, width, height, _SPINNER_COLOUR if is_spinner else IVORY)]
    half_length = HALF / 2 - 3
    dx, dy = down * half_length, across * half_length
    shapes.append(tag("path", d=f"M{x - dx:g} {y - dy:g}l{2 * dx:g} {2 * dy:g}", stroke="#999"))
    for number, side in zip(tile, (-0.5, 0.5), strict=True):
        if number > 0:
            centre = x + side * across * HALF, y + side * down * HALF
            shapes.append(face(number, *centre, HALF, _COLOURS[number]))
    return tag("g", *shapes)


def emblem() -> list[Markup]:
    """Return the shapes that stand for the game on the page's first screen."""
    return [turned(-10, *_emblem_tile(30, 6, 3)), turned(6, *_emblem_tile(66, 3, 5))]


def _emblem_tile(y: int, left: int, right: int) -> list[Markup]:
    line = tag("path", d=f"M48 {y - 12}v24", stroke="#999")
    return [body(48, y, 64, 32), line, face(left, 32, y, 30), face(right, 64, y, 30, RED)]
