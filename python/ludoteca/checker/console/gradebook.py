"""`--gradebook`: opening the export, writing its marked copy, and saying what was done."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from ludoteca.checker.console.options import Options
from ludoteca.checker.console.results_file import warning_if_unfinished
from ludoteca.checker.gradebook.exports import Export, MarkColumn, StudentRow, read_export
from ludoteca.checker.gradebook.filling import Filled, fill, most_points, rows_for
from ludoteca.checker.judging.assignment import JudgedAssignment
from ludoteca.checker.report import Report
from ludoteca.errors import EntryError, NotationError
from ludoteca.files import read_bytes
from ludoteca.ui.terminal import Terminal
from ludoteca.ui.writing import (
    keep_copy,
    try_writing,
    with_kept_copies,
    write_file,
)
from ludoteca.words import Words

_LARGEST_EXPORT = 10_000_000


@dataclass(frozen=True)
class Gradebook:
    """The teacher's `export`, its `column` for our marks, and the path of its marked `copy`."""

    export: Export
    column: MarkColumn
    copy: Path
    replace_marks: bool

    def with_lateness(self, report: Report) -> Report:
        """Return the report, as late if the export says so. A Moodle download does not."""
        if any(row.is_late for row in rows_for(report, self.export)):
            return replace(report, late=True)
        return report

    def takes_a_mark(self, reports: Sequence[Report]) -> bool:
        """Return whether any work has a row that is open to a mark. If not, the export is wrong.

        That a mark was kept, or is in doubt, says nothing against the export.
        """
        filled = self._fill(reports)
        return bool(filled.marked or filled.kept_marks or filled.no_mark)

    def write(self, terminal: Terminal, options: Options, reports: Sequence[Report]) -> None:
        """Write the marked copy, and list each student whom the teacher should look at."""
        words = terminal.words
        filled = self._fill(reports)
        content = self.export.file.changed(filled.cells)
        with warning_if_unfinished(terminal, self.copy):
            if self.copy.is_file() and self.copy.read_bytes() not in (content, b""):
                kept = keep_copy(self.copy)
                terminal.complain(words("gradebook_kept", path=self.copy, copy=kept))
            write_file(self.copy, content)
        tell = options.teller(terminal)
        if not options.prints_data:
            terminal.show()
        for line in self._account(filled, reports, words):
            tell(line)

    def _fill(self, reports: Sequence[Report]) -> Filled:
        return fill(self.export, self.column, reports, replace_marks=self.replace_marks)

    def _account(self, filled: Filled, reports: Sequence[Report], words: Words) -> Iterator[str]:
        """Yield a line on the copy, and then each list of students under its heading."""
        yield words(
            "gradebook_written" if filled.marked else "gradebook_written_empty",
            path=self.copy,
            count=len(filled.marked),
            title=self.column.title,
            points=float(most_points(self.column)),
        )
        if filled.marked and self.export.site == "canvas":
            yield words("gradebook_canvas_pass_fail")
        if filled.replaced and self.export.has_translated_dates:
            yield words("gradebook_moodle_skips")
        totals = sorted({report.out_of for report in reports if report.out_of})
        if len(totals) > 1:
            yield words("gradebook_totals_differ", least=totals[0], most=totals[-1])
        lists = {
            "gradebook_late": _names(filled.late),
            "gradebook_drafts": _names(filled.drafts),
            "gradebook_replaced": [
                words("gradebook_old_and_new", student=_name(row), old=old, new=new)
                for row, old, new in filled.replaced
            ],
            "gradebook_kept_marks": [
                words("gradebook_theirs_and_ours", student=_name(row), old=old, new=new)
                for row, old, new in filled.kept_marks
            ],
            "gradebook_kept_comments": _names(filled.kept_comments),
            "gradebook_closed": _names(filled.closed),
            "gradebook_no_mark": _names(filled.no_mark),
            "gradebook_several": [
                f"{_name(row)}: {', '.join(report.path or '' for report in work)}"
                for row, work in filled.several
            ],
            "gradebook_unmatched": [work.path or "" for work in filled.unmatched],
            # Work that matches nobody may be theirs.
            "gradebook_no_match" if filled.unmatched else "gradebook_no_work": _names(
                filled.no_work
            ),
        }
        for heading, lines in lists.items():
            if lines:
                yield words(heading)
                yield from (f"  {line}" for line in lines)
        if filled.unmatched:
            yield words("gradebook_how_to_match")
        if filled.no_work and self.export.site == "canvas":
            yield words("gradebook_canvas_groups")


def files_of(options: Options) -> list[Path]:
    """Return the export and its marked copies, which no student's code may read."""
    if not options.gradebook:
        return []
    export = Path(options.gradebook)
    return [export, *with_kept_copies(_copy_of(export))]


def open_gradebook(
    options: Options, assignment: JudgedAssignment, words: Words
) -> Gradebook | None:
    """Return the gradebook, if one was given. Whatever would spoil it is refused now."""
    if options.gradebook is None:
        return None
    if not assignment.name and assignment.file is None:
        raise EntryError("gradebook_needs_assignment")
    if assignment.judge_program:
        raise EntryError("gradebook_takes_no_concept")
    path = Path(options.gradebook)
    try:
        export = read_export(read_bytes(path, limit=_LARGEST_EXPORT))
        if options.column:
            column = export.find_column(options.column)
        else:
            column = export.column_of(assignment.name)
        most_points(column)
    except NotationError as error:
        cause = (
            words("gradebook_not_csv") if error.reason == "not_text" else error.message(words.lang)
        )
        raise EntryError("gradebook_refused", path=str(path), cause=cause) from None
    copy = _copy_of(path)
    others = [Path(other) for other in (path, options.csv, options.feedback) if other is not None]
    if any(other.resolve().is_relative_to(copy.resolve()) for other in others):
        raise EntryError("gradebook_copy_is_taken", path=str(copy))
    try_writing(copy)
    return Gradebook(export, column, copy, options.replace_marks)


def _copy_of(export: Path) -> Path:
    return export.parent / f"{export.stem}-marked{export.suffix}"


def _names(rows: Sequence[StudentRow]) -> list[str]:
    return [_name(row) for row in rows]


def _name(row: StudentRow) -> str:
    """Return the student's name, with the id that tells namesakes apart."""
    return f"{row.name} ({row.id})" if row.id and row.id != row.name else row.name
