"""Which files of a class's folder are submissions."""

from collections.abc import Collection, Sequence
from itertools import chain
from pathlib import Path

from ludoteca.checker.loading import source
from ludoteca.checker.work import folded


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
            submissions += _without_helpers(work, set(map(folded, wanted)))
            skipped += [entry for entry in entries if entry not in work]
        else:
            submissions.append(path)
    return list(dict.fromkeys(submissions)), skipped


def _without_helpers(entries: list[Path], wanted: set[str]) -> list[Path]:
    """A helper is imported by others, and holds no exercise."""
    sources = {
        entry: [source.Source.read(it) for it in source.files_in(entry) if source.is_code(it)]
        for entry in entries
    }
    imports = (name for it in chain(*sources.values()) for name in it.imported)
    imported = {"__init__", *(part for name in imports for part in name.split("."))}
    return [
        entry
        for entry in entries
        if entry.stem not in imported
        or any(wanted & set(map(folded, it.defined)) for it in sources[entry])
    ]
