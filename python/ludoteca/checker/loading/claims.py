"""Which file's definition counts, when several of a student's files have one."""

import re
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import NamedTuple

from ludoteca.checker.loading.source import Source
from ludoteca.checker.work import Wanted, spellings
from ludoteca.text import folded

_TEST_OR_DRAFT = re.compile(r"(?<![a-z])(test(e|es|s|er|ando)?|spec|rascunho|draft)(?![a-z])")
# As sites and browsers name a later upload: hog-1, hog (2), hog_v3, hog_2024-03-03-17-00-00.
_ATTEMPT = re.compile(r"(-\d+| ?\(\d+\)|[ _-]v\d+|\d{4}(?:[-_ t.]?\d\d){2,5})(?!\d)")


class _Import(NamedTuple):
    """One of the student's files, and the `name` that is taken from it, or "*" for any."""

    source: Source
    name: str


class _Likelihood(NamedTuple):
    """The signs that a file is the student's main program, strongest first."""

    is_not_a_test: bool
    asks_for_input: bool
    exercises_called: int


class Claims:
    """Ranks a student's files for each wanted name.

    The definition in the assignment's own file comes first, then the one that their main program
    uses, then that of their latest attempt, and then one in a file that is not named as a test or
    a draft. A stub comes last. `own_files` are names such as "hog.py".
    """

    def __init__(
        self, sources: Sequence[Source], wanted: Wanted, own_files: Collection[str] = ()
    ) -> None:
        self.sources, self.wanted = sources, wanted
        self._withdrawn: set[tuple[Source, str]] = set()
        self._calls = {source: _exercises_called(source, wanted) for source in sources}
        self._imports = {source: self._find_imports(source) for source in sources}
        self._outdated = _outdated(sources)
        self._own = [
            source
            for source in sources
            if source not in self._outdated and _is_named(source, own_files)
        ]
        imported = {
            taken.source
            for source in sources
            if not _is_test_or_draft(source)
            for taken in self._imports[source]
        }
        self._programs = [source for source in sources if source not in imported | self._outdated]

    def holders(self, name: str) -> list[Source]:
        """Return the files that define the name, or an alias of it."""
        return [source for source in self.sources if self._defines(source, name)]

    def withdraw(self, name: str, source: Source) -> None:
        """Record that the file, once it was run, turned out not to define the name."""
        self._withdrawn.add((source, name))

    def strongest(self, name: str) -> list[Source]:
        """Return the files with the best claim to the name. There are several if they tie."""
        return next(iter(self.ranked(name)), [])

    def ranked(self, name: str) -> list[list[Source]]:
        """Return the files that define the name, best claim first. Those that tie are together."""
        # For each file, how likely the likeliest program that uses its definition is.
        used_by: dict[Source | None, tuple[int, ...]] = {}
        for program in self._programs:
            provider = self._provider(program, name, set())
            if provider is not program or self._is_whole_program(program, name):
                used_by[provider] = max(used_by.get(provider, ()), self._likelihood(program))
        used_by_own = {self._provider(source, name, set()) for source in self._own}
        claims = {
            source: (
                not self._has_only_a_stub(source, name),
                source in used_by_own,
                used_by.get(source, ()),
                source not in self._outdated,
                not _is_test_or_draft(source),
            )
            for source in self.holders(name)
        }
        return [
            [source for source in claims if claims[source] == claim]
            for claim in sorted(set(claims.values()), reverse=True)
        ]

    def programs(self) -> list[Source]:
        """Return the files that may be the main program, likeliest first."""
        likely = [program for program in self._programs if self._uses_several_exercises(program)]
        return sorted(
            likely,
            key=lambda program: (self._likelihood(program), len(program.outline.calls)),
            reverse=True,
        )

    def _uses_several_exercises(self, program: Source) -> bool:
        files = self._with_its_imports(program)
        if any(self._calls[source] > 1 for source in files):
            return True
        return program.asks_for_input and self._exercises_defined(files) > 1

    def _exercises_defined(self, files: Sequence[Source]) -> int:
        return sum(any(self._defines(source, name) for source in files) for name in self.wanted)

    def _defines(self, source: Source, name: str) -> bool:
        if (source, name) in self._withdrawn:
            return False
        wants_a_class = name[0].isupper()
        for spelling in spellings(name, self.wanted[name], source.outline.functions):
            # A test's fixture `game` is no rival of the class `Game`.
            is_class = spelling in source.outline.classes
            if folded(spelling) == folded(name) or is_class == wants_a_class:
                return True
        return name in source.outline.function_variables

    def _has_only_a_stub(self, source: Source, name: str) -> bool:
        defined = spellings(name, self.wanted[name], source.outline.functions)
        return bool(defined) and source.outline.stubs.issuperset(defined)

    def _find_imports(self, source: Source) -> list[_Import]:
        found = []
        for dotted_name in source.imported:
            parts = dotted_name.split(".")
            # "a.b" is either the module b in the package a, or the name b in the module a.
            for module, name in [(parts, "*"), (parts[:-1], parts[-1])]:
                if other := self._find_module(module, source):
                    found.append(_Import(other, name))
        return found

    def _find_module(self, module: list[str], importer: Source) -> Source | None:
        """Return the student's file that is this module, preferring one beside the importer."""
        files = [
            source
            for source in self.sources
            if source is not importer and _is_module(source, module)
        ]
        beside = [source for source in files if source.path.parent == importer.path.parent]
        return next(iter(beside or files), None)

    def _provider(self, source: Source, name: str, seen: set[Source]) -> Source | None:
        """Return the file whose definition of the name this file would use."""
        if self._defines(source, name):
            return source
        seen.add(source)
        imports = self._imports[source]
        # A later import hides an earlier one.
        direct = [
            taken
            for taken in reversed(imports)
            if taken.name == "*" or spellings(name, self.wanted[name], [taken.name])
        ]
        # Failing that, the name may be used by some other function that was imported.
        for taken in [*direct, *imports]:
            if taken.source not in seen and (provider := self._provider(taken.source, name, seen)):
                return provider
        return None

    def _is_whole_program(self, source: Source, name: str) -> bool:
        """Return whether it is more than a draft that tries some of the functions out.

        It is not, if a rival for this name has more of the assignment than it has or imports.
        """
        if source.written_files:
            return True
        is_a_game = source.asks_for_input and self._calls[source] > 1
        if not is_a_game or _is_test_or_draft(source):
            return False
        its_share = self._exercises_defined(self._with_its_imports(source))
        rivals = [rival for rival in self.holders(name) if rival not in self._outdated]
        return all(self._exercises_defined([rival]) <= its_share for rival in rivals)

    def _likelihood(self, program: Source) -> _Likelihood:
        files = self._with_its_imports(program)
        return _Likelihood(
            is_not_a_test=not _is_test_or_draft(program),
            asks_for_input=any(source.asks_for_input for source in files),
            exercises_called=max(self._calls[source] for source in files),
        )

    def _with_its_imports(self, source: Source) -> list[Source]:
        return [source, *(taken.source for taken in self._imports[source])]


