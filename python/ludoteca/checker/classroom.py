"""A whole class: which files are submissions, and checking them side by side."""

import os
import threading
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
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
    wanted = {*EXERCISES, *names.values()}
    for path in paths:
        path.stat()
        if not path.is_dir():
            submissions.append(path)
            continue
        entries = [entry for entry in sorted(path.iterdir()) if not source.is_clutter(entry)]
        is_work = {
            it: it.is_dir() or (it.is_file() and it.suffix.lower() in source.SUFFIXES)
            for it in entries
        }
        files = {entry: list(source.code_files(entry)) for entry in entries if is_work[entry]}
        imported = {
            name for entry in files if entry.is_file() for name in source.imported_names(entry)
        }
        for entry in files:
            is_helper = entry.stem in imported | {"__init__"} and not any(
                wanted & source.defined_names(file) for file in files[entry]
            )
            submissions += [] if is_helper else [entry]
        skipped += [entry for entry in entries if not is_work[entry]]
    return list(dict.fromkeys(submissions)), skipped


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
