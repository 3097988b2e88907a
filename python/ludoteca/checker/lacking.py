"""Finding the exercises that may have failed only for want of something that we did not give them.

That is a library, a file, a newer Python, or something that confinement refused.
"""

import platform
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from fnmatch import fnmatch
from functools import cached_property
from itertools import product
from pathlib import Path, PureWindowsPath

from ludoteca.checker.judging.doubting import exercises_without_points
from ludoteca.checker.judging.exercise import JudgedExercise
from ludoteca.checker.judging.marking import Findings
from ludoteca.checker.loading import newer_python
from ludoteca.checker.loading.parts import Links, Part, parts_of
from ludoteca.checker.loading.source import is_clutter
from ludoteca.checker.notes import Lack
from ludoteca.checker.report import Result
from ludoteca.checker.runner import Runner
from ludoteca.checker.work import StudentFiles, Work, spellings
from ludoteca.words import Words
from ludoteca_runner import browser

_NAME = re.compile(r"\w+")
_IN_QUOTES = re.compile(r"'([^']+)'")


class Lacking:
    """Says what an exercise lacked. Ask it once the `runner` has tried every exercise.

    `teachers_folder` is where the teacher's own file is, if there is one.
    """

    def __init__(
        self, runner: Runner, files: StudentFiles, teachers_folder: Path | None, words: Words
    ) -> None:
        self._runner, self._files, self._words = runner, files, words
        self._folders = [files.root, teachers_folder] if teachers_folder else [files.root]

    def of_each_exercise(self, findings: Findings) -> dict[str, list[str]]:
        """Return a sentence on each thing that an exercise went without, if it did not pass."""
        exercises = exercises_without_points(findings, strict=True)
        return {exercise.result_name: self._of_one(exercise, findings) for exercise in exercises}

    def _of_one(self, exercise: JudgedExercise, findings: Findings) -> list[str]:
        result = findings.verdicts.get(exercise.result_name)
        call = (result and result.call) or ""
        parts = self._parts_behind(exercise, call, findings)
        lacks = [lack for lack in self._runner.notes.lacks if self._is_among(lack, parts)]

        doubts = [doubt for part in parts for doubt in self._doubts_in_code(part, findings.work)]
        doubts += self._doubts_on([lack for lack in lacks if not lack.is_secret])
        if browser.IN_BROWSER and self._needs_more_than_a_browser(parts, result):
            doubts.append(self._words("beyond_a_browser"))
        about_cases = list(self._doubts_on_files(_IN_QUOTES.findall(call)))
        if not exercise.hidden:
            return doubts + about_cases
        # These could spell out a hidden case.
        is_in_doubt = about_cases or self._doubts_on(lacks)
        return doubts or ([self._words("hidden_one_lacked")] if is_in_doubt else [])

    def _needs_more_than_a_browser(self, parts: list[Part], result: Result | None) -> bool:
        """There, sys.maxsize is only 2**31 - 1, and a very deep recursion ends Python."""
        if any("maxsize" in part.names | part.attributes for part in parts):
            return True
        cells = [text for code in self._runner.files.values() for _, text in code or []]
        # A hidden exercise does not say what it got.
        crash = self._words("stopped_crash")
        may_have_crashed = result is not None and crash in (result.got or crash)
        return may_have_crashed and any("setrecursionlimit" in text for text in cells)

    def _parts_behind(self, exercise: JudgedExercise, call: str, findings: Findings) -> list[Part]:
        """Return the code that the failing call rests on, or that might define a missing one."""
        name, work = exercise.result_name, findings.work
        if name not in findings.chosen:
            names = spellings(exercise.name, exercise.aliases, self._links.names)
            return self._links.behind(names, not_in=())
        names = [findings.chosen[name].address.name, *_NAME.findall(_IN_QUOTES.sub("", call))]
        # A draft plays no part, unless it might have counted in place of this definition.
        drafts = set(work.files.get(exercise.name, ())) - self._runner.files_run
        may_count = findings.verdicts[name].status == "unwritten"
        return self._links.behind(
            names, not_in=() if may_count or exercise.name in work.broken_rivals else drafts
        )

    @cached_property
    def _links(self) -> Links:
        cells = [cell for code in self._runner.files.values() for cell in code or []]
        return Links([part for file, text in cells for part in parts_of(file, text)])

    def _is_among(self, lack: Lack, parts: list[Part]) -> bool:
        """A lack in code that we have not read, such as a teacher's module, may touch any part."""
        part = self._links.at(lack.file, lack.line, lack.name)
        return bool(parts) if part is None else part in parts

    def _doubts_on(self, lacks: list[Lack]) -> list[str]:
        doubts = []
        for lack in lacks:
            if lack.kind == "module":
                key = "module_not_in_a_browser" if browser.IN_BROWSER else "lacked_module"
                doubts.append(self._words(key, module=lack.name))
            elif lack.kind == "import":
                doubts.append(self._words("lacked_import", answer=lack.name))
            elif lack.kind == "permission":
                doubts.append(self._words("lacked_permission", file=lack.file, line=lack.line))
            elif self._was_withheld(lack.name):
                doubts.append(self._words("lacked_file", path=lack.name))
            elif place := self._other_place_of(lack.name):
                doubts.append(self._words("lacked_file_there", path=lack.name, place=place))
        return doubts

    def _doubts_in_code(self, part: Part, work: Work) -> Iterator[str]:
        """Yield the doubts that show in the code itself."""
        if version := newer_python.version_needed(part, work.names):
            ours = platform.python_version()
            yield self._words("lacked_newer_python", file=part.file, version=version, ours=ours)
        yield from self._doubts_on_files(sorted(part.strings))

    def _doubts_on_files(self, texts: Iterable[str]) -> Iterator[str]:
        """Code may ask whether a file exists, and then never try to open it."""
        for text in texts:
            if self._was_withheld(text):
                yield self._words("lacked_file", path=text)
            elif PureWindowsPath(text).anchor and (place := self._other_place_of(text)):
                yield self._words("lacked_file_there", path=text, place=place)

    def _was_withheld(self, text: str) -> bool:
        """Return whether this is a path to something that lies nearby, but is not in the copy."""
        path = PureWindowsPath(text.casefold())
        if path.anchor or ".." in path.parts:
            return path.name in self._withheld
        if "*." in text:
            return any(fnmatch(place, path.as_posix()) for place in self._withheld)
        return any(place.as_posix() in self._withheld for place in [path, *path.parents])

    @cached_property
    def _withheld(self) -> set[str]:
        """The files and folders beside the work's files or the teacher's that the copy lacks.

        It never has a classmate's work or the gradebook, so work that needs those is wrong.
        """
        files = self._files
        in_copy = {*files.handed_out, *(path.relative_to(files.root) for path in files.copied)}
        in_copy |= {folder for place in in_copy for folder in place.parents}
        withheld = set()
        for top, folder in product(self._folders, in_copy):
            # Most of these are files, and have no entries.
            with suppress(OSError):
                for entry in (top / folder).iterdir():
                    is_private = is_clutter(entry) or entry.resolve() in files.of_others
                    if folder / entry.name not in in_copy and not is_private:
                        withheld.add((folder / entry.name).as_posix().casefold())
        return withheld - {place.as_posix().casefold() for place in in_copy}

    def _other_place_of(self, text: str) -> str | None:
        """Return a file of the copy that the student's own computer may find under this path.

        Their code may start in another folder, and Windows and macOS ignore capital letters.
        """
        files, name = self._files, PureWindowsPath(text).name.casefold()
        copied = [files.label(path) for path in files.copied if not path.is_dir()]
        places = sorted([*copied, *map(Path.as_posix, files.handed_out)])
        same_name = [place for place in places if Path(place).name.casefold() == name]
        return same_name[0] if same_name and text not in same_name else None
