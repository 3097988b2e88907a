"""Finding the wanted functions in a student's file or folder."""

from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from ludoteca.checker.display.names import first_names
from ludoteca.checker.loading.claims import Claims
from ludoteca.checker.loading.source import Source, files_in, is_code, is_notebook
from ludoteca.checker.runner import Runner
from ludoteca.checker.work import Definition, StudentFiles, Wanted, Work, spellings
from ludoteca.words import Words
from ludoteca_runner.guard import CALL_SECONDS
from ludoteca_runner.importer import Code
from ludoteca_runner.runner import Address

# A script may be saved with no extension, or as text.
_MAYBE_PYTHON = ("", ".txt")
# Nobody expects us to read these, so leaving them out needs no note.
_NOT_PROGRAMS = (
    *_MAYBE_PYTHON,
    *[".md", ".rst", ".json", ".csv", ".toml", ".yml", ".yaml", ".cfg", ".ini", ".lock", ".log"],
    *[".png", ".jpg", ".jpeg", ".gif", ".svg", ".ico", ".mp3", ".wav", ".pyc", ".ok"],
)


def live_work(runner: Runner, wanted: Wanted) -> Work:
    """Return the work that is among the runner's live objects."""
    names = runner.functions_in(None)
    work = Work(names=set(names))
    for name, aliases in wanted.items():
        work.definitions[name] = [
            Definition.found(runner, Address(None, spelling), file=None)
            for spelling in spellings(name, aliases, names)
        ]
    return work


def load_work(
    runner: Runner,
    files: StudentFiles,
    wanted: Wanted,
    course_modules: Mapping[str, str],
    words: Words,
    *,
    own_files: Collection[str] = (),
    seconds: float = CALL_SECONDS,
    recognises: Callable[[str, Definition], bool] = lambda name, definition: True,
) -> Work:
    """Have the runner run the files whose definitions may count, and return the wanted functions.

    Each top-level statement may take so many `seconds`.
    """
    sources = read_sources(files, wanted)
    give_files(runner, files, sources, words, course_modules, seconds)
    students_own = [
        source
        for source in sources
        if source.path.stem not in course_modules or source.path == files.handed_in
    ]
    search = _Search(
        Claims(students_own, wanted, own_files),
        runner,
        files,
        broken=_broken_files(sources, files, runner),
        only_file=[source for source in students_own if source.path == files.handed_in],
        recognises=recognises,
    )

    work = Work(
        further=search.further,
        names={name for source in students_own for name in source.outline.functions},
        has_code=any(source.outline.calls or "return" in source.text for source in students_own),
    )
    for name in wanted:
        work.definitions[name] = search.definitions(name)
        if holders := search.claims.holders(name):
            work.files[name] = [files.label(source.path) for source in holders]
        if search.has_a_broken_rival(name):
            work.broken_rivals.add(name)
    work.error = search.error(work)
    runner.share([each.address for found in work.definitions.values() for each in found])
    notes = [*search.broken.values(), *_notes_on_other_files(files, sources, words)]
    work.notes = [note for note in dict.fromkeys(notes + search.notes()) if note != work.error]
    return work


def read_sources(files: StudentFiles, wanted: Wanted) -> list[Source]:
    """Return the code that was handed in. A text file counts if it has an exercise."""
    sources = []
    for path in _handed_in(files):
        if is_code(path) or path == files.handed_in:
            source = Source.read(path)
            sources += [source, *source.written_files]
        elif path.suffix.lower() in _MAYBE_PYTHON:
            source = Source.read(path)
            if any(spellings(name, (), source.outline.functions) for name in wanted):
                sources.append(source)
    return sources


def give_files(
    runner: Runner,
    files: StudentFiles,
    sources: list[Source],
    words: Words,
    course_modules: Mapping[str, str],
    seconds: float = CALL_SECONDS,
) -> None:
    """Give the runner the text of the sources, and of the modules that were copied with them."""
    others = sorted(filter(is_code, files.copied - {source.path for source in sources}))
    texts: dict[str, Code] = {}
    for source in [*sources, *map(Source.read, others)]:
        label = files.label(source.path)
        if source.error:
            texts[label], cause = None, source.error.message(words.lang)
            runner.notes.unreadable[label] = words("unreadable", file=label, cause=cause)
        elif is_notebook(source.path):
            texts[label] = [
                (words("notebook_cell", file=label, cell=number), cell)
                for number, cell in enumerate(source.cells, 1)
            ]
        else:
            texts[label] = [(label, source.text)]
    runner.notes.texts = {name: text for code in texts.values() for name, text in code or []}
    runner.load(texts, course_modules, seconds)


@dataclass
class _Search:
    """Runs the files with the best claim to a name, and then the next best if they lack it."""

    claims: Claims
    runner: Runner
    files: StudentFiles
    broken: Mapping[Source, str]
    only_file: list[Source]
    """The work, if it is a single file. It may take its functions from the files beside it."""
    recognises: Callable[[str, Definition], bool]
    _functions: dict[Source, dict[str, str | None]] = field(default_factory=dict)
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

    def further(self, name: str) -> Iterator[list[Definition]]:
        """Yield the definitions with each weaker claim, up to a broken file, which is no stub."""
        for sources in self.claims.ranked(name)[1:]:
            readable = [source for source in sources if source not in self.broken]
            found = [each for source in readable for each in self._look_in(source, name)]
            self.runner.share([each.address for each in found])
            yield found
            if readable != sources:
                return

    def has_a_broken_rival(self, name: str) -> bool:
        """Return whether a file that cannot be run has the best claim to the name, or ties."""
        broken = [source for source in self.claims.strongest(name) if source in self.broken]
        return any(spellings(name, (), source.outline.functions) for source in broken)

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
        return [note for note in self.runner.notes.on_loading if note not in left_out]

    def _strongest(self, name: str) -> list[Source]:
        return self.claims.strongest(name) or self.only_file

    def _look_in(self, source: Source, name: str) -> list[Definition]:
        label, notes = self.files.label(source.path), self.runner.notes.on_loading
        if source not in self._functions:
            notes_before = len(notes)
            self._functions[source] = self.runner.functions_in(label)
            self._notes_by_file[source] = notes[notes_before:]
        functions = self._functions[source]
        found = [
            Definition.found(self.runner, Address(label, spelling), functions[spelling])
            for spelling in spellings(name, self.claims.wanted[name], functions)
        ]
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


def _handed_in(files: StudentFiles) -> Iterator[Path]:
    return (path for path in files_in(files.handed_in) if path in files.copied)


def _broken_files(sources: list[Source], files: StudentFiles, runner: Runner) -> dict[Source, str]:
    """Return what is wrong with each file that cannot be read, or has a syntax error."""
    labels = {source: files.label(source.path) for source in sources}
    # In a notebook, a syntax error costs only its own cell.
    problems = runner.syntax_errors(
        [label for source, label in labels.items() if source.error or not is_notebook(source.path)]
    )
    return {source: problems[label] for source, label in labels.items() if label in problems}


def _notes_on_other_files(files: StudentFiles, sources: list[Source], words: Words) -> list[str]:
    """Return a note that names the files that may be programs, but are not Python."""
    read = {source.path for source in sources}
    others = [
        path
        for path in _handed_in(files)
        if path not in read and path.suffix.lower() not in _NOT_PROGRAMS
    ]
    if not others:
        return []
    names = first_names([files.label(path) for path in others], words)
    return [words("not_python", files=names, count=len(others))]
