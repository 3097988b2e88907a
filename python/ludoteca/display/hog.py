"""A game of Hog: the race to the goal, and the last turn."""

from ludoteca._core import HogGame
from ludoteca.display.markup import Markup, label, svg, tag
from ludoteca.display.pips import INK, block, face
from ludoteca.messages import Words
from ludoteca.values import Turn

_WIDTH = 380
_BAR = 240
_DIE = 34
_SEAT_COLOURS = ["#3b82d6", "#e08a1e"]


def bonus_name(bonus: str) -> str:
    """As players say it: "Sus Fuss" for "sus_fuss"."""
    return bonus.replace("_", " ").title()


def narrate(turn: Turn, words: Words) -> list[str]:
    """A sentence for the turn's points, and one for the bonus rule if it fired."""
    if turn.dice:
        is_sad = len(turn.rules) > bool(turn.bonus)
        lines = [words("hog_sow_sad" if is_sad else "hog_sum", points=turn.points)]
    else:
        lines = [words("hog_zero_dice", rule=bonus_name(turn.rules[0]), points=turn.points)]
    if turn.bonus:
        rule, before = bonus_name(turn.rules[-1]), turn.total - turn.bonus
        lines.append(words("hog_bonus", rule=rule, before=before, total=turn.total))
    return lines


def html(game: HogGame) -> str:
    """A bar for each score, and the last dice."""
    words = Words()
    shapes = [shape for seat in (0, 1) for shape in _bar(game, seat, words)]
    state = "picture_hog_wins" if game.is_over else "picture_hog_next"
    seat = game.winner if game.is_over else game.current_player
    lines, y = [words(state, seat=seat, goal=game.goal)], 62
    description = words("picture_hog", scores=game.scores)
    for turn in game.history[-1:]:
        for place, number in enumerate(turn.dice):
            x, colour = 1 + place * (_DIE + 3) + _DIE / 2, "#c92a2a" if number == 1 else INK
            shapes += [
                block(x, y + _DIE / 2, _DIE, _DIE),
                face(number, x, y + _DIE / 2, _DIE, colour),
            ]
        y += _DIE + 4 if turn.dice else 0
        story, *more = narrate(turn, words)
        lines = [f"{words('picture_seat', seat=turn.player)}: {story}", *more, *lines]
        description += " " + words("picture_last_dice", dice=turn.dice)
    shapes += [label(0, y + 16 + 20 * row, line) for row, line in enumerate(lines)]
    width = max(_WIDTH, 7.5 * max(map(len, lines)))
    return svg(width, y + 4 + 20 * len(lines), " ".join([description, *lines]), *shapes)


def _bar(game: HogGame, seat: int, words: Words) -> list[Markup]:
    name = words("picture_seat", seat=seat)
    x = 4 + 8 * len(name)
    score, y = game.scores[seat], 4 + 28 * seat
    filled = f"{_BAR * min(1, score / game.goal):.1f}"
    return [
        label(0, y + 15, name),
        tag("rect", x=x, y=y, width=_BAR, height=20, rx=4, opacity=0.12),
        tag("rect", x=x, y=y, width=filled, height=20, rx=4, fill=_SEAT_COLOURS[seat]),
        label(x + _BAR + 10, y + 16, score, font_size=17, font_weight=600),
    ]
