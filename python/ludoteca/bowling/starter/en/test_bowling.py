"""The tests of bowling.py. To run them, type `python -m pytest` in this folder."""

from pathlib import Path

from ludoteca.checker import as_tests

test_exercise = as_tests(Path(__file__).parent / "bowling.py", "bowling:steps")
