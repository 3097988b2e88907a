"""Finding the wanted functions in a student's file or folder."""

import sys
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ludoteca.checker.guard import CALL_SECONDS, Guard
from ludoteca.checker.loading.claims import Claims
from ludoteca.checker.loading.forgiving import ForgivingRunner
from ludoteca.checker.loading.importer import Importer
from ludoteca.checker.loading.source import Source, files_in, is_code, is_notebook
from ludoteca.checker.loading.stand_ins import PLACEHOLDER
from ludoteca.checker.work import Definition, StudentFiles, Wanted, Work, spellings
from ludoteca.errors import NotationError
from ludoteca.words import Words

# A script may be saved with no extension, or as text.
_MAYBE_PYTHON = ("", ".txt")
# Nobody expects us to read these, so leaving them out needs no note.
_NOT_PROGRAMS = (
    *_MAYBE_PYTHON,
    *[".md", ".rst", ".json", ".csv", ".toml", ".yml", ".yaml", ".cfg", ".ini", ".lock", ".log"],
    *[".png", ".jpg", ".jpeg", ".gif", ".svg", ".ico", ".mp3", ".wav", ".pyc", ".ok"],
)
_MOST_FILES_NAMED = 10


def load_work(
    files: StudentFiles,
    wanted: Wanted,
    course_modules: Mapping[str, Mapping[str, Any]],
    guard: Guard,
    words: Words,
    *,
    own_files: Collection[str] = (),
    seconds: float = CALL_SECONDS,
    recognises: Callable[[str, Definition], bool] = lambda name, definition: True,
) -> Work:
    """Run the files whose definitions may count, and return the wanted functions.

    Each top-level statement may take so many `seconds`. This changes the process for good, so call
    it only in a worker.
    """
    paths = list(files_in(files.path))
    sources = list(_read_sources(paths, files.path, wanted))
    runner = ForgivingRunner(guard, words, seconds)
    importer = Importer(files, sources, course_modules, runner, words)
    # This is for importlib.import_module, which goes round our Importer.
    sys.path.append(str(files.root))
    students_own = [
        source
        for source in sources
        if source.path.stem not in course_modules or source.path == files.path
    ]
    search = _Search(
        Claims(students_own, wanted, own_files),
        importer,
        runner,
        broken=_broken_files(sources, importer, words),
        only_file=[source for source in students_own if source.path == files.path],
        recognises=recognises,
    )

    work = Work(names={name for source in students_own for name in source.outline.functions})
    for name in wanted:
        work.definitions[name] = search.definitions(name)
        if holders := search.claims.holders(name):
            work.files[name] = [importer.label(source.path) for source in holders]
    work.missing_modules = runner.missing_modules
    work.error = search.error(work)
    _share_between_files(work, importer)
    notes = [*search.broken.values(), *_notes_on_other_files(paths, sources, importer, words)]
    work.notes = [note for note in dict.fromkeys(notes + search.notes()) if note != work.error]
    return work


@dataclass
class _Search:
    """Runs the files with the best claim to a name, and then the next best if they lack it."""

    claims: Claims
    importer: Importer
    runner: ForgivingRunner
    broken: Mapping[Source, str]
    only_file: list[Source]
    """The work, if it is a single file. It may take its functions from the files beside it."""
    recognises: Callable[[str, Definition], bool]
    _notes_by_file: dict[Source, list[str]] = field(default_factory=dict)
    _unrelated: set[Source] = field(default_factory=set)
    _useful: set[Source] = field(default_factory=set)

    def definitions(self, name: str) -> list[Definition]:
        """Return the definitions that have the best claim to the name."""
        tried = set(self.broken)
        while sources := [source for source in self._strongest(name) if source not in tried]:
            tried.update(sources)
            found = [definition for source in sources for definition in self._look_in(source, name)]
            if found:
                return found
        return []

    def error(self, work: Work) -> str | None:
        """Return what is wrong with a broken file that should have given a missing function."""
        found_nothing = not any(work.definitions.values())
        for name, definitions in work.definitions.items():
            if definitions:
                continue
            for source in self._strongest(name):
                # An alias in a broken file may mean something else, so it counts only if nothing
                # else was found.
                if source in self.broken and (found_nothing or spellings(name, (), source.defined)):
                    return self.broken[source]
        return None

    def notes(self) -> list[str]:
        """Return the notes from running the files, except those that held no exercise."""
        unrelated = self._unrelated - self._useful
        left_out = [note for source in unrelated for note in self._notes_by_file[source]]
        return [note for note in self.runner.notes if note not in left_out]

    def _strongest(self, name: str) -> list[Source]:
        return self.claims.strongest(name) or self.only_file

    def _look_in(self, source: Source, name: str) -> list[Definition]:
        notes_before = len(self.runner.notes)
        found = list(_definitions(source, name, self.claims.wanted[name], self.importer))
        self._notes_by_file.setdefault(source, self.runner.notes[notes_before:])
        meant = [
            definition
            for definition in found
            if definition.name == name or self.recognises(name, definition)
        ]
        if meant or name in source.outline.functions:
            self._useful.add(source)
        else:
            self.claims.withdraw(name, source)
            if found:
                self._unrelated.add(source)
        return meant


def _read_sources(paths: list[Path], handed_in: Path, wanted: Wanted) -> Iterator[Source]:
    for path in paths:
        if is_code(path) or path == handed_in:
            source = Source.read(path)
            yield source
            yield from source.written_files
        elif path.suffix.lower() in _MAYBE_PYTHON:
            source = Source.read(path)
            if any(spellings(name, (), source.outline.functions) for name in wanted):
                yield source


def _broken_files(sources: list[Source], importer: Importer, words: Words) -> dict[Source, str]:
    """Return what is wrong with each file that cannot be read, or has a syntax error."""
    broken = {}
    for source in sources:
        if source.error:
            label, cause = importer.label(source.path), source.error.message(words.lang)
            broken[source] = words("unreadable", file=label, cause=cause)
        elif not is_notebook(source.path):
            try:
                importer.compile(source.path)
            except NotationError as error:
                broken[source] = error.message(words.lang)
    return broken


def _definitions(
    source: Source, name: str, aliases: tuple[str, ...], importer: Importer
) -> Iterator[Definition]:
    scope = vars(importer.import_file(source.path))
    functions = [
        key for key, value in scope.items() if callable(value) and value is not PLACEHOLDER
    ]
    module_files = {module.__name__: path for path, module in importer.modules.items()}
    for spelling in spellings(name, aliases, functions):
        file = module_files.get(getattr(scope[spelling], "__module__", ""), source.path)
        yield Definition(scope[spelling], spelling, importer.label(file))


def _share_between_files(work: Work, importer: Importer) -> None:
    """A course may ask for one function in each file, and let each use the others unimported."""
    for definitions in work.definitions.values():
        for definition in definitions:
            for module in importer.modules.values():
                vars(module).setdefault(definition.name, definition.function)


def _notes_on_other_files(
    paths: list[Path], sources: list[Source], importer: Importer, words: Words
) -> list[str]:
    """Return a note that names the files that may be programs, but are not Python."""
    read = {source.path for source in sources}
    others = [
        path for path in paths if path not in read and path.suffix.lower() not in _NOT_PROGRAMS
    ]
    if not others:
        return []
    names = [importer.label(path) for path in others[:_MOST_FILES_NAMED]]
    if len(others) > len(names):
        names.append(words("more_files", count=len(others) - len(names)))
    return [words("not_python", files=names, count=len(others))]
