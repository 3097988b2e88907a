"""The place where a student writes and checks homework. `worker` runs it, in another worker.

A draft's `check` holds the `order` that the worker was given and the `results` that have arrived.
At the end it gets a `report` with its failing `lines`, or the key of the `trouble` that there was.
"""

import json
from typing import Any

from ludoteca.checker.page import assignments, result, screen
from ludoteca.checker.page.drafts import Drafts
from ludoteca.errors import NotationError
from ludoteca.ui.exchange import (
    LARGEST_HOMEWORK,
    Download,
    Errand,
    Reply,
    Request,
    check_chosen,
    packed,
)

_WORKER = "ludoteca.checker.page.worker"
# The files that were last checked under each assignment. They may be a class, so are never stored.
_files: dict[str, list[list[str]]] = {}


def answer(request: Request) -> Reply:
    """Change a draft, or start, follow or stop its check. Show the assignment in the address."""
    action, fields, words = request.action, request.fields, request.words
    drafts = Drafts(request)
    asked = assignments.named(fields["assignment"] if action == "choose" else request.detail)
    name = drafts.open_left_work(asked) if action == "show" else asked
    # An action may arrive after the address has changed, so it names its own assignment.
    subject = assignments.named(fields.get("assignment", name))
    _change_drafts(drafts, subject, request)

    order = download = None
    if action == "download":
        code = drafts.open(subject).code
        download = Download(assignments.file_name(subject, words), code.encode(errors="replace"))
    elif action == "check":
        order = _order(subject, drafts.open(subject).code, request)
    elif not request.is_working and action in ("show", "choose", "worked"):
        order = _order_in_new_language(subject, drafts.open(subject).check, words.lang)
    work = _start(order, subject, drafts) if order else None

    # The worker may end before its last news is shown. Its report then follows at once.
    goes_on = action == "news" or (request.is_working and action != "stop")
    is_working = work is not None or goes_on
    announcement: str | None = ""
    if work or action in ("worked", "stop"):
        announcement = result.status(drafts.open(drafts.running).check, is_working, words)
    elif action in ("edit", "news"):
        announcement = None
    html = screen.show(name, drafts, is_working and drafts.running == name, words)
    return Reply(
        state=drafts.state(),
        tab_state=drafts.tab_state(),
        forgets=drafts.forgets,
        html=html,
        announcement=announcement,
        # After Ctrl+Enter, the student goes on typing.
        focus="result" if action == "check" and "from_editor" not in fields else None,
        first_control="run-check",
        goes_to=name if action == "choose" or name != asked else None,
        download=download,
        work=work,
        stops_work=action == "stop",
        spare=None if is_working else _WORKER,
        has_unsaved_work=drafts.has_unsaved_work(),
    )


def _start(order: dict[str, Any], name: str, drafts: Drafts) -> Errand:
    drafts.running, _files[name] = name, order["files"]
    drafts.own(name).check = {"order": order | {"files": []}}
    return Errand(_WORKER, json.dumps(order))


def _change_drafts(drafts: Drafts, name: str, request: Request) -> None:
    fields = request.fields
    match request.action:
        case "edit":
            drafts.edit(name, fields["code"], fields["origin"])
        case "start_again":
            drafts.start_again(name)
        case "keep":
            drafts.keep(name)
        case "stop_keeping":
            drafts.stop_keeping(name)
        case "download":
            drafts.note_download(name)
        case "remove_left_work":
            drafts.remove_left_work()
        case "news":
            drafts.own(drafts.running).check.setdefault("results", {}).update(
                result.read_news(fields["news"])
            )
        # If a check is running, this is the end of the one that it replaced.
        case "worked" if not request.is_working:
            check = drafts.own(drafts.running).check
            check.pop("results", None)
            check |= result.read_ending(fields["ending"], fields.get("answer"))


def _order(name: str, code: str, request: Request) -> dict[str, Any]:
    """Return what the worker is to check: the files that were chosen, or else the editor's code."""
    check_chosen(request.files, LARGEST_HOMEWORK)
    names = [file.name for file in request.files]
    if not names and not code.strip():
        raise NotationError("page_no_code")
    return {
        "code": None if names else code,
        "files": packed(request.files),
        "names": names or [assignments.file_name(name, request.words)],
        "assignment": name or None,
        "lang": request.words.lang,
    }


def _order_in_new_language(name: str, check: dict[str, Any], lang: str) -> dict[str, Any] | None:
    """Return the order again, if its report is in another language."""
    order, files = check.get("order"), _files.get(name, [])
    if "report" in check and order and order["lang"] != lang and (order["code"] or files):
        return {**order, "lang": lang, "files": [] if order["code"] else files}
    return None
