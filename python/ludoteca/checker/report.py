"""What the checker found."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from typing import Any, Literal, NamedTuple, Self, TypeAlias

# Pickles that users have kept look for History and Program in this module.
from ludoteca.checker.program_report import History, Program
from ludoteca.values import opens_old_pickles

ExerciseStatus: TypeAlias = Literal["passed", "failed", "unwritten"]
ErrorSource: TypeAlias = Literal["teacher", "machine", "ludoteca"]
Confinement: TypeAlias = Literal["full", "partial", "none"]


@opens_old_pickles
@dataclass(frozen=True)
class Result:
    """The verdict on one exercise, after trying `cases` cases.

    A failure has the smallest failing `call`, ready to paste, and what was `expected` and `got`, as
    text. `hint` gives the rule. `fix_first` names the other exercises that cause it. `typed` is
    what input() was given, and `printed` is the first few lines that the call printed. If the two
    answers are long, `difference` says where they first differ.

    `file` holds the definition that was judged. `form` says how the function was called, if there
    are several ways. `warnings` are faults that harm no real game. The exercise has
    `total_cases` cases in all. It earned `points`, and is worth `out_of`. If it
    is `hidden`, the student's own feedback leaves out all about the call, and the warnings.
    """

    status: ExerciseStatus
    cases: int = 0
    call: str | None = None
    expected: str | None = None
    got: str | None = None
    hint: str | None = None
    fix_first: list[str] = field(default_factory=list)
    file: str | None = None
    form: str | None = None
    warnings: list[str] = field(default_factory=list)
    total_cases: int = 0
    points: float = 0
    out_of: float = 0
    hidden: bool = False
    typed: str | None = None
    printed: str | None = None
    difference: str | None = None


@opens_old_pickles
@dataclass(frozen=True, repr=False)
class Report:
    """The Result of each exercise in one submission, by name.

    `error` says why it could not be loaded, or that it holds no exercise. `absent` names the
    exercises that were not found and not due. `absent_points` is the part of `out_of` that has no
    result, such as their points under a named assignment. `notes` tells what was skipped or passed
    over. `student` comes from a download's names, or else the file's or the folder's. A report is
    true only if it is `ok`, so `assert check(...)` works.

    If the error is not the student's fault, `error_source` is "teacher", "machine" or "ludoteca".
    The report then has no `mark`, and `traceback` shows where the error came from.

    `confinement` is how far the kernel kept the code away from everything but its own copy: "full",
    "partial" or "none". It is also "none" for live objects, and for work that was never run.

    `id` is the course site's id for the student, and `late` is whether the work came after the
    deadline. Each is None if we do not know it. Lateness never changes the mark.

    The work is `unavailable` if its repository could not be cloned or read. We cannot know whose
    fault that is, so the report has an `error`, but no `error_source` and no `mark`. The same is
    true of a report that is `in_doubt`, as when the work needs a library that is not installed. Its
    `error` then says what settles the doubt, and `results` has what could be found.

    If the `error` or a note is about a syntax error, `quotes` has that sentence as a key. It gives
    the line of code, and a line with a mark under the place.

    A report that is `in_steps` shows its results only up to the first that did not pass.
    """

    results: dict[str, Result]
    path: str | None = None
    error: str | None = None
    absent: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    lang: str = "en"
    student: str | None = None
    program: Program | None = None
    error_source: ErrorSource | None = None
    traceback: str | None = None
    confinement: Confinement = "none"
    absent_points: float = 0
    id: str | None = None
    late: bool | None = None
    unavailable: bool = False
    in_doubt: bool = False
    in_steps: bool = False
    quotes: dict[str, list[str]] = field(default_factory=dict)

    @property
    def ok(self) -> bool:
        """Whether every exercise passed, and the whole program, if one is due, has no fault."""
        if self.program and self.program.status in ("faulty", "absent"):
            return False
        return self.error is None and 0 < len(self.results) == len(self.named("passed"))

    @property
    def mark(self) -> float | None:
        """The points earned, or None if they are not known. `error` then says why.

        An exercise that fails only because it uses a wrong one keeps its points, unless the check
        was strict.
        """
        if self.error_source is not None or self.unavailable or self.in_doubt:
            return None
        return round(sum(result.points for result in self.results.values()), 6)

    @property
    def out_of(self) -> float:
        """The assignment's points. If none was named, those of the exercises that were found.

        In a class, those of the same game that were found in a classmate's work count too. Empty or
        unreadable work gets the class's total, unless totals differ or it may be another game's.
        """
        judged = sum(result.out_of for result in self.results.values())
        return round(judged + self.absent_points, 6)

    def __bool__(self) -> bool:
        return self.ok

    def named(self, status: ExerciseStatus) -> list[str]:
        """Return the names of the exercises that have this status."""
        return [name for name, result in self.results.items() if result.status == status]

    def to_records(self) -> list[dict[str, Any]]:
        """Return one dict for each exercise, as pandas.DataFrame takes them."""
        return [{"exercise": name, **asdict(result)} for name, result in self.results.items()]

    def to_dict(self) -> dict[str, Any]:
        """Return the report as `ludoteca check --json` prints it."""
        return asdict(self) | {"ok": self.ok, "mark": self.mark, "out_of": self.out_of}

    @classmethod
    def from_dict(cls, fields: dict[str, Any]) -> Self:
        """Return the report whose to_dict() gave these fields."""
        results = {name: Result(**result) for name, result in fields["results"].items()}
        if program := fields.get("program"):
            history = program["history"] and History(**program["history"])
            fields = fields | {"program": Program(**program | {"history": history})}
        return cls(
            results,
            **{key: fields[key] for key in fields.keys() - {"ok", "results", "mark", "out_of"}},
        )

    def __repr__(self) -> str:
        from ludoteca.checker.display import report

        return report.text(self)

    def _repr_html_(self) -> str:
        from ludoteca.checker.display import report

        return report.html(self)


class CommonFailure(NamedTuple):
    """So many `students` failed the `exercise`, and `on_call` of them failed on the same `call`."""

    exercise: str
    students: int
    call: str
    on_call: int


def common_failures(reports: Sequence[Report]) -> list[CommonFailure]:
    """Return the exercises that a class failed, commonest first.

    An exercise that fails only because it uses a wrong one is not counted.
    """
    calls: dict[str, Counter[str]] = defaultdict(Counter)
    for report in reports:
        for name, result in report.results.items():
            if result.status == "failed" and not result.fix_first:
                calls[name][result.call or ""] += 1
    failures = []
    for name, counts in calls.items():
        [(call, on_call)] = counts.most_common(1)
        failures.append(CommonFailure(name, counts.total(), call, on_call))
    return sorted(failures, key=lambda failure: -failure.students)
