"""How time and memory grow with the size of the work. It reads Linux's /proc."""

import multiprocessing
import re
import tempfile
from collections.abc import Callable
from functools import partial
from itertools import product
from pathlib import Path

from benches.timing import duration, heading, row, timed
from ludoteca import bowling, dominoes, hog

LAYOUTS = {
    "frames": ("1,2,3,4,5,6,7,8,9,10,total", "X,7/,9-,X,-8,8/,-6,X,X,X81,167"),
    "series": ("week,team,game 1,game 2,game 3,total", "{week},Reds,137,142,165,444"),
    "score lines": (None, "X 7/ 9- X -8 8/ -6 X X X81"),
}


def kibibytes(field: str) -> int:
    return int(re.findall(rf"{field}:\s+(\d+)", Path("/proc/self/status").read_text())[0])


def measure(work: Callable[[], object]) -> tuple[float, float]:
    """The best time of three, and the first run's peak memory above its start, in MiB."""
    Path("/proc/self/clear_refs").write_text("5")
    before = kibibytes("VmRSS")
    first = timed(work)[0]
    peak = kibibytes("VmHWM") - before
    return min(first, timed(work)[0], timed(work)[0]), peak / 1024


def write_sheet(folder: str, layout: str, rows: int) -> Path:
    path, (titles, cells) = Path(folder, f"{layout}{rows}.csv"), LAYOUTS[layout]
    lines = (f"Bowler {n % 50},{cells.format(week=1 + n // 50)}\n" for n in range(rows))
    header = "" if titles is None else f"name,{titles}\n"
    path.write_text(header + "".join(lines))
    return path


def run() -> None:
    with tempfile.TemporaryDirectory() as folder:
        works: dict[str, Callable[[], object]] = {}
        for layout, rows in product(LAYOUTS, (10_000, 100_000)):
            works[f"`read_sheet`, {rows:,} rows of {layout}"] = partial(
                bowling.read_sheet, write_sheet(folder, layout, rows)
            )
        for goal in (100, 300, 1000):
            works[f"`optimal`, goal {goal:,}"] = partial(hog.optimal, goal=goal)
        for goal in (100, 1000):
            works[f"`win_rate(5, 6)`, goal {goal:,}"] = partial(hog.win_rate, 5, 6, goal=goal)
        for games in (100_000, 10_000_000):
            works[f"`simulate`, {games:,} games"] = partial(
                dominoes.simulate, ["random"] * 2, games, progress=False
            )
        heading("Work", "Time", "Peak memory")
        for name, work in works.items():
            # A new process each, so that none reuses memory that another has freed.
            with multiprocessing.get_context("spawn").Pool(1) as pool:
                seconds, mebibytes = pool.apply(measure, (work,))
            row(name, duration(seconds), f"{mebibytes:.1f} MiB")
