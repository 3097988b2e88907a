"""What the checker found out about a whole program, and about its repository."""

from dataclasses import dataclass, field
from typing import Literal, TypeAlias, TypedDict, get_args

from ludoteca.values import opens_old_pickles

ProgramStatus: TypeAlias = Literal["works", "faulty", "absent", "unplayed"]
Fault: TypeAlias = Literal[
    "syntax", "crash", "endless", "illegal_tile", "wrong_ending", "broken_rule"
]
Concept: TypeAlias = Literal["I", "D", "C", "B", "A"]
RubricItem: TypeAlias = Literal[
    "shows_hand",
    "shows_table",
    "announces_result",
    "plays_again",
    "checks_input",
    "visual",
    "keeps_rules",
]
TeamReason: TypeAlias = Literal[
    "no_code",
    "shallow",
    "fewer_authors",
    "few_commits",
    "one_hour",
    "few_days",
    "one_day",
    "steady",
    "maybe_starter",
]
EVIDENCE: tuple[RubricItem, ...] = get_args(RubricItem)


class DayOfWork(TypedDict):
    """One author's `commits` that changed code on one `day`, and the `lines` that they added."""

    day: str
    author: str
    commits: int
    lines: int


class Screen(TypedDict):
    """The `text` that a program printed, beside the `truth`, to decide some `items` of the rubric.

    It is from the game of so many `players` that follows random.seed(`seed`).
    """

    items: list[RubricItem]
    truth: str
    text: str
    seed: int
    players: int


@opens_old_pickles
@dataclass(frozen=True)
class History:
    """The `commits` of each author, by name, in the branch that was handed in.

    From the `first` date to the `last` they span so many `days`, of which `active_days` have a
    commit. The dates are None if no commit came in time. A clone that `is_shallow` lacks the
    earlier commits.

    `concept` is the suggestion for the team work of so many `students`, or None, and `reason` names
    the rule that gave it. It rests only on commits that change code and are no merges. `work` has
    a dict for each author's day of those, with its "day", "author", "commits" and "lines".
    """

    commits: dict[str, int]
    first: str | None
    last: str | None
    days: int
    active_days: int
    is_shallow: bool = False
    concept: Concept | None = None
    reason: TeamReason | None = None
    students: int = 1
    work: list[DayOfWork] = field(default_factory=list)
    most_lines_in_an_hour: int = 0


@opens_old_pickles
@dataclass(frozen=True)
class Program:
    """How a student's whole game of dominoes played, in so many `games` of its main `file`.

    It is "unplayed" if we could not work out how to answer it. `fault` is "syntax", "crash",
    "endless", "illegal_tile", "wrong_ending" or "broken_rule", and `detail` says more. `seed`,
    `players` and `transcript` give a game that shows it: after random.seed(seed), type each of the
    `answers`. `evidence` has each item of the rubric as True, False, or None for unknown.
    `screens` has a dict for each screen that decides an unknown item, with those "items", the
    "text" that was printed, the "truth" to compare it with, and its game's "seed" and "players".
    `concept`, from "I" to "A", is only a suggestion. It is None if what is unknown leaves a range,
    from `lowest_concept` to `highest_concept`. `notes` cost nothing.
    `history` is that of the submission's own git repository, if it has one. `quote` has the
    student's lines that led to a crash, or the line of a syntax error and a mark under it.

    `final_concept` is the lower of `concept` and the history's, or None if either is. If only the
    program's is open, the final one is from `lowest_final_concept` to `highest_final_concept`.
    """

    status: ProgramStatus
    fault: Fault | None = None
    seed: int | None = None
    players: int | None = None
    transcript: str = ""
    evidence: dict[str, bool | None] = field(default_factory=lambda: dict.fromkeys(EVIDENCE))
    concept: Concept | None = None
    file: str | None = None
    detail: str | None = None
    games: int = 0
    history: History | None = None
    answers: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    lowest_concept: Concept | None = None
    highest_concept: Concept | None = None
    final_concept: Concept | None = None
    lowest_final_concept: Concept | None = None
    highest_final_concept: Concept | None = None
    screens: list[Screen] = field(default_factory=list)
    quote: list[str] = field(default_factory=list)
