"""A night on the page: the score sheet, the keypad, and what each key does."""

from ludoteca.bowling import BowlingGame
from ludoteca.bowling.pictures import score_so_far, working, written_frames
from ludoteca.bowling.session import SUMMARY_HEADINGS, Session, with_marks
from ludoteca.errors import NotationError
from ludoteca.ui.exchange import Request
from ludoteca.ui.markup import Markup, tag
from ludoteca.ui.tables import PlainTable
from ludoteca.ui.widgets import box, button, joined, table_card
from ludoteca.words import Words

# The keypad's marks, in their order.
_MARKS = "123456789-X/F"
_PIN = "M5 0c2.6 0 2.5 3.4 1.5 5.6S10 11 9.4 15L7.5 22h-5L.6 15C0 11 4.5 7.8 3.5 5.6S2.4 0 5 0"

_MARK_KEYS = {
    "X": "page_bowling_strike",
    "/": "page_bowling_spare",
    "-": "page_bowling_miss",
    "F": "page_bowling_foul",
}
SCORING_NAME_KEYS = {
    "traditional": "page_bowling_traditional",
    "current_frame": "page_bowling_current_frame",
}


def draw(session: Session, words: Words, *, shows_working: bool) -> Markup:
    """Return the latest games with their keypad, and under them the rest of the night."""
    games = session.current_games
    has_balls = bool(session.games())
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
    parts = [box("lane", _sheet(session, words), _keypad(session, words)), box("row", *tools)]
    if shows_working:
        workings = [_working(name, game, words) for name, game in games.items()]
        title = tag("h2", words("page_bowling_working"), id="working", tabindex=-1)
        parts.append(box("card", title, box("workings", *workings), element="section"))
    if any(game.is_over for _, game in session.games()):
        summary = PlainTable(SUMMARY_HEADINGS, session.summary(words), text_columns=2)
        parts.append(table_card(words("night_summary"), summary, words, id="night"))
    return joined(*parts)


def change(session: Session, request: Request) -> str:
    """Make the change that the request asks for, if any, and return a sentence about it."""
    games, words = session.current_games, request.words
    name = session.current_bowler
    if request.action == "ball" and name is not None:
        games[name] = with_marks(games[name], request.fields["mark"])
        done = f"{name}: {_name_of_mark(games[name].frames[-1].marks[-1], words)}."
    elif request.action == "again" and name is None:
        session.start_round()
        done = words("page_bowling_game", number=len(session.rounds)) + "."
    elif request.action == "undo":
        session.undo()
        done = words("page_bowling_undone")
    else:
        return ""
    return f"{done} {_what_is_next(session, words)}"


def first_control(session: Session) -> str:
    """Return the id of a button that can be pressed now. A miss is always a legal ball."""
    return "again" if session.current_bowler is None else "ball--"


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


def _sheet(session: Session, words: Words) -> Markup:
    games = session.current_games
    current = session.current_bowler
    title = tag(
        "h1", words("page_bowling_game", number=len(session.rounds)), id="title", tabindex=-1
    )
    scoring = box("quiet", words(SCORING_NAME_KEYS[session.scoring]))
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
    state = score_so_far(game, words)
    balls = game.notation or words("picture_no_balls")
    so_far = words("final_score", score=max(game.running_totals, default=0))
    return box(
        "bowler current" if is_current else "bowler",
        box("line", tag("h2", name), box("final" if game.is_over else "quiet", state)),
        box("frames", *frames, role="img", aria_label=f"{balls}. {so_far}"),
    )


def _keypad(session: Session, words: Words) -> Markup:
    """Return the keypad. Every key keeps its place, whether or not its ball is legal."""
    games = session.current_games
    name = session.current_bowler
    if name is None:
        prompt = [box("result", session.announce_result(words))]
        keys = [button(words("page_bowling_again"), "again", kind="primary", id="again")]
    else:
        game = games[name]
        where = words("page_bowling_where", frame=game.current_frame, standing=game.pins_standing)
        prompt = [box("whose", tag("strong", name), tag("span", where)), pins(game.pins_standing)]
        keys = [_key(game, mark, words) for mark in _MARKS]
    undo = button(
        words("page_bowling_undo"),
        "undo",
        is_enabled=bool(session.games()),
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
    name = _name_of_mark(mark, words)
    face = "0" if mark == "-" else mark
    return button(
        face if mark.isdigit() else joined(tag("span", face), tag("small", name)),
        "ball",
        {"mark": mark},
        is_enabled=_is_legal(game, mark),
        id=f"ball-{mark}",
        aria_label=name,
        aria_keyshortcuts="0 -" if mark == "-" else mark.lower(),
    )


def _working(name: str, game: BowlingGame, words: Words) -> Markup:
    # On a phone, the name of the frame's rule goes under its sum in one piece.
    rows = [
        tag("div", f"{addition}  ", tag("span", rule)) for addition, rule in working(game, words)
    ]
    sums = box("sums", *rows, tag("div", tag("span", score_so_far(game, words))))
    return tag("div", tag("h3", name), box("quiet", words("explain_heading"), element="p"), sums)


def _is_legal(game: BowlingGame, mark: str) -> bool:
    """Return whether the engine takes this mark as the game's next ball."""
    try:
        with_marks(game, mark)
    except NotationError:
        return False
    return True


def _name_of_mark(mark: str, words: Words) -> str:
    """Return a mark in words, such as "Strike" or "7 pins"."""
    if mark in _MARK_KEYS:
        return words(_MARK_KEYS[mark])
    return words("page_bowling_pins", pins=int(mark))


def _what_is_next(session: Session, words: Words) -> str:
    """Return a sentence that says whose ball it is, or else how the games ended."""
    games = session.current_games
    name = session.current_bowler
    if name is None:
        return session.announce_result(words)
    game = games[name]
    where = words("page_bowling_where", frame=game.current_frame, standing=game.pins_standing)
    return f"{name}: {where}."
