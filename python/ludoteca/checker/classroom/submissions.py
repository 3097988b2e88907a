"""Which files of a class's folder are submissions."""

from collections.abc import Collection, Sequence
from itertools import chain
from pathlib import Path

from ludoteca.checker.loading import source


def find_submissions(
    paths: Sequence[Path], wanted: Collection[str]
) -> tuple[list[Path], list[Path]]:
    """The submissions, and the files in class folders that are not Python."""
    submissions, skipped = [], []
    for path in paths:
        path.stat()
        if path.is_dir():
            entries = [entry for entry in sorted(path.iterdir()) if not source.is_clutter(entry)]
            work = [entry for entry in entries if entry.is_dir() or source.is_code(entry)]
            submissions += _without_helpers(work, set(wanted))
            skipped += [entry for entry in entries if entry not in work]
        else:
            submissions.append(path)
    return list(dict.fromkeys(submissions)), skipped


def _without_helpers(entries: list[Path], wanted: set[str]) -> list[Path]:
    """A helper is imported by others, and holds no exercise."""
    files = {entry: list(source.code_files(entry)) for entry in entries}
    imported = {"__init__"}.union(*map(source.imported_names, chain(*files.values())))
    return [
        entry
        for entry in entries
        if entry.stem not in imported
        or any(wanted & source.defined_names(it) for it in files[entry])
    ]
