"""The web page. Each request holds the saved state and an action, and gets new state and HTML.

The page has a place for each game, one for homework and one for marking a class. A place is a
module with a function `answer(request)`, which returns a Reply. `web/main.js` sends the requests,
and shows the replies.
"""

import json
import zlib
from base64 import b64encode
from collections.abc import Iterable
from dataclasses import replace
from importlib import import_module
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from ludoteca.errors import LudotecaError
from ludoteca.games import GAMES
from ludoteca.ui.exchange import LARGEST_HOMEWORK, Download, Reply, Request, files_of
from ludoteca.ui.markup import Markup, tag
from ludoteca.ui.pips import body, stroke
from ludoteca.ui.widgets import as_sentence, box, button, empty_tag, file_field, joined, notice
from ludoteca.words import LANGUAGES, Words, language_of, set_language


class _Place(NamedTuple):
    """A place's `module`, and the keys of its short `name`, its `title` and the line `about` it."""

    module: str
    name: str
    title: str
    about: str


_PLACES = {
    game.name: _Place(f"ludoteca.{game.name}.page", game.title, game.title, game.about)
    for game in GAMES
}
_PLACES["check"] = _Place(
    "ludoteca.checker.page", "page_check", "page_check_title", "page_check_about"
)
_PLACES["class"] = _Place(
    "ludoteca.checker.class_page", "page_class", "page_class_title", "page_class_about"
)
_ERROR = "error"
# A sheet of paper with a tick, in a square of 96 by 96.
_HOMEWORK_EMBLEM = [
    body(46, 48, 52, 66),
    stroke("M28 28h22M35 37h28M35 46h16", "#8a9285", 4),
    stroke("M44 64l10 11l23-28", "#f2b632", 8),
]
# A pile of such sheets.
_CLASS_EMBLEM = [
    body(56, 42, 46, 58),
    body(42, 54, 46, 58),
    stroke("M28 38h12M28 53h12M28 68h12", "#8a9285", 4),
    stroke("M46 38l4 4l7-9M46 53l4 4l7-9M46 68l4 4l7-9", "#f2b632", 4),
]


def respond(text: str, contents: Iterable[Any] = ()) -> str:
    """Answer a request from `web/main.js`. Both are JSON. `contents` has each file's bytes."""
    sent = json.loads(text)
    action, stored = sent["action"], sent["stored"]
    store: dict[str, str | None] = {}
    language = language_of(sent["language"])
    if action["do"] == "speak":
        language = store["language"] = action["language"]
    words = Words(language if language in LANGUAGES else "en")
    set_language(words.lang)

    shown, _, detail = urlsplit(sent["address"]).fragment.partition("/")
    shown = shown if shown in _PLACES else "home"
    # A bot's move or a finished check may come after the person has gone to another place.
    place = action.get("place", shown)
    if "opens_place" in action:
        shown = place
    saved = stored.get(place)
    # A second tap, or another tab, may have changed the game since this action was offered.
    has_changed = action.get("offered_on", _version_of(saved)) != _version_of(saved)
    is_stale = has_changed and any(place == game.name for game in GAMES)
    detail = action["detail"] if action["do"] == "go_to" else detail
    request = Request(
        action="show" if is_stale or action["do"] in ("speak", "go_to") else action["do"],
        fields=action,
        state={},
        words=words,
        files=files_of(sent["files"], contents),
        detail=detail if place == shown and detail != _ERROR else "",
        is_working=place in sent["places_at_work"],
        can_keep_apart=sent["can_keep_apart"],
        stored=stored,
    )
    reply = _answer(place, request, saved, store)
    store[place] = json.dumps(reply.state)
    if reply.tab_state is not None:
        store[f"tab:{place}"] = json.dumps(reply.tab_state)
    store |= dict.fromkeys(reply.forgets)
    if action["do"] == "go_to" or "arrived" in action:
        reply = replace(reply, focus=reply.focus or "main")
    if reply.goes_to is None:
        reply = replace(reply, goes_to=request.detail)
    return json.dumps(_for_browser(reply, place, words, is_shown=place == shown, store=store))


def _version_of(state: str | None) -> int:
    """Return a number that changes with the state."""
    return zlib.crc32((state or "{}").encode())


