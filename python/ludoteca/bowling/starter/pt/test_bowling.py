"""Os testes de bowling.py. Para rodá-los, digite `python -m pytest` nesta pasta."""

from pathlib import Path

from ludoteca.checker import as_tests

test_exercicio = as_tests(Path(__file__).parent / "bowling.py", "bowling:steps", lang="pt")
