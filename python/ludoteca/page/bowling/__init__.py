"""The place where people keep score at the lanes, or read a league's file.

The state holds the `night`, if there is one, and the `screen` that is shown instead of its score
sheet: "new" or "league". `league` names the file that was chosen, and `columns` has its titles.
"""

from typing import Any

from ludoteca._core import BOWLING_SCORINGS
from ludoteca.bowling.league import USUAL_SCORING
from ludoteca.display.markup import Markup, tag
from ludoteca.hosting.bowling.names import MOST_BOWLERS, read_names
from ludoteca.hosting.bowling.night import LiveNight, today
from ludoteca.hosting.bowling.saved_rows import whole_file
from ludoteca.messages import Words
from ludoteca.page.bowling import lane, league, scoring
from ludoteca.page.exchange import Download, Reply, Request
from ludoteca.page.widgets import (
    box,
    button,
    choices,
    empty_tag,
    field,
    form,
    joined,
    notice,
    submit,
)

# What these actions show may be out of view, so the page goes to it.
_FOCUS = dict.fromkeys(["start", "screen", "league", "columns"], "title") | {"working": "working"}


def answer(request: Request) -> Reply:
    """Do what was asked, and show the night, the form for a new one, or a league's report."""
    state, words, action = request.state, request.words, request.action
    night = scoring.load(state["night"]) if "night" in state else None
    said, download = "", None
    if action == "start":
        night, state = _new_night(request), {}
    elif action == "screen":
        state["screen"] = request.fields["name"]
    elif action == "league":
        state |= {"screen": "league", "league": league.keep(request.files), "columns": {}}
    elif action == "columns":
        state["columns"] |= request.fields["columns"]
    elif action == "working":
        state["shows_working"] = not state.get("shows_working")
    elif action == "download" and night is not None:
        download = Download(words("night_file"), whole_file(night, words).decode())
    elif night is not None:
        said = scoring.change(night, request)
    if night is not None:
        state["night"] = scoring.save(night)

    if state.get("screen") == "league":
        html, said = league.show(state["league"], state["columns"], words)
        first_control = "back"
    elif night is None or state.get("screen") == "new":
        html, first_control = _welcome(request, state), "start"
    else:
        html = lane.draw(night, words, shows_working=bool(state.get("shows_working")))
        first_control = lane.first_control(night)
    return Reply(
        state=state,
        html=joined(html, league.chooser(words)),
        announcement=said,
        focus=_FOCUS.get(action),
        first_control=first_control,
        download=download,
    )


def _new_night(request: Request) -> LiveNight:
    night = LiveNight(today(), request.fields["scoring"])
    night.start_round(read_names(request.fields["names"].strip(), request.words, may_be_saved=True))
    return night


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
    title = tag("strong", words(f"page_bowling_{name}"))
    return joined(title, tag("small", words(f"bowling_rules_{name}")))
