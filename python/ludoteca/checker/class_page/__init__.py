"""The place where a teacher marks a class. `worker.py` does the marking, in another worker.

The place's state stays empty. The class is on a Desk, which lasts only as long as the tab.
"""

import json
from dataclasses import replace

from ludoteca.checker.class_page import choosing, results
from ludoteca.checker.class_page.desk import (
    LARGEST_DOWNLOAD,
    LARGEST_OWN_FILES,
    WORKER,
    Desk,
    Marking,
)
from ludoteca.checker.class_page.wording import PageWords
from ludoteca.checker.gradebook.book import refusing
from ludoteca.checker.gradebook.exports import LARGEST_EXPORT, read_export
from ludoteca.errors import EntryError
from ludoteca.ui.exchange import Download, File, Reply, Request, check_chosen
from ludoteca.ui.markup import Markup
from ludoteca.words import Words

_desk = Desk()
_NOTHING = Reply(state={}, html=Markup(""))


def answer(request: Request) -> Reply:
    """Carry out the teacher's action, or take in the worker's news, and show the screen."""
    words = PageWords(request.words.lang)
    if not request.can_keep_apart:
        return Reply(state={}, html=choosing.wrong_browser(words))
    reply = _act(request, words)
    marking = _desk.marking
    if marking is None:
        html = choosing.screen(_desk, words)
        # There is no screen to lie over this one, as after a reload.
        reply = replace(reply, goes_to="")
    else:
        detail = request.detail if reply.goes_to is None else reply.goes_to
        html = results.screen(_desk, marking, detail, words)
        # In a long class, the teacher goes on from the row that they opened.
        if marking.being_read is not None and request.action == "show" and not detail:
            reply = replace(reply, focus=f"student-{marking.being_read + 1}")
        marking.being_read = results.student_in(detail, marking)
    return replace(
        reply,
        html=html,
        first_control="download" if marking is None else "progress",
        spare=WORKER if marking is None and not _desk.is_working else None,
        has_unsaved_work=_desk.has_unsaved_work,
    )


def _act(request: Request, words: Words) -> Reply:
    """Return what the action asks of the browser, without the screen."""
    global _desk
    match request.action:
        case "show":
            return _NOTHING
        case "news":
            return _hear(request.fields["news"], words)
        case "worked":
            return _finish(request, words)
        case "stop":
            _desk.is_working = False
            said = words("class_stopped")
            return replace(_NOTHING, stops_work=True, focus="progress", announcement=said)
        case "clear" | "change":
            _desk.forget_marks()
            if request.action == "clear":
                _desk = Desk()
            return replace(_NOTHING, stops_work=True, focus="main")
    if _desk.is_working:
        return _NOTHING
    if _desk.marking is None:
        return _prepare(request, words)
    return _use_marks(request, _desk.marking)


def _hear(news: str, words: Words) -> Reply:
    is_first = _desk.marking is None
    if _desk.is_working:
        _desk.hear(json.loads(news))
    if is_first and _desk.marking:
        said = " ".join(_desk.marking.found[words.lang])
        return replace(_NOTHING, focus="main", announcement=said)
    return _NOTHING


def _finish(request: Request, words: Words) -> Reply:
    if not _desk.is_working:
        return _NOTHING
    _desk.is_working = False
    if request.fields["ending"] != "answered":
        _desk.refusal = EntryError("class_crashed")
    elif refusal := json.loads(request.fields["answer"]):
        _desk.refusal = EntryError(refusal["reason"], **refusal["details"])
    else:
        return replace(_NOTHING, announcement=words("class_finished"))
    return replace(_NOTHING, focus="question", announcement=choosing.sentence(_desk.refusal, words))


def _prepare(request: Request, words: Words) -> Reply:
    """Take a choice, or start the marking."""
    fields = request.fields
    if request.action == "settle":
        _desk.reading = fields.get("reading", _desk.reading)
        _desk.own_file = fields.get("own_file", _desk.own_file)
        if "without_gradebook" in fields:
            _desk.gradebook, _desk.export = [], None
    else:
        _desk.forget_marks()
        _choose(request, words)
    if request.action not in ("mark", "settle"):
        return _NOTHING
    if not _desk.download:
        raise EntryError("class_needs_download")
    if not _desk.assignment and not _desk.own_files:
        raise EntryError("class_needs_assignment")
    return replace(_NOTHING, work=_desk.start(words.lang, []), focus="progress")


def _choose(request: Request, words: Words) -> None:
    """Put the request's files, or its assignment, on the desk. No files take the old ones away."""
    match request.action:
        case "download":
            _desk.download = _within(request.files, LARGEST_DOWNLOAD)
        case "own_files":
            _desk.own_files, _desk.assignment = _within(request.files, LARGEST_OWN_FILES), ""
        case "assignment" if request.fields["assignment"] in choosing.ASSIGNMENTS:
            _desk.own_files, _desk.assignment = [], request.fields["assignment"]
        case "assignment":
            _desk.assignment = ""
        case "gradebook":
            if len(request.files) > 1:
                raise EntryError("class_one_gradebook")
            export = None
            for file in _within(request.files, LARGEST_EXPORT):
                with refusing(file.name, words):
                    export = read_export(file.data or b"")
            _desk.gradebook, _desk.export = request.files, export


def _within(files: list[File], limit: int) -> list[File]:
    """Return the files, unless one cannot be read, two have one name, or they pass the limit."""
    check_chosen(files, limit)
    if sum(len(file.read(limit)) for file in files) > limit:
        raise EntryError("class_too_large", megabytes=limit // 10**6)
    return files


def _use_marks(request: Request, marking: Marking) -> Reply:
    """Mark the students who still need it, answer a question about the gradebook, or download."""
    fields, lang = request.fields, request.words.lang
    match request.action:
        case "go_on" if marking.not_reached:
            return replace(_NOTHING, work=_desk.start(lang, marking.not_reached), focus="progress")
        case "more_time" if marking.ran_out:
            work = _desk.start(lang, sorted(marking.ran_out), marking.longer_limit)
            return replace(_NOTHING, work=work, focus="progress")
        case "column":
            marking.column, marking.replace_marks = fields["column"], False
            return replace(_NOTHING, focus="filling", goes_to="")
        case "replace_marks":
            marking.replace_marks = fields["replace"]
        case "save_marks":
            marking.is_downloaded = True
            return replace(_NOTHING, download=marking.marks_file(fields["delimiter"]))
        case "save_feedback":
            marking.is_downloaded = True
            return replace(_NOTHING, download=marking.feedback_file())
        case "save_gradebook":
            book = _desk.book()
            filled = book.fill(marking.reports)
            # A mark that found no cell is in no file yet.
            marking.is_downloaded |= not (filled.unmatched or filled.several or filled.kept_marks)
            content = book.export.file.changed(filled.cells)
            return replace(_NOTHING, download=Download(book.copy.name, content))
    return _NOTHING
