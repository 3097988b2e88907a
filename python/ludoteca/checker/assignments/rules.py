"""Where the built-in exercises keep their hints."""

from dataclasses import replace

from ludoteca.checker.answers import Phrase
from ludoteca.checker.exercise import Exercise


def with_rules(*exercises: Exercise) -> list[Exercise]:
    """Each one's hint is in the catalogues, under "rule_" and its name."""
    return [replace(it, hint=it.hint or Phrase(f"rule_{it.name}")) for it in exercises]
