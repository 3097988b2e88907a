"""Reading the files that a teacher hands out, which go into every student's copy."""

from pathlib import Path, PureWindowsPath

from ludoteca.checker.failures import CheckError
from ludoteca.checker.judging.assignment import JudgedAssignment
from ludoteca.checker.loading.source import Source, files_in, is_code
from ludoteca.words import Words

_MOST_MEGABYTES = 200


def read_handed_out(assignment: JudgedAssignment, folder: Path, words: Words) -> dict[Path, bytes]:
    """Return each file's place in a copy, with its content. Raise CheckError at a mistake."""
    files: list[Path] = []
    for name in assignment.files:
        # Windows takes more characters for separators, so what is safe there is safe anywhere.
        place = PureWindowsPath(name)
        path = folder.joinpath(*place.parts)
        if place.anchor or ".." in place.parts or not (path.is_file() or path.is_dir()):
            raise CheckError("teacher", words("handed_out_not_there", name=name))
        files += files_in(path)
    if sum(file.stat().st_size for file in files) > _MOST_MEGABYTES * 1_000_000:
        raise CheckError("teacher", words("handed_out_too_large", megabytes=_MOST_MEGABYTES))
    for file in files:
        if _may_hold_a_solution(file, assignment):
            raise CheckError("teacher", words("handed_out_is_a_solution", name=file.name))
    return {file.relative_to(folder): file.read_bytes() for file in files}


def _may_hold_a_solution(file: Path, assignment: JudgedAssignment) -> bool:
    if any(file.is_relative_to(private) for private in assignment.private_files):
        return True
    return is_code(file) and not Source.read(file).outline.functions.isdisjoint(assignment.wanted)
