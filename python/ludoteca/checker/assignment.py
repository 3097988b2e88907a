"""What an assignment is: its exercises, and the modules that its course hands out."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from pathlib import Path
from typing import Any

from ludoteca.checker.answers import Phrase
from ludoteca.checker.exercise import Exercise, Function
from ludoteca.checker.guard import Stopped, current_guard
from ludoteca.checker.report import Report
from ludoteca.checker.work import Definition
from ludoteca.errors import OptionError
from ludoteca.words import Words


@dataclass(frozen=True)
class Assignment:
    """Exercises that are checked together. `assignment[name]` gives one of them.

    Every exercise is due, except those named in `optional`. Work is `ok` without those, although
    their points still count toward the total. Of the exercises named in `alternatives`, it is
    enough that one passes. `modules` gives the contents of each module that the course hands out,
    for work that comes without it.

    >>> Assignment("Week 3", [Assignment.named("dominoes")["soma_pecas"]]).names
    ['soma_pecas']
    """

    name: str
    exercises: Sequence[Exercise]
    _: KW_ONLY
    optional: frozenset[str] = frozenset()
    alternatives: frozenset[str] = frozenset()
    modules: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    own_files: tuple[str, ...] = ()
    """The files that students are asked to write, whose definitions count before any others."""
    remark: Phrase | None = None
    """A note for the report, such as which term's rules were used."""
    problem: Phrase | None = None
    """The report's error, if the work cannot be judged in full."""
    forms_taken: Phrase | None = None
    """A note for a report in which no exercise was found."""
    keywords: tuple[str, ...] = ()
    """If no assignment is named, an alias counts only if it or its file's name has one of these."""
    judge_program: Callable[..., Report] | None = None
    """Plays the student's whole program, and adds the verdict to the report on their functions."""
    judge_command: Callable[[str, Words, bool], Report] | None = None
    """Judges a program in any language, given its command and whether to be strict."""
    file: Path | None = None
    """The teacher's file that it came from, which each worker runs again."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "exercises", list(self.exercises))
        if not all(isinstance(exercise, Exercise) for exercise in self.exercises):
            raise TypeError("expected a name, and then a list of Exercises")
        functions, names = [exercise.name for exercise in self.exercises], self.names
        for exercise in self.exercises:
            lacks_part = functions.count(exercise.name) > 1 and not exercise.part
            if lacks_part or names.count(exercise.result_name) > 1:
                raise OptionError("repeated_exercise", name=exercise.result_name)

    @staticmethod
    def named(name: str | None) -> "Assignment":
        """Return a built-in assignment. None gives one that judges whatever has been begun."""
        # They are written with this class, and load on first use.
        from ludoteca.checker.built_in import ANY, BUILT_IN

        if name is not None and name not in list(BUILT_IN):
            choices = tuple(BUILT_IN)
            raise OptionError("unknown_option", option="assignment", value=name, choices=choices)
        return ANY if name is None else BUILT_IN[name]

    @property
    def names(self) -> list[str]:
        """The exercises' names, each with its part if it has one."""
        return [exercise.result_name for exercise in self.exercises]

    @property
    def wanted(self) -> dict[str, tuple[str, ...]]:
        """Each name to look for, with its aliases. A subclass adds those that `fitted` needs."""
        wanted: dict[str, tuple[str, ...]] = {}
        for exercise in self.exercises:
            wanted[exercise.name] = (*wanted.get(exercise.name, ()), *exercise.aliases)
        return wanted

    def recognises(self, name: str, definition: Definition) -> bool:
        """Return whether a function with a doubtful name can be judged as the exercise `name`."""
        if name not in self.names:
            return True
        label = f"recognise {name} {definition.name} {definition.file}"
        # Even a look at a student's object may run their code, which may hang or crash.
        try:
            return current_guard().run(label, lambda: self[name].recognises(definition.function))
        except (SystemExit, Stopped):
            return False

    def __getitem__(self, name: str) -> Exercise:
        if name not in self.names:
            raise OptionError("unknown_option", option="exercise", value=name, choices=self.names)
        return self.exercises[self.names.index(name)]

    def fitted(self, found: Mapping[str, Function]) -> "Assignment":
        """Return what is asked of work that has these functions.

        A subclass may use this to choose among the editions of a course.
        """
        return self
