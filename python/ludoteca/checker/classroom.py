"""A whole class: which files are submissions, and checking them side by side."""

import os
import threading
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from itertools import chain
from pathlib import Path

from ludoteca.checker import source
from ludoteca.checker.exercises import EXERCISES
from ludoteca.checker.process import check_path
from ludoteca.checker.report import Report
from ludoteca.progress import progress_bar


def find_submissions(
    paths: Sequence[Path], names: Mapping[str, str]
) -> tuple[list[Path], list[Path]]:
    """The submissions, and the files in class folders that are not Python."""
    submissions, skipped = [], []
    for path in paths:
        path.stat()
        if path.is_dir():
            entries = [entry for entry in sorted(path.iterdir()) if not source.is_clutter(entry)]
            work = [entry for entry in entries if entry.is_dir() or source.is_code(entry)]
            submissions += _without_helpers(work, wanted={*EXERCISES, *names.values()})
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


def check_all(
    submissions: Sequence[Path], assignment: str | None, lang: str, names: Mapping[str, str]
) -> list[Report]:
    """One worker process per core, with a progress bar."""
    cancelled = threading.Event()
    with ThreadPoolExecutor(_cores()) as pool, progress_bar(len(submissions)) as advance:
        try:
            futures = [
                pool.submit(check_path, path, assignment, lang, names, cancelled)
                for path in submissions
            ]
            for done, _ in enumerate(as_completed(futures), 1):
                advance(done)
        finally:
            cancelled.set()
    return [future.result() for future in futures]


def _cores() -> int:
    """Those that we may use, which in a container are fewer than the machine has."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
