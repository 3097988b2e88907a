"""What a file or a folder is for, as far as we can tell without running it."""

import os
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from ludoteca.checker.loading.source import SAVED_AGAIN, Source, files_in, is_code
from ludoteca.checker.work import Wanted, spellings
from ludoteca.errors import OptionError

# Parts of a project have these names, and students do not.
_PROJECT_PARTS = {"src", "test", "tests", "teste", "testes", "main.py", "setup.py", "conftest.py"}


@dataclass(frozen=True)
class Homework:
    """What the students were asked for."""

    wanted: Wanted
    modules: Collection[str] = ()
    """The modules that the course hands out."""
    own_files: Collection[str] = ()
    """The names of the files that students are asked to write."""
    choices: Sequence[Collection[str]] = ()
    """The exercises of each game, if students may have chosen different games."""

    def helpers_among(self, entries: list[Path], *, is_download: bool) -> set[Path]:
        """Return the entries that are modules for the students to import.

        The course hands such a module out, or a file beside it imports it and it has no exercise.
        """
        importers = {} if is_download else _importers(entries)
        importers.setdefault("__init__", [])
        helpers = set()
        for entry in entries:
            is_handed_out = entry.stem in self.modules and entry.suffix == ".py"
            is_imported = entry.stem in importers
            if is_handed_out or (is_imported and self._only_helps(entry, importers[entry.stem])):
                helpers.add(entry)
        return helpers

    def refuse_mixed_modules(self, entries: list[Path], *, may_share: bool) -> None:
        """Raise OptionError if a loose file would import a module that may be a classmate's.

        That is so when students gave their files the same names, and these were saved in one
        folder. If they `may_share` a module, only one that is there twice is refused.
        """
        by_stem = {entry.stem: entry for entry in entries}
        saved_again = {
            entry: match["stem"]
            for entry in entries
            if (match := SAVED_AGAIN.fullmatch(entry.stem)) and match["stem"] in by_stem
        }
        if not saved_again:
            return
        for name, importers in _importers(entries).items():
            if name not in by_stem or name in self.modules:
                continue
            module = by_stem[name]
            copies = [file for file, stem in saved_again.items() if stem == name]
            others = [file for file in importers if file != module and file not in copies]
            if copies and others:
                raise OptionError(
                    "module_is_there_twice",
                    file=others[0].name,
                    first=module.name,
                    second=copies[0].name,
                )
            for file in others:
                if file in saved_again and not may_share:
                    raise OptionError("whose_module", file=file.name, module=module.name)

    def answer_same_exercise(self, entries: Iterable[Path], *, at_least: int) -> bool:
        """Return whether so many of the entries answer one same exercise, as classmates do."""
        answers: Counter[str] = Counter()
        for entry in entries:
            answers.update(self._exercises_in(_names_defined([entry])))
            if max(answers.values(), default=0) >= at_least:
                return True
        return False

    def is_work_with_its_tests(self, entries: list[Path]) -> bool:
        """Return whether these are only a file, its tests and any files that import it.

        `ludoteca start` writes such a folder, and no class looks like it.
        """
        names = {entry.name for entry in entries}
        for file in entries:
            if f"test_{file.name}" in names:
                project = {file, file.with_name(f"test_{file.name}")}
                project.update(_importers(entries).get(file.stem, []))
                is_all = project == set(entries)
                return is_all and not self.answer_same_exercise(entries, at_least=2)
        return False

    def may_be_one_project(self, entries: list[Path]) -> bool:
        """Return whether these files and folders look like the parts of one student's work."""
        if len(entries) < 2:
            return False
        has_part = any(
            entry.name.lower() in (*_PROJECT_PARTS, *self.own_files) for entry in entries
        )
        names = {entry.name for entry in entries}
        has_its_tests = any(f"test_{name}" in names for name in names)
        if has_part or has_its_tests or is_one_clone(entries[0].parent):
            # A project may keep an old copy of a file, and a class may have one such name in it.
            return not self.answer_same_exercise(entries, at_least=max(3, len(entries) // 2 + 1))
        if self.answer_same_exercise(entries, at_least=2):
            return False
        importers = _importers(entries)
        for entry in entries:
            for importer in set(importers.get(entry.stem, [])) - {entry}:
                # A part of a project finds its neighbours without changing the search path.
                if "sys.path" not in Source.read(importer).text:
                    return True
        # One student may well keep each exercise in a file of its own.
        answered = [self._exercises_in(_names_defined([entry])) for entry in entries]
        return any(
            sum(not exercises.isdisjoint(choice) for exercises in answered) > 1
            for choice in self.choices or [self.wanted]
        )

    def _only_helps(self, module: Path, importers: list[Path]) -> bool:
        """Return whether an imported module has no exercise of its own.

        An alias such as `total` is weak evidence. It does not count if the files that import the
        module are about other exercises.
        """
        defined = _names_defined([module])
        if any(spellings(name, (), defined) for name in self.wanted):
            return False
        maybe, theirs = self._exercises_in(defined), self._exercises_in(_names_defined(importers))
        return not maybe or (bool(theirs) and maybe.isdisjoint(theirs))

    def _exercises_in(self, defined: set[str]) -> set[str]:
        return {name for name, aliases in self.wanted.items() if spellings(name, aliases, defined)}


def is_one_clone(folder: Path) -> bool:
    """Return whether the folder is a git repository, and does not gather other repositories."""
    return os.path.isdir(folder / ".git") and not any(folder.glob("*/.git"))  # noqa: PTH112


def _importers(entries: list[Path]) -> dict[str, list[Path]]:
    """Return the files among the entries that import each module."""
    importers = defaultdict(list)
    for entry in entries:
        with suppress(OSError):
            if is_code(entry):
                for name in Source.read(entry).imported:
                    importers[name.split(".")[0]].append(entry)
    return importers


def _names_defined(entries: list[Path]) -> set[str]:
    names: set[str] = set()
    for entry in entries:
        with suppress(OSError):
            for file in filter(is_code, files_in(entry)):
                names |= Source.read(file).defined
    return names
