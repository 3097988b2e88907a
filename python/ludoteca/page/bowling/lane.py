"""Drawing a night at the lanes: the score sheet, the keypad, the working and the night's scores."""

from ludoteca.bowling import BowlingGame
from ludoteca.display.bowling import written_frames
from ludoteca.display.markup import Markup, tag
from ludoteca.hosting.bowling.night import (
    SUMMARY_HEADINGS,
    LiveNight,
    announce_result,
    current_bowler,
)
from ludoteca.hosting.bowling.report import PlainTable
from ludoteca.messages import Words
from ludoteca.page.bowling.scoring import is_legal, name_of_mark
from ludoteca.page.bowling.tables import table_card
from ludoteca.page.widgets import box, button, joined

# The keypad's marks, in their order.
_MARKS = "123456789-X/F"
_PIN = "M5 0c2.6 0 2.5 3.4 1.5 5.6S10 11 9.4 15L7.5 22h-5L.6 15C0 11 4.5 7.8 3.5 5.6S2.4 0 5 0"


def draw(night: LiveNight, words: Words, *, shows_working: bool) -> Markup:
    """Return the latest games with their keypad, and under them the rest of the night."""
    games = night.rounds[-1]
    has_balls = bool(night.games())
    tools = [
        button(
            words("page_bowling_working"),
            "working",
            id="show-working",
            aria_expanded="true" if shows_working else "false",
        ),
        button(words("page_bowling_download"), "download", is_enabled=has_balls, id="download"),
        button(words("page_bowling_new"), "screen", {"name": "new"}, id="new"),
    ]
    parts = [box("lane", _sheet(night, words), _keypad(night, words)), box("row", *tools)]
    if shows_working:
        workings = [_working(name, game, words) for name, game in games.items()]
        title = tag("h2", words("page_bowling_working"), id="working", tabindex=-1)
        parts.append(box("card", title, box("workings", *workings), element="section"))
    if any(game.is_over for _, game in night.games()):
        summary = PlainTable(SUMMARY_HEADINGS, night.summary(words), text_columns=2)
        parts.append(table_card(words("night_summary"), summary, words, id="night"))
    return joined(*parts)


def first_control(night: LiveNight) -> str:
    """Return the id of a button that can be pressed now. A miss is always a legal ball."""
    return "again" if current_bowler(night.rounds[-1]) is None else "ball--"


def pins(standing: int) -> Markup:
    """Draw a row of ten pins, of which so many stand."""
    shapes = [
        box(
            "pin" if place < standing else "pin down",
            tag("path", d=_PIN),
            tag("rect", x=3.4, y=5.2, width=3.2, height=1.6),
            element="g",
            transform=f"translate({1 + 12 * place} 1)",
        )
        for place in range(10)
    ]
    return tag("svg", *shapes, viewBox="0 0 120 24", aria_hidden="true")


def _sheet(night: LiveNight, words: Words) -> Markup:
    games = night.rounds[-1]
    current = current_bowler(games)
    title = tag("h1", words("page_bowling_game", number=len(night.rounds)), id="title", tabindex=-1)
    scoring = box("quiet", words(f"page_bowling_{night.scoring}"))
    numbers = [tag("div", frame.number) for frame in written_frames(BowlingGame())]
    return box(
        "card sheet",
        box("line", title, scoring),
        box("frames numbers", *numbers, aria_hidden="true"),
        *(_bowler(name, game, words, is_current=name == current) for name, game in games.items()),
        element="section",
        data_bowlers=len(games),
    )


def _bowler(name: str, game: BowlingGame, words: Words, *, is_current: bool) -> Markup:
    frames = []
    for frame in written_frames(game):
        marks = [tag("span", mark.strip(), data_mark=mark) for mark in frame.marks]
        is_now = is_current and frame.number == game.current_frame
        frames.append(box("frame now" if is_now else "frame", tag("div", *marks), frame.total))
    state = words("final_score" if game.is_over else "best_possible", score=game.max_possible)
    balls = game.notation or words("picture_no_balls")
    so_far = words("final_score", score=max(game.running_totals, default=0))
    return box(
        "bowler current" if is_current else "bowler",
        box("line", tag("h2", name), box("final" if game.is_over else "quiet", state)),
        box("frames", *frames, role="img", aria_label=f"{balls}. {so_far}"),
    )


def _keypad(night: LiveNight, words: Words) -> Markup:
    """Return the keypad. Every key keeps its place, whether or not its ball is legal."""
    games = night.rounds[-1]
    name = current_bowler(games)
    if name is None:
        prompt = [box("result", announce_result(games, words))]
        keys = [button(words("page_bowling_again"), "again", kind="primary", id="again")]
    else:
        game = games[name]
        where = words("page_bowling_where", frame=game.current_frame, standing=game.pins_standing)
        prompt = [box("whose", tag("strong", name), tag("span", where)), pins(game.pins_standing)]
        keys = [_key(game, mark, words) for mark in _MARKS]
    undo = button(
        words("page_bowling_undo"),
        "undo",
        is_enabled=bool(night.games()),
        id="undo",
        aria_keyshortcuts=words("page_bowling_undo_key"),
    )
    return box(
        "keypad",
        box("prompt", *prompt, id="prompt"),
        box("keys", *keys, undo, role="group", aria_labelledby="prompt"),
        box("shortcuts", words("page_bowling_keys"), element="p"),
    )


def _key(game: BowlingGame, mark: str, words: Words) -> Markup:
    name = name_of_mark(mark, words)
    face = "0" if mark == "-" else mark
    return button(
        face if mark.isdigit() else joined(tag("span", face), tag("small", name)),
        "ball",
        {"mark": mark},
        is_enabled=is_legal(game, mark),
        id=f"ball-{mark}",
        aria_label=name,
        aria_keyshortcuts="0 -" if mark == "-" else mark.lower(),
    )


def _working(name: str, game: BowlingGame, words: Words) -> Markup:
    heading, *lines = game.explain(words.lang).splitlines()
    rows = []
    for line in lines:
        # On a phone, the name of the frame's rule goes under its sum in one piece.
        addition, gap, rule = line.rpartition("  ")
        rows.append(tag("div", addition + gap, tag("span", rule)))
    sums = box("sums", *rows)
    return tag("div", tag("h3", name), box("quiet", heading, element="p"), sums)
