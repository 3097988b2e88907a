"""What an assignment is: its exercises, and what its course hands out."""

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from os import PathLike, fspath

from ludoteca.checker.exercise import Exercise
from ludoteca.errors import OptionError


@dataclass(frozen=True)
class Assignment:
    """Exercises that are checked together. `assignment[name]` gives one of them.

    Every exercise is due, except those named in `optional`. Work is `ok` without those, although
    their points still count toward the total. Of the exercises named in `alternatives`, it is
    enough that one passes. `modules` gives the code, as text, of each module that the course hands
    out, for work that comes without it.

    >>> Assignment("Week 3", [Assignment.named("dominoes")["soma_pecas"]]).names
    ['soma_pecas']
    """

    name: str
    exercises: Sequence[Exercise]
    _: KW_ONLY
    optional: frozenset[str] = frozenset()
    alternatives: frozenset[str] = frozenset()
    modules: Mapping[str, str] = field(default_factory=dict)
    own_files: tuple[str, ...] = ()
    """The files that students are asked to write, whose definitions count before any others."""
    files: Sequence[str] = ()
    """The files and folders beside your own file that each student's copy gets.

    They replace any of the student's that have the same names.
    """

    def __post_init__(self) -> None:
        object.__setattr__(self, "exercises", list(self.exercises))
        if not all(isinstance(exercise, Exercise) for exercise in self.exercises):
            raise TypeError("expected a name, and then a list of Exercises")
        is_a_dict = isinstance(self.modules, Mapping)
        if not is_a_dict or not all(isinstance(code, str) for code in self.modules.values()):
            raise TypeError("expected the code of each of the modules, as text")
        for option in ("optional", "alternatives", "own_files", "files"):
            # One name by itself would be read as a list of letters.
            if isinstance(getattr(self, option), str | PathLike):
                raise TypeError(f"expected a list of names as the {option}")
        object.__setattr__(self, "optional", frozenset(self.optional))
        object.__setattr__(self, "alternatives", frozenset(self.alternatives))
        object.__setattr__(self, "files", [fspath(name) for name in self.files])
        functions, names = [exercise.name for exercise in self.exercises], self.names
        for exercise in self.exercises:
            lacks_part = functions.count(exercise.name) > 1 and not exercise.part
            if lacks_part or names.count(exercise.result_name) > 1:
                raise OptionError("repeated_exercise", name=exercise.result_name)

    @staticmethod
    def named(name: str | None) -> "Assignment":
        """Return a built-in assignment. None gives one that judges whatever has been begun."""
        # They are written with this class, and load on first use.
        from ludoteca.checker.built_in import built_in

        return built_in(name)

    @property
    def names(self) -> list[str]:
        """The exercises' names, each with its part if it has one."""
        return [exercise.result_name for exercise in self.exercises]

    def __getitem__(self, name: str) -> Exercise:
        if name not in self.names:
            raise OptionError("unknown_option", option="exercise", value=name, choices=self.names)
        return self.exercises[self.names.index(name)]
