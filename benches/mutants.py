"""Mutates the tests' right solutions, and compares the checker's verdicts with the oracle's."""

import ast
import difflib
import signal
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from contextlib import redirect_stdout
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import ludoteca
from benches import oracle
from benches.mutation import mutants
from benches.timing import heading, row

HOMEWORK = Path(__file__).parent.parent / "tests" / "homework"
ORACLE_SECONDS = 8


def loaded(source: str) -> dict[str, Any]:
    namespace: dict[str, Any] = {}
    exec(source, namespace)
    return namespace


def give_up(*_: object) -> None:
    raise TimeoutError


def judge(source: str, mutant: str) -> tuple[bool, bool]:
    """Whether the oracle finds it wrong, and whether the checker does."""
    with TemporaryDirectory() as folder:
        (path := Path(folder, "mutant.py")).write_text(mutant)
        is_flagged = not ludoteca.check(path, strict=True).ok
    signal.signal(signal.SIGVTALRM, give_up)
    signal.setitimer(signal.ITIMER_VIRTUAL, ORACLE_SECONDS)
    try:
        with redirect_stdout(None):
            is_wrong = oracle.differs(loaded(source), loaded(mutant)) is not None
    except TimeoutError:
        is_wrong = True
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
    return is_wrong, is_flagged


def run(every: int = 1, solutions: str = "*.py") -> None:
    heading("Solution", "Mutants", "Wrong", "Caught", "Equivalent", "Flagged")
    disputed = []
    with ProcessPoolExecutor() as pool:
        for path in sorted(HOMEWORK.glob(solutions)):
            source = path.read_text()
            sources = mutants(source)[::every]
            verdicts = list(pool.map(partial(judge, source), sources))
            count = Counter(verdicts)
            wrong = count[True, True] + count[True, False]
            row(
                path.stem,
                len(sources),
                wrong,
                count[True, True],
                len(sources) - wrong,
                count[False, True],
            )
            disputed += [
                (source, it, wrong)
                for it, (wrong, flagged) in zip(sources, verdicts, strict=True)
                if wrong != flagged
            ]
    for source, mutant, is_wrong in disputed:
        lines = ast.unparse(ast.parse(source)).splitlines(), mutant.splitlines()
        print(
            "\nMissed:" if is_wrong else "\nFlagged:",
            *list(difflib.unified_diff(*lines, n=0, lineterm=""))[3:],
            sep="\n",
        )
