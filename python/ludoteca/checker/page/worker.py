"""Checking one student's homework, in a worker that is ended afterwards."""

import ast
import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from ludoteca.checker import Report, Result, pipeline
from ludoteca.checker.classroom.entries import is_container, paths_inside
from ludoteca.checker.classroom.sites import count_students
from ludoteca.checker.judge import Settings
from ludoteca.checker.sandbox.supervisor import Supervisor
from ludoteca.errors import LudotecaError
from ludoteca.ui.exchange import unpacked
from ludoteca.words import Words

# Each call has its own limit, and there is a Stop. So a slow device may take as long as it needs.
_A_DAY = 86_400
# These messages name an option of the command, or speak to a teacher. The page has its own.
_ON_THE_PAGE = {
    "bowling_forms": "page_scorer_forms",
    "exercism_form": "page_exercism_form",
    "plain_kata": "page_need_not_refuse",
    "scorer_in_doubt": "page_scorer_in_doubt",
    "no_form_of_ours": "page_no_form_of_ours",
    "lacked_file": "page_lacked_file",
    "lacked_permission": "page_lacked_permission",
    "game_not_played": "page_game_not_played",
    # With no deadline, a repository is refused only if it has no working files.
    "git_unreadable": "page_only_history",
}
_ABOUT_A_LINE = ("syntax_error", "error_at", "skipped_statement")


class _PageWords(Words):
    """Words for a student with no terminal. `lines` has the line that each sentence is about."""

    def __init__(self, lang: str, has_assignment: bool) -> None:
        super().__init__(lang)
        self.lines: dict[str, int] = {}
        self._has_assignment = has_assignment

    def __call__(self, key: str, /, **details: Any) -> str:
        # The work may well be about another game.
        if key == "bowling_forms" and not self._has_assignment:
            key = "page_choose_assignment"
        sentence = super().__call__(_ON_THE_PAGE.get(key, key), **details)
        if key in _ABOUT_A_LINE:
            self.lines[sentence] = details["line"]
        return sentence


def respond(text: str, tell: Callable[[str], None]) -> str:
    """Return the report on an order, and `tell` each result as it comes. All are JSON."""
    order = json.loads(text)
    words = _PageWords(order["lang"], has_assignment=order["assignment"] is not None)
    assignment = pipeline.find_assignment(order["assignment"], words)

    def on_result(name: str, result: Result) -> None:
        # The kata's steps all come from one function, whose own result is not shown.
        if not assignment.split_into_steps:
            tell(json.dumps({name: asdict(result)}))

    settings = Settings(assignment, words, time_limit=_A_DAY, on_result=on_result)
    with TemporaryDirectory() as temporary:
        path = _write_work(order, Path(temporary, "homework"))
        try:
            if _is_a_class(path, settings):
                return json.dumps({"is_a_class": True})
            report = pipeline.check_path(path, settings, Supervisor())
        except LudotecaError as error:
            report = Report({}, error=error.message(words.lang), lang=words.lang, unavailable=True)
    lines = _failing_lines(report, order["code"], words) if order["code"] else []
    return json.dumps({"report": replace(report, path=None).to_dict(), "lines": lines})


def _write_work(order: dict[str, Any], folder: Path) -> Path:
    """Return the path of the only file, or else of the folder with all of them."""
    folder.mkdir()
    for file in unpacked(order["files"]):
        (folder / file.name).write_bytes(file.data or b"")
    if order["code"]:
        (folder / order["names"][0]).write_text(order["code"], "utf-8", "replace")
    first, *others = folder.iterdir()
    return folder if others else first


def _is_a_class(path: Path, settings: Settings) -> bool:
    if not is_container(path):
        return False
    # Where the command would ask whether this is one student's, the place has given the answer.
    with (
        suppress(LudotecaError),
        pipeline.find_class([path], settings, shape=None, layout=None, class_list=None) as roster,
    ):
        return len(roster.submissions) > 1
    return count_students(paths_inside(path)) > 1


def _failing_lines(report: Report, code: str, words: _PageWords) -> list[int]:
    """Return the line of each error. For a wrong answer, that is where its function begins."""
    functions = {}
    with suppress(SyntaxError, ValueError, RecursionError, MemoryError):
        for node in ast.parse(code).body:
            if isinstance(node, ast.FunctionDef | ast.ClassDef):
                functions[node.name] = node.lineno
    lines = [words.lines.get(sentence or "") for sentence in [report.error, *report.notes]]
    for name, result in report.results.items():
        if result.status == "failed" and not result.fix_first:
            function = (result.call or "").partition("(")[0] if report.in_steps else name
            lines.append(words.lines.get(result.got or "") or functions.get(function))
    return sorted({line for line in lines if line})
