"""What a student handed in: first as files, and then as the functions that were found in them."""

import pickle
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

from ludoteca.checker.answers import has_shape, rebuilt
from ludoteca.checker.runner import Runner
from ludoteca.text import folded
from ludoteca_runner.answers import shortened
from ludoteca_runner.guard import CALL_SECONDS
from ludoteca_runner.runner import Address, Calls

# Each name to look for, with its aliases.
Wanted: TypeAlias = Mapping[str, tuple[str, ...]]

_DESCRIBE = "from ludoteca_runner.inspecting import describe as probe"
_SIGNATURE_OF = "from ludoteca_runner.signatures import signature_of as probe"
_MEMBER = {
    "name": str,
    "is_method": bool,
    "is_static": bool,
    "runs_code": bool,
    "is_constant": bool,
    "takes": [int],
}
_DESCRIPTION = {
    "own_name": str,
    "keeps_own_name": bool,
    "module": str,
    "is_ours": bool,
    "is_class": bool,
}
_SIGNATURE = {
    "parameters": [str],
    "takes": [int],
    "ignores_arguments": bool,
    "members": [_MEMBER],
    "attributes": [str],
}


class StudentFiles(NamedTuple):
    """The file or folder that was `handed_in`, and the files of the folder `root` that it gets."""

    handed_in: Path
    root: Path
    copied: frozenset[Path]
    handed_out: frozenset[Path]
    """The places of the teacher's files in the copy."""
    of_others: frozenset[Path]
    """The real paths of classmates' work and of the teacher's private files."""

    def label(self, path: Path) -> str:
        """Return a file's name within the submission."""
        return path.relative_to(self.root).as_posix()


class Member(NamedTuple):
    """A member of a student's class. It `takes` these numbers of arguments after `self`."""

    name: str
    is_method: bool
    is_static: bool
    runs_code: bool
    """Whether it is a method or a property, and not only a variable."""
    is_constant: bool
    """Whether its code reads nothing, as `return 0` does."""
    takes: list[int]


class Description(NamedTuple):
    """What the runner says of a function or a class. It may be false, so it never earns a point."""

    own_name: str = ""
    keeps_own_name: bool = False
    """Whether its own file still knows it by the name that it was defined with."""
    module: str = ""
    is_ours: bool = False
    is_class: bool = False


class Signature(NamedTuple):
    """How the runner says that a function or a class can be called."""

    parameters: Sequence[str] = ()
    takes: Sequence[int] = ()
    """Each number of arguments with which it can be called."""
    ignores_arguments: bool = False
    """Whether it is a function that never uses what it is given."""
    members: Mapping[str, Member] = {}
    attributes: Sequence[str] = ()
    """The names that a class's __init__ uses."""


@dataclass(frozen=True)
class Definition:
    """A student's function or class, which is at an `address` in the `runner`."""

    runner: Runner
    address: Address
    name: str
    """The name that the student gave it."""
    file: str | None
    facts: Description
    """For a method, these are about its class."""
    is_renamed: bool = False
    """Whether `--name` gave it, so that it is surely meant."""

    @classmethod
    def found(cls, runner: Runner, address: Address, file: str | None) -> "Definition":
        """Return the definition at this address, after asking the runner to describe it."""
        definition = cls(runner, address, address.name, file, Description())
        facts = definition.ask(_DESCRIBE)
        if not has_shape(facts, _DESCRIPTION):
            return definition
        facts["own_name"] = shortened(facts["own_name"])
        return replace(definition, facts=Description(**facts))

    @cached_property
    def signature(self) -> Signature:
        """How it can be called. For a method, this is about its class."""
        facts = replace(self, address=self.address._replace(member=None)).ask(_SIGNATURE_OF)
        if not has_shape(facts, _SIGNATURE):
            return Signature()
        facts["members"] = {member["name"]: Member(**member) for member in facts["members"]}
        return Signature(**facts)

    @cached_property
    def called_as(self) -> str:
        """The name by which the student would call it, even if it was given to us under another."""
        is_own = self.facts.keeps_own_name and not self.address.member
        return self.facts.own_name if is_own else self.name

    def run(self, calls: Calls, cases: Sequence[bytes]) -> Iterator[list[Any]]:
        """Yield its packed answers to the cases, in order, some at a time."""
        return self.runner.run(self.address, calls, cases)

    def ask(self, probe: str, *arguments: Any, afresh: bool = False) -> Any:
        """Return what the probe gives for this function and these arguments."""
        [[answer]] = self.run(Calls(probe, CALL_SECONDS, {}, afresh), [pickle.dumps(arguments)])
        return rebuilt(answer)


@dataclass
class Work:
    """The functions that were found in a student's work."""

    definitions: dict[str, list[Definition]] = field(default_factory=dict)
    """For each wanted name, the definitions to judge. There are several if their files tie."""
    further: Callable[[str], Iterator[list[Definition]]] = lambda name: iter([])
    """Yields the definitions of a name that have weaker and weaker claims. It runs their files."""
    broken_rivals: set[str] = field(default_factory=set)
    """The names to which a file with a syntax error has as good a claim as their definitions."""
    files: dict[str, list[str]] = field(default_factory=dict)
    """For each wanted name, every file that defines it."""
    names: set[str] = field(default_factory=set)
    """The names of all the student's functions and classes."""
    has_code: bool = False
    """Whether any file calls or returns something, as all but an empty one does."""
    notes: list[str] = field(default_factory=list)
    error: str | None = None
    why_no_code: str | None = None
    """What was handed in instead of Python, to be said if no exercise is found."""


def spellings(name: str, aliases: tuple[str, ...], among: Iterable[str]) -> list[str]:
    """Return the names `among` the student's that stand for `name`, the closest first.

    If the name itself is there, it is the only one. Accents and letter case do not matter.
    """
    candidates = list(among)
    if name in candidates:
        return [name]
    accepted = [folded(spelling) for spelling in (name, *aliases)]
    found = [candidate for candidate in candidates if folded(candidate) in accepted]
    return sorted(found, key=lambda spelling: (accepted.index(folded(spelling)), spelling))
