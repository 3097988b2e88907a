"""The tests of hog.py. To run them, type `python -m pytest` in this folder."""

from pathlib import Path

from ludoteca.checker import as_tests

test_exercise = as_tests(Path(__file__).parent / "hog.py", "hog:sus_fuss")
