"""The place where people keep score at the lanes, or read a league's file.

The state holds the `night`, if there is one, and the `screen` that is shown instead of its score
sheet: "new" or "league". `league` names the file that was chosen.
"""

from typing import Any

from ludoteca._core import BOWLING_SCORINGS
from ludoteca.bowling.league import USUAL_SCORING
from ludoteca.bowling.night_file import whole_file
from ludoteca.bowling.page import lane, league
from ludoteca.bowling.session import (
    MOST_BOWLERS,
    SCORING_KEYS,
    Session,
    read_names,
    today,
    with_marks,
)
from ludoteca.ui.exchange import Download, Reply, Request
from ludoteca.ui.markup import Markup, tag
from ludoteca.ui.widgets import box, button, choices, empty_tag, field, form, joined, notice, submit
from ludoteca.words import Words

# What these actions show may be out of view, so the page goes to it.
_FOCUS = dict.fromkeys(["start", "screen", "league"], "title") | {"working": "working"}


def answer(request: Request) -> Reply:
    """Do what was asked, and show the night, the form for a new one, or a league's report."""
    state, words, action = request.state, request.words, request.action
    session = _from_json(state["night"]) if "night" in state else None
    said, download = "", None
    if action == "start":
        session, state = _new_night(request), {}
    elif action == "screen":
        state["screen"] = request.fields["name"]
    elif action == "league":
        state |= {"screen": "league", "league": league.keep(request.files)}
    elif action == "working":
        state["shows_working"] = not state.get("shows_working")
    elif action == "download" and session is not None:
        download = Download(
            words("night_file"), whole_file(session.date, session.games(), words).decode()
        )
    elif session is not None:
        said = lane.change(session, request)
    if session is not None:
        state["night"] = _as_json(session)

    if state.get("screen") == "league":
        html, said = league.show(state["league"], words)
        first_control = "back"
    elif session is None or state.get("screen") == "new":
        html, first_control = _welcome(request, state), "start"
    else:
        html = lane.draw(session, words, shows_working=bool(state.get("shows_working")))
        first_control = lane.first_control(session)
    return Reply(
        state=state,
        html=joined(html, league.chooser(words)),
        announcement=said,
        focus=_FOCUS.get(action),
        first_control=first_control,
        download=download,
    )


def _as_json(session: Session) -> dict[str, Any]:
    """Return the night in a form that fits in JSON."""
    rounds = [[game.notation for game in games.values()] for games in session.rounds]
    return {
        "date": session.date,
        "scoring": session.scoring,
        "names": session.names,
        "rounds": rounds,
    }


def _from_json(saved: dict[str, Any]) -> Session:
    session = Session(saved["names"], saved["date"], saved["scoring"])
    for number, lines in enumerate(saved["rounds"]):
        if number > 0:
            session.start_round()
        games = session.current_games
        for name, line in zip(games, lines, strict=True):
            if line:
                games[name] = with_marks(games[name], line)
    return session


def _new_night(request: Request) -> Session:
    names = read_names(request.fields["names"].strip(), request.words, may_be_saved=True)
    return Session(names, today(), request.fields["scoring"])


def _welcome(request: Request, state: dict[str, Any]) -> Markup:
    words = request.words
    names = empty_tag(
        "input",
        type="text",
        id="bowlers",
        name="names",
        data_keep="",
        autocomplete="off",
        autocapitalize="words",
        placeholder=words("page_bowling_names_example"),
    )
    options: dict[str, str] = {name: _describe_scoring(name, words) for name in BOWLING_SCORINGS}
    # After a refused name, the form comes back with the scoring that was chosen.
    chosen = request.fields.get("scoring", USUAL_SCORING)
    warning, start = [], "page_bowling_start"
    if "night" in state:
        back = button(words("page_bowling_resume"), "screen", {"name": None}, id="resume")
        keep = button(words("page_bowling_download"), "download", id="download")
        warning = [notice(words("page_bowling_will_erase")), box("row", back, keep)]
        start = "page_bowling_erase_and_start"
    return box(
        "card setup",
        box("emblem", lane.pins(10)),
        tag("h1", words("page_bowling_keep_score"), id="title", tabindex=-1),
        *warning,
        form(
            "start",
            field(words("page_bowling_names", most=MOST_BOWLERS), names),
            choices(words("page_bowling_scoring"), "scoring", options, chosen),
            submit(words(start), id="start"),
        ),
    )


def _describe_scoring(name: str, words: Words) -> Markup:
    title = tag("strong", words(lane.SCORING_NAME_KEYS[name]))
    return joined(title, tag("small", words(SCORING_KEYS[name])))