def _answer(place: str, request: Request, saved: str | None, store: dict[str, str | None]) -> Reply:
    """Return the place's reply. After any error, it shows the state as it was, under a message."""
    answer = _first_screen if place == "home" else import_module(_PLACES[place].module).answer
    words = request.words

    def attempt(action: str, state: str | None) -> Reply:
        loaded = dict(json.loads(state or "{}"))
        in_tab = json.loads(request.stored.get(f"tab:{place}", "{}"))
        reply: Reply = answer(replace(request, action=action, state=loaded, tab_state=in_tab))
        return reply

    try:
        return attempt(request.action, saved)
    except LudotecaError as error:
        message = as_sentence(error.message(words.lang), error.details)
    except Exception as error:
        message = words("internal_error", cause=f"{type(error).__name__}: {error}")
    try:
        reply = attempt("show", saved)
    except Exception:
        # The state itself is at fault. A later release may read its text, so we keep that.
        store[f"{place}-damaged"] = saved or ""
        reply, message = attempt("show", None), words("page_damaged_save")
    html = Markup(notice(message, is_error=True) + reply.html)
    # With an address of its own, a file's error can be closed by the browser's Back.
    goes_to = request.detail or (_ERROR if request.files else "")
    return replace(reply, html=html, announcement=message, focus="error", goes_to=goes_to)


def _for_browser(
    reply: Reply, place: str, words: Words, *, is_shown: bool, store: dict[str, str | None]
) -> dict[str, Any]:
    """Return the reply as `web/main.js` takes it. A place that is not shown changes no HTML."""
    later, work = reply.later, reply.work
    name = "" if place == "home" else f"{words(_PLACES[place].name)} · "
    return {
        "place": place,
        "store": store,
        "html": _whole_page(reply.html, place, words) if is_shown else None,
        "address": "" if place == "home" else f"#{place}/{reply.goes_to}".removesuffix("/"),
        "version": _version_of(store[place]),
        "language": words.lang,
        "title": f"{name}Ludoteca",
        "announcement": reply.announcement,
        "focus": reply.focus,
        "first_control": reply.first_control,
        "later": later and later._asdict() | {"action": {"do": later.action, "place": place}},
        "download": reply.download and _as_sent(reply.download),
        "work": work and work._asdict(),
        "stops_work": reply.stops_work,
        "spare": reply.spare,
        "has_unsaved_work": reply.has_unsaved_work,
    }


def _as_sent(download: Download) -> dict[str, str]:
    name, content = download
    data = content.encode() if isinstance(content, str) else content
    return {"name": name, "base64": b64encode(data).decode()}


def _current(is_current: bool) -> dict[str, str]:
    return {"aria_current": "page"} if is_current else {}


def _whole_page(content: Markup, place: str, words: Words) -> str:
    links = [
        tag("a", words(each.name), href=f"#{name}", **_current(name == place))
        for name, each in _PLACES.items()
        if name != "class"
    ]
    icon = empty_tag("img", src="icon.svg", alt=words("page_home"), width=32, height=32)
    other = "pt" if words.lang == "en" else "en"
    speak = button(
        other.upper(),
        "speak",
        {"language": other},
        id="speak",
        lang=other,
        aria_label=Words(other)("page_language"),
    )
    header = tag("header", tag("a", icon, href="#"), tag("nav", *links), speak)
    return header + tag("main", content, id="main", tabindex=-1, **{"class": place})


def _first_screen(request: Request) -> Reply:
    """Return the first screen, which has a link to each place, and no state."""
    words, links = request.words, []
    emblems = {game.name: game.load("pictures").emblem() for game in GAMES}
    emblems |= {"check": _HOMEWORK_EMBLEM, "class": _CLASS_EMBLEM}
    for name, place in _PLACES.items():
        picture = tag("svg", *emblems[name], viewBox="0 0 96 96", aria_hidden="true")
        text = tag("div", tag("h2", words(place.title)), words(place.about))
        links.append(box("card", picture, text, element="a", href=f"#{name}"))
    welcome = box("welcome", tag("h1", "Ludoteca"), tag("p", words("page_welcome")))
    footer = box("quiet", words("page_is_private"), element="p")
    # A file that is dropped here is taken for homework.
    action = json.dumps({"do": "check", "place": "check", "opens_place": "yes"})
    files = file_field("", largest=LARGEST_HOMEWORK, several=True)
    drop = tag("div", tag("form", files, data_action=action), hidden="")
    return Reply(state={}, html=joined(welcome, box("places", *links), footer, drop))
