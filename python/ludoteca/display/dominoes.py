"""A game of dominoes, or one seat's view of it."""

from typing import NamedTuple

from ludoteca._core import DominoGame, Match, View
from ludoteca.display import snake
from ludoteca.display.markup import Markup, label, svg, tag
from ludoteca.display.pips import IVORY, block, face
from ludoteca.messages import Words
from ludoteca.values import Tile

_HALF = 26
_MARGIN = _HALF / 2 + 2
_WIDTH = snake.WIDTH * _HALF + 2 * _MARGIN
_TILES_ACROSS = 13
_COLOURS = ["", "#0b7285", "#2b8a3e", "#c92a2a", "#9c5700", "#1c4fd8", "#862e9c"]
_COLOURS += ["#d9480f", "#343a40", "#c2255c"]
_BACK = "#5c7186"
_SPINNER = "#ffe8a3"
_FINISHES = {"simples": "simples", "carroca": "carroça", "la_e_lo": "lá-e-lô", "cruzada": "cruzada"}


class _Pile(NamedTuple):
    """A hand or the boneyard. A face-down tile is None."""

    title: str
    tiles: list[Tile] | list[None]


def _piles(game: DominoGame | View, words: Words, with_partners: bool) -> list[_Pile]:
    hands: list[list[Tile] | list[None]]
    boneyard: list[Tile] | list[None]
    if isinstance(game, View):
        hands = [[None] * size for size in game.hand_sizes]
        hands[game.player], boneyard = game.hand, [None] * game.boneyard_size
    else:
        hands, boneyard = [*game.hands], game.boneyard
    key = "picture_partner" if with_partners else "picture_seat"
    piles = [
        _Pile(words(key, seat=seat, partner=(seat + 2) % 4) + _standing(game, seat, words), hand)
        for seat, hand in enumerate(hands)
    ]
    if boneyard:
        title = words("picture_boneyard" if game.rules.draw else "picture_out_of_play")
        piles.append(_Pile(title, boneyard))
    return piles


def _standing(game: DominoGame | View, seat: int, words: Words) -> str:
    is_counted = game.rules.scoring == "fives"
    score = words("picture_points", points=game.scores[seat]) if is_counted else ""
    result = game.result if isinstance(game, DominoGame) else None
    if result is None or seat not in result.winners:
        return score + words("picture_to_play") if seat == game.current_player else score
    if is_counted:
        # Whoever ends a game of fives may still have lost it.
        cause = "picture_for_block" if result.blocked else "picture_for_going_out"
        return score + words(cause, points=result.points)
    if result.tie:
        return words("picture_ties")
    finish = f" ({_FINISHES[result.finish]})" if result.finish else ""
    return words("picture_wins", points=result.points) + finish


def _written(tiles: list[Tile] | list[None], words: Words) -> str:
    if None in tiles:
        return words("picture_face_down", count=len(tiles))
    return " ".join(words.format_field(it, "tile") for it in tiles) or words("picture_no_tiles")


def _lines(game: DominoGame | View, piles: list[_Pile], words: Words) -> list[str]:
    spinner = _written([game.spinner], words) if game.spinner else ""
    arms = [
        _Pile(words(f"picture_arm_{end}", spinner=spinner), tiles)
        for end, tiles in game.arms.items()
        if tiles or end in game.open_ends
    ]
    piles = [_Pile(words("picture_table"), game.table), *arms, *piles]
    return [f"{title}: {_written(tiles, words)}" for title, tiles in piles]


def text(game: DominoGame | View) -> str:
    """The table, each open arm and each pile on a line."""
    words = Words()
    return "\n".join(_lines(game, _piles(game, words, with_partners=False), words))


def html(game: DominoGame | View) -> str:
    """The line as it winds, and each pile below it."""
    words, spinner = Words(), game.spinner
    piles = _piles(game, words, with_partners=game.rules.teams)
    placed = snake.pinwheel(game.table, spinner, game.arms) if spinner else snake.wind(game.table)
    shapes = [
        _tile(it._replace(x=_MARGIN + it.x * _HALF, y=2 + it.y * _HALF), it.tile == spinner)
        for it in placed
    ] or [label(_MARGIN, 18, words("picture_empty_table"), opacity=0.7)]
    y = _HALF * max((it.y + 1 for it in placed), default=1) + 8
    for title, tiles in piles:
        shapes.append(label(_MARGIN, y + 16, title, font_weight=600))
        y += 24
        for start in range(0, len(tiles), _TILES_ACROSS):
            for place, tile in enumerate(tiles[start : start + _TILES_ACROSS]):
                x = _MARGIN + place * (_HALF + 4) + _HALF / 2
                shapes.append(
                    _tile(snake.Placed(tile, x, y + _HALF, 0, 1))
                    if tile
                    else block(x, y + _HALF, _HALF, 2 * _HALF, _BACK)
                )
            y += 2 * _HALF + 4
    width = max([_WIDTH, *((it.x + 1) * _HALF + 2 * _MARGIN for it in placed if spinner)])
    width = max(width, *(_MARGIN + 8.5 * len(title) for title, _ in piles))
    description = ". ".join([words("picture_dominoes"), *_lines(game, piles, words)])
    return svg(width, y + 2, description, *shapes)


def _tile(placed: snake.Placed, is_spinner: bool = False) -> Markup:
    tile, x, y, across, down = placed
    width, height = _HALF * (1 + abs(across)), _HALF * (1 + abs(down))
    body = block(x, y, width, height, _SPINNER if is_spinner else IVORY)
    reach = _HALF / 2 - 3
    middle = (
        f"M{x - down * reach:g} {y - across * reach:g}l{2 * down * reach:g} {2 * across * reach:g}"
    )
    halves = (
        face(number, x + side * across * _HALF, y + side * down * _HALF, _HALF, _COLOURS[number])
        for number, side in zip(tile, (-0.5, 0.5), strict=True)
        if number
    )
    return tag("g", body, tag("path", d=middle, stroke="#999"), *halves)


def match_html(match: Match) -> str:
    """The scores, above the game in play."""
    words = Words()
    scores = [
        words("seat_score", seat=seat, score=score) for seat, score in enumerate(match.scores)
    ]
    key = "match_won" if match.is_over else "match_standing"
    winners = [*map(str, match.winners)]
    line = words(
        key,
        target=match.target,
        game=match.game_number,
        scores=scores,
        winners=winners,
        count=len(winners),
    )
    return tag("div", tag("p", line), Markup(html(match.game)))
