"""An assignment with all that the judge needs. The built-in ones are written with this class."""

import os
import tempfile
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, fields
from functools import cached_property
from pathlib import Path

from ludoteca.checker.answers import Phrase
from ludoteca.checker.assignment import Assignment
from ludoteca.checker.examples import Examples
from ludoteca.checker.exercise import Exercise
from ludoteca.checker.judging.examples import JudgedExamples
from ludoteca.checker.judging.exercise import JudgedExercise, NeverAnswered
from ludoteca.checker.judging.teachers_exercise import TeachersExercise
from ludoteca.checker.report import Report, Result
from ludoteca.checker.sandbox.transport import Access
from ludoteca.checker.work import Definition
from ludoteca.words import Words


@dataclass(frozen=True, kw_only=True)
class JudgedAssignment(Assignment):
    """An Assignment whose exercises are all JudgedExercises."""

    remark: Phrase | None = None
    """A note for the report, such as which term's rules were used."""
    problem: Phrase | None = None
    """Why the work cannot be judged in full, so that it gets no mark."""
    has_free_form: bool = False
    """Whether the student chooses the names. Code in which we find none may then be right."""
    forms_taken: Phrase | None = None
    """A note for a report in which no exercise was found."""
    keywords: tuple[str, ...] = ()
    """If no assignment is named, an alias counts only if it or its file's name has one of these."""
    judge_program: Callable[..., Report] | None = None
    """Plays the student's whole program, and adds the verdict to the report on their functions."""
    judge_command: Callable[[str, Words, bool, bool], Report] | None = None
    """Judges a program in any language, given its command, and `--strict` and `--rolls`."""
    split_into_steps: Callable[[Result, Words], dict[str, Result]] | None = None
    """Turns the result of a function whose cases go in steps into a result for each step."""
    file: Path | None = None
    """The teacher's file that it came from."""
    private_files: tuple[Path, ...] = ()
    """That file, and the modules beside it that hold solutions."""
    handed_out: Mapping[Path, bytes] = field(default_factory=dict)
    """The content of each of its `files`, by its place in a student's copy."""

    def __post_init__(self) -> None:
        super().__post_init__()
        object.__setattr__(self, "exercises", [_judged(exercise) for exercise in self.exercises])

    @classmethod
    def of(cls, assignment: Assignment) -> "JudgedAssignment":
        """Return a teacher's assignment as the judge needs it."""
        if isinstance(assignment, JudgedAssignment):
            return assignment
        return cls(**{each.name: getattr(assignment, each.name) for each in fields(Assignment)})

    @property
    def judged(self) -> Sequence[JudgedExercise]:
        """The exercises, with their true type."""
        return [_judged(exercise) for exercise in self.exercises]

    def __getitem__(self, name: str) -> JudgedExercise:
        return _judged(super().__getitem__(name))

    @property
    def wanted(self) -> dict[str, tuple[str, ...]]:
        """Each name to look for, with its aliases. A subclass adds those that `fitted` needs."""
        wanted: dict[str, tuple[str, ...]] = {}
        for exercise in self.exercises:
            wanted[exercise.name] = (*wanted.get(exercise.name, ()), *exercise.aliases)
        return wanted

    def recognises(self, name: str, definition: Definition) -> bool:
        """Return whether a function with a doubtful name can be judged as the exercise `name`."""
        with suppress(NeverAnswered):
            return name not in self.names or self[name].recognises(definition)
        return False

    def fitted(self, found: Mapping[str, Definition]) -> "JudgedAssignment":
        """Return what is asked of work that has these functions.

        A subclass may use this to choose among the editions of a course.
        """
        return self

    def access(self, *, has_engines: bool, hidden: bool = False) -> Access:
        """Return what a runner needs for the exercises that are hidden, or for the others."""
        return Access(has_engines, is_secret=hidden, files=self._files_named[hidden])

    @cached_property
    def _files_named(self) -> dict[bool, frozenset[str]]:
        """The files whose full paths are in the teacher's cases, by whether those are hidden."""
        files: dict[bool, set[str]] = {False: set(), True: set()}
        for exercise in self.judged:
            if not isinstance(exercise, TeachersExercise):
                continue
            for case in exercise.answer_key:
                texts = {str(each) for each in case.arguments if isinstance(each, str | Path)}
                files[exercise.hidden].update(filter(self._may_be_read, texts))
        return {False: frozenset(files[False]), True: frozenset(files[False] | files[True])}

    def _may_be_read(self, text: str) -> bool:
        """A case such as "/home" may be only a text, so a folder must be one made for the case."""
        if not os.path.isabs(text) or not os.path.exists(text):  # noqa: PTH110, PTH117
            return False
        path, made_in = Path(text).resolve(), [Path(tempfile.gettempdir())]
        made_in += [self.file.parent] if self.file else []
        return path.is_file() or any(folder.resolve() in path.parents for folder in made_in)


def _judged(exercise: Exercise) -> JudgedExercise:
    if isinstance(exercise, JudgedExercise):
        return exercise
    shared = {each.name: getattr(exercise, each.name) for each in fields(Exercise)}
    if isinstance(exercise, Examples):
        return JudgedExamples(**shared, original=exercise)
    return TeachersExercise(**shared, original=exercise)
