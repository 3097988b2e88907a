"""A bowling game as a score sheet, and its working."""

from typing import NamedTuple

from ludoteca._core import BowlingGame
from ludoteca.display.markup import Markup, tag
from ludoteca.messages import Words
from ludoteca.values import Frame

_FULL_WIDTH = 75
_PLAIN_LINES = str.maketrans("┌┬┐├┤└┴┘─│", "++++++++-|")
_TYPE = "font-size:15px;color:inherit"
# In the text's colour, unnamed: an untrusted notebook drops a style that says `currentColor`.
_RULED = "1px solid"


class _Boxes(NamedTuple):
    """What is written in one frame of the sheet."""

    number: int
    marks: str
    total: str


def _boxes(game: BowlingGame) -> list[_Boxes]:
    begun = {frame.number: frame for frame in game.frames}
    sheet = []
    for number in range(1, 11):
        frame = begun.get(number)
        marks = frame.marks if frame else ""
        total = "" if frame is None or frame.total is None else str(frame.total)
        if number == 10 and game.scoring == "traditional":
            sheet.append(_Boxes(number, marks.ljust(3), total))
        else:
            sheet.append(_Boxes(number, " X" if marks == "X" else marks.ljust(2), total))
    return sheet


def sheet(game: BowlingGame, width: int = _FULL_WIDTH) -> list[str]:
    """The score sheet's lines, in as many bands as `width` needs."""
    boxes = _boxes(game)
    across = 10 if width >= _FULL_WIDTH else 5 if width >= 40 else 2
    return [line for at in range(0, 10, across) for line in _band(boxes[at : at + across])]


def _band(frames: list[_Boxes]) -> list[str]:
    lines = [" ", "┌", "│", "│", "│", "└"]
    for frame in frames:
        first, later = frame.marks[0], frame.marks[1:]
        inner, is_last = 2 + 4 * len(later), frame is frames[-1]
        parts = [
            str(frame.number).center(inner) + " ",
            "──" + "┬───" * len(later) + ("┐" if is_last else "┬"),
            f" {first}│" + "".join(f" {mark} │" for mark in later),
            "  └" + "┴".join(["───"] * len(later)) + "┤",
            frame.total.center(inner) + "│",
            "─" * inner + ("┘" if is_last else "┴"),
        ]
        lines = [line + part for line, part in zip(lines, parts, strict=True)]
    return [line.rstrip() for line in lines]


def text(game: BowlingGame) -> str:
    """The score sheet in ASCII, which any console can print."""
    return "\n".join(sheet(game)).translate(_PLAIN_LINES)


def html(game: BowlingGame) -> str:
    """The score sheet in two halves, which stack on a narrow page."""
    frames = [_html_frame(frame) for frame in _boxes(game)]
    halves = (tag("div", *frames[at : at + 5], style="display:flex") for at in (0, 5))
    words = Words()
    state = words("picture_score" if game.is_over else "picture_at_best", score=game.max_possible)
    balls = game.notation or words("picture_no_balls")
    return tag(
        "div",
        *halves,
        role="img",
        aria_label=words("picture_bowling", balls=balls, state=state),
        style="display:flex;flex-wrap:wrap;gap:8px 0;padding:1px;font:15px system-ui,sans-serif",
    )


def _html_frame(frame: _Boxes) -> Markup:
    boxes = len(frame.marks)
    plain = "padding:0;text-align:center;color:inherit;background:none;border:0"
    heading = f"{plain};height:20px;font-size:12px;background:#8883;border-bottom:{_RULED}"
    box = f"{plain};width:23px;height:23px"
    ruled_box = f"{box};border-left:{_RULED};border-bottom:{_RULED}"
    marks = (tag("td", it, style=ruled_box if at else box) for at, it in enumerate(frame.marks))
    total = f"{plain};height:32px;font-size:18px;font-weight:600"
    rows = [
        [tag("th", frame.number, colspan=boxes, style=heading)],
        marks,
        [tag("td", frame.total, colspan=boxes, style=total)],
    ]
    return tag(
        "table",
        *(tag("tr", *cells, style="background:none;border:0") for cells in rows),
        style=f"border-collapse:collapse;border:{_RULED};margin:0 -1px 0 0;{_TYPE}",
    )


def explain(game: BowlingGame, lang: str | None) -> str:
    """Each frame as previous total + pins + (bonus) = total."""
    words = Words(lang)
    frames = game.frames
    previous_totals = [0, *(frame.total for frame in frames)]
    sums = [
        _sum(game, frame, before) for frame, before in zip(frames, previous_totals, strict=False)
    ]
    width = max(map(len, sums), default=0)
    lines = [
        words(
            "explain_frame",
            frame=f"{frame.number:<2}",
            marks=f"{frame.marks:<3}",
            working=f"{working:<{width}} = {_known(frame.total):>3}",
            rule=_rule(game, frame),
        )
        for frame, working in zip(frames, sums, strict=True)
    ]
    if game.is_over:
        ending = words("final_score", score=game.score())
    else:
        ending = words("best_possible", score=game.max_possible)
    return "\n".join([words("explain_heading"), *lines, ending])


def _rule(game: BowlingGame, frame: Frame) -> str:
    if frame.kind in ("strike", "spare"):
        return f"explain_{game.scoring}_{frame.kind}"
    return "explain_open" if frame.kind else "explain_unfinished"


def _sum(game: BowlingGame, frame: Frame, previous: int | None) -> str:
    own = frame.rolls[: 1 if frame.kind == "strike" else 2]
    bonus = [str(pins) for pins in frame.rolls[len(own) :] + frame.bonus]
    working = f"{_known(previous):>3} + {sum(own):>2}"
    if frame.kind is None:
        return f"{working} + ?"
    if frame.score is None:
        bonus.append("?")
    elif game.scoring == "current_frame" and frame.kind != "open":
        bonus = [str(frame.score - sum(own))]
    return f"{working} + ({' + '.join(bonus)})" if bonus else working


def _known(total: int | None) -> str:
    return "?" if total is None else str(total)
