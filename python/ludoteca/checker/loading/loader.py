"""Finding the wanted names in a file or a student's folder."""

import sys
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ludoteca.checker.exercise import Function
from ludoteca.checker.guard import CALL_SECONDS, Guard
from ludoteca.checker.loading.claims import Claims
from ludoteca.checker.loading.importer import Importer
from ludoteca.checker.loading.source import Source, files_in, is_code, is_notebook
from ludoteca.checker.loading.standins import NOTHING
from ludoteca.checker.loading.statements import compile_script
from ludoteca.checker.work import Definition, Wanted, Work, spellings
from ludoteca.errors import NotationError
from ludoteca.messages import Words

# A script may be saved with no extension, or as text.
_MAYBE_PYTHON = ("", ".txt")
_NO_WORK = (
    *_MAYBE_PYTHON,
    *[".md", ".rst", ".json", ".csv", ".toml", ".yml", ".yaml", ".cfg", ".ini", ".lock", ".log"],
    *[".png", ".jpg", ".jpeg", ".gif", ".svg", ".ico", ".mp3", ".wav", ".pyc", ".ok"],
)
_MOST_FILES_NAMED = 10


def load(
    path: Path,
    wanted: Wanted,
    modules: Mapping[str, Mapping[str, Any]],
    guard: Guard,
    words: Words,
    seconds: float = CALL_SECONDS,
    recognises: Callable[[str, Function], bool] = lambda name, function: True,
    hidden: Collection[Path] = (),
) -> Work:
    """Runs only the files whose definitions may count, and never the `hidden` ones. It changes this
    process for good."""
    root, files = (
        path if path.is_dir() else path.parent,
        [it for it in files_in(path) if it not in hidden],
    )
    sources = [it for source in _read(files, path, wanted) for it in (source, *source.written)]
    importer = Importer(root, sources, modules, guard, words, seconds, hidden)
    if not any(it.parent == root for it in hidden):
        sys.path.append(str(root))
    own = [it for it in sources if it.path.stem not in modules or it.path == path]
    claims = Claims(own, wanted)
    work = Work(names={name for source in own for name in source.functions})
    broken = {source: error for source in sources if (error := _fault(source, importer))}
    # A lone file may take its functions from the files beside it.
    lone = [it for it in own if it.path == path]
    search = _Search(claims, importer, broken, lone, recognises)
    for name in wanted:
        work.definitions[name] = search.definitions(name)
        if holders := claims.holders(name):
            work.files[name] = [importer.label(source.path) for source in holders]
    # What an alias means in a broken file cannot be known, so it fails no work that was found.
    is_empty = not any(work.definitions.values())
    errors = (
        broken[it].message(words.lang)
        for name in wanted
        for it in search.strongest(name)
        if it in broken and not work.definitions[name]
        if is_empty or spellings(name, (), it.defined)
    )
    work.error = next(errors, None)
    _share(work, importer)
    work.notes = [*_unread(files, sources, broken, importer), *search.notes()]
    work.notes = [note for note in dict.fromkeys(work.notes) if note != work.error]
    return work


@dataclass
class _Search:
    """Runs the files with the best claim to a name, and the next if they meant something else."""

    claims: Claims
    importer: Importer
    broken: Mapping[Source, NotationError]
    lone: list[Source]
    recognises: Callable[[str, Function], bool]
    _notes: dict[Source, list[str]] = field(default_factory=dict)
    _unrelated: set[Source] = field(default_factory=set)
    _useful: set[Source] = field(default_factory=set)

    def strongest(self, name: str) -> list[Source]:
        return self.claims.strongest(name) or self.lone

    def definitions(self, name: str) -> list[Definition]:
        tried = set(self.broken)
        while sources := [it for it in self.strongest(name) if it not in tried]:
            tried.update(sources)
            if found := [it for source in sources for it in self._meant(source, name)]:
                return found
        return []

    def notes(self) -> list[str]:
        """What happened in a file that was run only for a namesake is no news."""
        noise = [note for it in self._unrelated - self._useful for note in self._notes[it]]
        return [note for note in self.importer.notes if note not in noise]

    def _meant(self, source: Source, name: str) -> list[Definition]:
        before = len(self.importer.notes)
        found = list(_definitions(source, name, self.claims.wanted[name], self.importer))
        self._notes.setdefault(source, self.importer.notes[before:])
        meant = [it for it in found if it.name == name or self.recognises(name, it.function)]
        if meant or name in source.functions:
            self._useful.add(source)
        else:
            self.claims.withdraw(name, source)
            if found:
                self._unrelated.add(source)
        return meant


def _read(files: list[Path], target: Path, wanted: Wanted) -> Iterator[Source]:
    for file in files:
        if is_code(file) or file == target:
            yield Source.read(file)
        elif file.suffix.lower() in _MAYBE_PYTHON:
            source = Source.read(file)
            if any(spellings(name, (), source.functions) for name in wanted):
                yield source


def _fault(source: Source, importer: Importer) -> NotationError | None:
    label = importer.label(source.path)
    if source.error:
        return NotationError(
            "unreadable", file=label, cause=source.error.message(importer.words.lang)
        )
    try:
        if not is_notebook(source.path):
            compile_script(source.text, label)
    except NotationError as error:
        return error
    return None


def _definitions(
    source: Source, name: str, aliases: tuple[str, ...], importer: Importer
) -> Iterator[Definition]:
    scope = vars(importer.module(source.path))
    functions = [key for key, it in scope.items() if callable(it) and it is not NOTHING]
    files = {module.__name__: path for path, module in importer.modules.items()}
    for spelling in spellings(name, aliases, functions):
        file = files.get(getattr(scope[spelling], "__module__", ""), source.path)
        yield Definition(scope[spelling], spelling, importer.label(file))


def _share(work: Work, importer: Importer) -> None:
    """A course may take one function to a file, and let each use the others with no import."""
    for written in [it for rivals in work.definitions.values() for it in rivals]:
        for module in importer.modules.values():
            vars(module).setdefault(written.name, written.function)


def _unread(
    files: list[Path],
    sources: list[Source],
    broken: dict[Source, NotationError],
    importer: Importer,
) -> Iterator[str]:
    words, read = importer.words, {source.path for source in sources}
    yield from (error.message(words.lang) for error in broken.values())
    others = [it for it in files if it not in read and it.suffix.lower() not in _NO_WORK]
    if names := [importer.label(file) for file in others]:
        if (more := len(names) - _MOST_FILES_NAMED) > 0:
            names[_MOST_FILES_NAMED:] = [words("more_files", count=more)]
        yield words("not_python", files=names, count=len(others))
