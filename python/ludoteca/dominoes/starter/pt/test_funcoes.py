"""Os testes de funcoes.py. Para rodá-los, digite `python -m pytest` nesta pasta."""

from pathlib import Path

from ludoteca.checker import as_tests

test_exercicio = as_tests(Path(__file__).parent / "funcoes.py", "dominoes", lang="pt")
