"""Run the benchmarks: `python -m benches [SECTION...]`. docs/benchmarks.md gives the method."""

import os
import platform
import sys
from functools import partial

from benches import (
    bowling,
    dominoes,
    growth,
    hog,
    learning,
    marking,
    mutants,
    odds,
    start_up,
    strength,
)

SECTIONS = {
    "bowling": bowling.run,
    "hog": hog.run,
    "dominoes": dominoes.run,
    "variants": dominoes.variants,
    "learning": learning.run,
    "growth": growth.run,
    "start_up": start_up.run,
    "marking": marking.run,
    "strength": strength.run,
    "matches": strength.matches,
    "odds": odds.run,
    "mutants": partial(mutants.run, solutions="[bd]*.py"),
    # Hog has so many, and each takes so long, that all of them would take an hour.
    "hog_mutants": partial(mutants.run, every=9, solutions="hog_*.py"),
}

if __name__ == "__main__":
    asked = sys.argv[1:] or list(SECTIONS)
    if not set(asked) <= set(SECTIONS):
        sys.exit(f"The sections are: {', '.join(SECTIONS)}")
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    for name in asked:
        print(f"\n## {name.replace('_', ' ').title()}\n", flush=True)
        SECTIONS[name]()
