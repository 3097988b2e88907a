"""A progress bar for long runs, in a terminal or a notebook."""

import importlib
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import ExitStack, contextmanager, suppress
from typing import TypeAlias, TypeVar

Value = TypeVar("Value")
Advance: TypeAlias = Callable[[int], None]

_LONG_RUN_SECONDS = 0.5
_REDRAW_SECONDS = 0.1


@contextmanager
def progress_bar(total: int, shown: bool | None = None, label: str = "") -> Iterator[Advance]:
    """Show a progress bar. This yields a function to call with the number of items done so far.

    By default the bar appears only once the run proves long, and only if someone can see it.
    """
    in_notebook = _in_notebook()
    next_draw = time.monotonic() + (0 if shown else _LONG_RUN_SECONDS)
    if shown is None:
        shown = in_notebook or (sys.stderr is not None and sys.stderr.isatty())
    draw: Advance | None = None

    def advance(done: int) -> None:
        nonlocal draw, next_draw
        if shown and time.monotonic() >= next_draw:
            if draw is None:
                bar = _html_bar(total) if in_notebook else _text_bar(total, label)
                draw = stack.enter_context(bar)
            draw(done)
            next_draw = time.monotonic() + _REDRAW_SECONDS

    with ExitStack() as stack:
        advance(0)
        yield advance
        if draw is not None:
            draw(total)


def _in_notebook() -> bool:
    ipython = sys.modules.get("IPython")
    return ipython is not None and hasattr(ipython.get_ipython(), "kernel")


@contextmanager
def _text_bar(total: int, label: str) -> Iterator[Advance]:
    from rich import progress
    from rich.console import Console

    console = Console(stderr=True)
    columns = progress.BarColumn(), progress.MofNCompleteColumn(), progress.TimeRemainingColumn()
    # No refresh thread, which would make a later fork unsafe.
    with progress.Progress(
        progress.TextColumn(label),
        *columns,
        console=console,
        auto_refresh=False,
        transient=console.is_terminal,
        redirect_stdout=False,
    ) as bar:
        task = bar.add_task("", total=total)
        yield lambda done: bar.update(task, completed=done, refresh=True)


@contextmanager
def _html_bar(total: int) -> Iterator[Advance]:
    # rich's bar needs ipywidgets in a notebook; a <progress> element needs nothing.
    handle = importlib.import_module("IPython.display").DisplayHandle()

    def bar(done: int) -> dict[str, str]:
        count = f"{done:,} / {total:,}"
        element = f'<progress value="{done}" max="{total}"></progress> {count}'
        return {"text/html": element, "text/plain": count}

    handle.display(bar(0), raw=True)
    try:
        yield lambda done: handle.update(bar(done), raw=True)
    finally:
        handle.update({"text/html": "", "text/plain": ""}, raw=True)


def result_of(future: Future[Value]) -> Value:
    """Wait for the future and return its result. Ctrl-C can interrupt the wait."""
    # Wait a little at a time, because on Windows Ctrl-C cannot interrupt a wait for a lock.
    while not future.done():
        with suppress(TimeoutError):
            future.exception(timeout=_REDRAW_SECONDS)
    return future.result()
