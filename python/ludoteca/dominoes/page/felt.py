"""Drawing the felt: the tiles on the table, its open ends, and the other players."""

from collections.abc import Collection
from functools import cache

from ludoteca.dominoes import DominoGame, snake
from ludoteca.dominoes.commentary import narration
from ludoteca.dominoes.pictures import HALF, draw_tile
from ludoteca.dominoes.session import YOU, Seating
from ludoteca.ui.markup import Markup, label, tag
from ludoteca.ui.widgets import box, button
from ludoteca.values import End, Tile
from ludoteca.words import Words

# Each open end is laid out as if it were one more double, so that its mark has room.
_MARKS: dict[End, Tile] = {"left": (-1, -1), "right": (-2, -2), "up": (-3, -3), "down": (-4, -4)}
END_NAME_KEYS = {
    "left": "page_dominoes_left",
    "right": "page_dominoes_right",
    "up": "page_dominoes_up",
    "down": "page_dominoes_down",
}
_ENDS = {mark: end for end, mark in _MARKS.items()}
# These are in halves of a tile. The line gets the first width that keeps the picture about square.
_WIDTHS = (11, 14, 17, 20)
_SMALLEST_TABLE = 9

_MOST_BACKS = 10


def letter_of(words: Words, end: End) -> str:
    """Return the letter that marks this end on the table and on its button."""
    return words(END_NAME_KEYS[end])[0].upper()


@cache
def upright(tile: Tile) -> Markup:
    """Return a picture of one tile. Whatever holds it must give it a label."""
    frame = f"{-HALF / 2:g} {-HALF} {HALF} {2 * HALF}"
    return tag("svg", _at_origin(tile, 0, 1, False), viewBox=frame, aria_hidden="true")


def small_tiles(words: Words, tiles: list[Tile]) -> Markup:
    """Return a row of tiles that are only to be looked at."""
    pictures = map(upright, tiles)
    return box("small-tiles", *pictures, role="img", aria_label=_as_text(words, tiles))


def table(
    words: Words,
    game: DominoGame,
    new: Collection[Tile] = (),
    offered: Collection[End] = (),
    just_laid: Tile | None = None,
) -> Markup:
    """Return the table. The `new` tiles get a frame, and the `offered` ends stand out."""
    if not game.table:
        return box("empty", words("table_is_empty"), element="p")
    placed, spinner = _lay_out(game), game.spinner
    shapes, on_top = [], []
    for tile, x, y, across, down in placed:
        place = f"translate({x * HALF:g} {y * HALF:g})"
        if tile in _ENDS:
            end = _ENDS[tile]
            letter = label(0, 4.5, letter_of(words, end))
            kind = "end offered" if end in offered else "end"
            on_top.append(box(kind, tag("circle", r=10), letter, element="g", transform=place))
            continue
        picture = _at_origin(tile, across, down, tile == spinner)
        # A tile on the table may be turned round.
        in_order = min(tile), max(tile)
        if in_order in new:
            kind = "new just-laid" if in_order == just_laid else "new"
            on_top.append(box(kind, picture, element="g", transform=place))
        else:
            shapes.append(tag("g", picture, transform=place))
    left, width = _span([place.x for place in placed])
    top, height = _span([place.y for place in placed])
    frame = " ".join(f"{length * HALF:g}" for length in (left, top, width, height))
    description = _describe(words, game)
    return tag("svg", *shapes, *on_top, viewBox=frame, role="img", aria_label=description)


def _lay_out(game: DominoGame) -> list[snake.Placed]:
    line = [_MARKS["left"], *game.table, _MARKS["right"]]
    arms = {
        end: [*tiles, _MARKS[end]] if end in game.open_ends else []
        for end, tiles in game.arms.items()
    }
    if game.spinner is not None and any(arms.values()):
        return snake.pinwheel(line, game.spinner, arms)
    for width in _WIDTHS:
        placed = snake.wind(line, width)
        if placed[-1].y + 1 <= width:
            break
    return placed


def _span(centres: list[float]) -> tuple[float, float]:
    """Return where the picture starts along one axis, and its length, with the tiles centred."""
    length = max(max(centres) - min(centres) + 2.3, _SMALLEST_TABLE)
    return (min(centres) + max(centres) - length) / 2, length


# Drawing every pip again at each tap would be too slow in a browser.
@cache
def _at_origin(tile: Tile, across: int, down: int, is_spinner: bool) -> Markup:
    return draw_tile(snake.Placed(tile, 0, 0, across, down), is_spinner)


def _describe(words: Words, game: DominoGame) -> str:
    parts = [narration.open_ends(words, game), _as_text(words, game.table)]
    for end, tiles in game.arms.items():
        if tiles:
            arm = words("arm_from", arm=words(narration.ARM_KEYS[end]), spinner=game.spinner)
            parts.append(f"{arm} {_as_text(words, tiles)}")
    return ". ".join(parts)


def _as_text(words: Words, tiles: list[Tile]) -> str:
    return " ".join(words.format_field(tile, "tile") for tile in tiles)


def line_of(parts: list[str]) -> Markup:
    """Return the parts side by side. The line may break between them."""
    return box("parts", *(tag("span", part, " ") for part in parts if part), element="p")


def back_button(words: Words, kind: str = "") -> Markup:
    """Return the button that goes back to the table."""
    label, fields = words("page_dominoes_back"), {"screen": "table"}
    return button(label, "go", fields, kind=kind, id="back", aria_keyshortcuts="escape")


def draw(seating: Seating, game: DominoGame, table: Markup) -> Markup:
    """Return the picture of the table, between the other players and the tiles left over."""
    words = seating.words
    seats = [_seat(seating, game, seat) for seat in range(game.players) if seat != YOU]
    below = line_of([narration.left_over(words, game), narration.sum_of_ends(words, game)])
    return box("felt", box("seats", *seats), box("layout", table), below)


def _seat(seating: Seating, game: DominoGame, seat: int) -> Markup:
    """Return a bot's name, the backs of its tiles, and the numbers that it is known to lack."""
    words, name, count = seating.words, seating.names[seat], len(game.hands[seat])
    backs = [tag("i")] * min(count, _MOST_BACKS)
    label = words("holds", name=name, tiles=count)
    hand = box("backs", *backs, tag("b", count), role="img", aria_label=label)
    # The name is just above, so the sentence goes without it.
    lack = tag("small", narration.lack(words, game, seat, name="").strip())
    kind = "seat to-play" if seat == game.current_player else "seat"
    return box(kind, tag("strong", name), hand, lack)
