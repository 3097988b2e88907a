"""Finding the wanted names in a file or a student's folder."""

import sys
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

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
) -> Work:
    """Runs only the files whose definitions may count. It changes this process for good."""
    root, files = path if path.is_dir() else path.parent, list(files_in(path))
    sources = [it for source in _read(files, path, wanted) for it in (source, *source.written)]
    importer = Importer(root, sources, modules, guard, words, seconds)
    sys.path.append(str(root))
    own = [it for it in sources if it.path.stem not in modules or it.path == path]
    claims = Claims(own, wanted)
    work = Work(names={name for source in own for name in source.functions})
    broken = {source: error for source in sources if (error := _fault(source, importer))}
    for name, aliases in wanted.items():
        if holders := claims.holders(name):
            work.files[name] = [importer.label(source.path) for source in holders]
        # A lone file may take its functions from the files beside it.
        strongest = claims.strongest(name) or [it for it in own if it.path == path]
        work.definitions[name] = [
            written
            for source in strongest
            if source not in broken
            for written in _definitions(source, name, aliases, importer)
        ]
        if not work.definitions[name]:
            errors = (broken[it].message(words.lang) for it in strongest if it in broken)
            work.error = work.error or next(errors, None)
    _share(work, importer)
    work.notes = [*_unread(files, sources, broken, importer), *importer.notes]
    work.notes = [note for note in dict.fromkeys(work.notes) if note != work.error]
    return work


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