def _exercises_called(source: Source, wanted: Wanted) -> int:
    calls = {folded(call) for call in source.outline.calls}
    return sum(
        any(folded(spelling) in calls for spelling in (name, *aliases))
        for name, aliases in wanted.items()
    )


def _outdated(sources: Sequence[Source]) -> set[Source]:
    """Return the files of which there is a later attempt."""
    attempts = {source: _attempt(source.path) for source in sources}
    latest: dict[str, list[int]] = {}
    for name, numbers in attempts.values():
        latest[name] = max(latest.get(name, []), numbers)
    return {source for source, (name, numbers) in attempts.items() if numbers < latest[name]}


def _attempt(path: Path) -> tuple[str, list[int]]:
    """Return a path without the counter or time of its upload, and those as numbers that sort."""
    name = folded(path.with_suffix("").as_posix())
    digits = re.findall(r"\d+", " ".join(_ATTEMPT.findall(name)))
    return _ATTEMPT.sub("", name).rstrip("_- "), [int(number) for number in digits]


def _is_named(source: Source, names: Collection[str]) -> bool:
    """Return whether it is an attempt at one of these files, as a script or as a notebook."""
    path, _ = _attempt(source.path)
    return any(Path(path).name == folded(Path(name).stem) for name in names)


def _is_test_or_draft(source: Source) -> bool:
    return _TEST_OR_DRAFT.search(folded(source.path.stem)) is not None


def _is_module(source: Source, module: list[str]) -> bool:
    parts = source.path.with_suffix("").parts
    if parts[-1] == "__init__":
        parts = parts[:-1]
    return source.path.suffix == ".py" and bool(module) and list(parts[-len(module) :]) == module
