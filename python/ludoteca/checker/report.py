"""What the checker found."""

from dataclasses import asdict, dataclass, field
from typing import Any, Literal, Self

from ludoteca.pickling import opens_old_pickles


@opens_old_pickles
@dataclass(frozen=True)
class Result:
    """The verdict on one exercise, after trying `cases` cases.

    A failure has the smallest failing `call`, ready to paste, and what was `expected` and `got`, as
    text. `hint` gives the rule. `fix_first` names the other exercises that cause it.

    `file` is where the judged definition is, and `form` how it was taken if there are several ways.
    `warnings` are faults that harm no real game. `total_cases` is more than `cases` if the sweep
    ended early. It earns `points`, `out_of` those that the exercise is worth.
    """

    status: Literal["passed", "failed", "unwritten"]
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


EVIDENCE = (
    "shows_hand",
    "shows_table",
    "announces_result",
    "plays_again",
    "checks_input",
    "visual",
)


@dataclass(frozen=True)
class History:
    """The `commits` of each author, by name, in the branch that was handed in. It is not graded.

    From the `first` date to the `last` they span so many `days`, of which `active_days` have a
    commit. A clone that `is_shallow` lacks the earlier ones.
    """

    commits: dict[str, int]
    first: str
    last: str
    days: int
    active_days: int
    is_shallow: bool = False


@dataclass(frozen=True)
class Program:
    """How a student's whole game of dominoes played, in so many `games` of its main `file`.

    It is "unplayed" if we could not work out how to answer it. `fault` is "syntax", "crash",
    "endless", "illegal_tile" or "wrong_ending", and `detail` says more. `seed`, `players` and
    `transcript` give a game that shows it, after random.seed(seed). `evidence` has each item of the
    rubric as True, False, or None for unknown. `concept`, from "I" to "A", is only a suggestion.
    `history` is that of the submission's own git repository, if it has one.
    """

    status: Literal["works", "faulty", "absent", "unplayed"]
    fault: str | None = None
    seed: int | None = None
    players: int | None = None
    transcript: str = ""
    evidence: dict[str, bool | None] = field(default_factory=lambda: dict.fromkeys(EVIDENCE))
    concept: str | None = None
    file: str | None = None
    detail: str | None = None
    games: int = 0
    history: History | None = None


@opens_old_pickles
@dataclass(frozen=True, repr=False)
class Report:
    """The Result of each exercise in one submission, by name.

    `error` says why it could not be loaded, or that it holds no exercise. `absent` names the
    exercises that were not found and not due. `notes` tells what was skipped or passed over.
    `student` comes from a download's names, or else the file's or the folder's. A report is true
    only if it is `ok`, so `assert check(...)` works.
    """

    results: dict[str, Result]
    path: str | None = None
    error: str | None = None
    absent: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    lang: str = "en"
    student: str | None = None
    program: Program | None = None

    @property
    def ok(self) -> bool:
        """Whether there are results, and all have passed, and any `program` is there with no
        fault."""
        if self.program and self.program.status in ("faulty", "absent"):
            return False
        return self.error is None and 0 < len(self.results) == len(self.named("passed"))

    @property
    def mark(self) -> float:
        """The points earned. An exercise that fails only through another keeps its own, unless
        strict."""
        return round(sum(result.points for result in self.results.values()), 6)

    @property
    def out_of(self) -> float:
        """The points of the exercises that were due or were found."""
        return round(sum(result.out_of for result in self.results.values()), 6)

    def __bool__(self) -> bool:
        return self.ok

    def named(self, status: str) -> list[str]:
        """The exercises with this status."""
        return [name for name, result in self.results.items() if result.status == status]

    def to_records(self) -> list[dict[str, Any]]:
        """One dict per exercise, as pandas.DataFrame takes them."""
        return [{"exercise": name, **asdict(result)} for name, result in self.results.items()]

    def to_dict(self) -> dict[str, Any]:
        """The report as `ludoteca check --json` prints it."""
        return (
            {"path": self.path, "ok": self.ok, "error": self.error}
            | asdict(self)
            | {"mark": self.mark, "out_of": self.out_of}
        )

    @classmethod
    def from_dict(cls, fields: dict[str, Any]) -> Self:
        """The report that to_dict() gave."""
        results = {name: Result(**result) for name, result in fields["results"].items()}
        if program := fields.get("program"):
            history = program["history"] and History(**program["history"])
            fields = fields | {"program": Program(**program | {"history": history})}
        return cls(
            results,
            **{key: fields[key] for key in fields.keys() - {"ok", "results", "mark", "out_of"}},
        )

    def __repr__(self) -> str:
        from ludoteca.display import report

        return report.text(self.to_dict())

    def _repr_html_(self) -> str:
        from ludoteca.display import report

        return report.html(self.to_dict())
