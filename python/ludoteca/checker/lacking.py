"""Finding the exercises that may have failed only for want of something that we did not give them.

That is a library, a file, a newer Python, or something that confinement refused.
"""

import os
import platform
import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from pathlib import Path, PureWindowsPath

from ludoteca.checker.judging.doubting import exercises_without_points
from ludoteca.checker.judging.exercise import JudgedExercise
from ludoteca.checker.judging.marking import Findings
from ludoteca.checker.loading import newer_python
from ludoteca.checker.loading.parts import Links, Part, parts_of
from ludoteca.checker.notes import Lack
from ludoteca.checker.report import Result
from ludoteca.checker.runner import Runner
from ludoteca.checker.work import Definition, StudentFiles, spellings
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
        doubts = {}
        for exercise in exercises_without_points(findings, strict=True):
            name = exercise.result_name
            definition, result = findings.chosen.get(name), findings.verdicts.get(name)
            doubts[name] = self._of_one(exercise, definition, result)
        return doubts

    def _of_one(
        self, exercise: JudgedExercise, definition: Definition | None, result: Result | None
    ) -> list[str]:
        call = (result and result.call) or ""
        if definition:
            names = [definition.address.name, *_NAME.findall(_IN_QUOTES.sub("", call))]
        else:
            names = spellings(exercise.name, exercise.aliases, self._links.names)
        parts = self._links.behind(names)
        lacks = [lack for lack in self._runner.notes.lacks if self._is_among(lack, parts)]

        doubts = [doubt for part in parts for doubt in self._doubts_in_code(part)]
        doubts += self._doubts_on([lack for lack in lacks if not lack.is_secret])
        about_cases = list(self._doubts_on_files(_IN_QUOTES.findall(call)))
        if not exercise.hidden:
            return doubts + about_cases
        # These could spell out a hidden case.
        is_in_doubt = about_cases or self._doubts_on(lacks)
        return doubts or ([self._words("hidden_one_lacked")] if is_in_doubt else [])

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
            elif lack.kind == "permission":
                doubts.append(self._words("lacked_permission", file=lack.file, line=lack.line))
            elif self._was_withheld(lack.name):
                doubts.append(self._words("lacked_file", path=lack.name))
            elif place := self._other_place_of(lack.name):
                doubts.append(self._words("lacked_file_there", path=lack.name, place=place))
        return doubts

    def _doubts_in_code(self, part: Part) -> Iterator[str]:
        """Yield the doubts that show in the code itself."""
        versions = [newer_python.version_for_name(name) for name in sorted(part.dotted_names)]
        versions.append(newer_python.version_for_syntax(part.unread_code))
        for version in filter(None, versions):
            ours = platform.python_version()
            yield self._words("lacked_newer_python", file=part.file, version=version, ours=ours)
        yield from self._doubts_on_files(sorted(part.strings))

    def _doubts_on_files(self, texts: Iterable[str]) -> Iterator[str]:
        """Code may ask whether a file exists, and then never try to open it."""
        for text in texts:
            if self._was_withheld(text):
                yield self._words("lacked_file", path=text)

    def _was_withheld(self, text: str) -> bool:
        """Return whether this is a file of the work's or the teacher's that the copy lacks.

        The copy never has a classmate's work or the gradebook, so work that needs those is wrong.
        """
        files, path = self._files, PureWindowsPath(text)
        place = Path(*path.parts)
        if path.anchor or place in files.handed_out or files.root / place in files.copied:
            return False
        for folder in self._folders:
            # Unlike Path's own, this raises no error at a text that cannot be a path.
            if os.path.isfile(folder / place):  # noqa: PTH113
                real_path = (folder / place).resolve()
                return files.of_others.isdisjoint([real_path, *real_path.parents])
        return False

    def _other_place_of(self, text: str) -> str | None:
        """Return a file of the copy that the student's own computer may find under this path.

        Their code may start in another folder, and Windows and macOS ignore capital letters.
        """
        files, name = self._files, PureWindowsPath(text).name.casefold()
        places = sorted([*map(files.label, files.copied), *map(Path.as_posix, files.handed_out)])
        same_name = [place for place in places if Path(place).name.casefold() == name]
        return same_name[0] if same_name and text not in same_name else None
