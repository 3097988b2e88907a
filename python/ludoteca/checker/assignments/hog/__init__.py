"""The Hog project, in whichever term the work was written."""

import inspect
from collections.abc import Mapping
from dataclasses import replace

from ludoteca.checker.answers import Phrase
from ludoteca.checker.assignment import Assignment
from ludoteca.checker.assignments.hog.terms import (
    ALWAYS_ROLL,
    EXPERIMENTS,
    FUZZY_FACTORS,
    MODULES,
    ROLL_DICE,
    SQUARE_SWINE,
    SUS_FUSS,
)
from ludoteca.checker.exercise import Function

EDITIONS = [SUS_FUSS, FUZZY_FACTORS, SQUARE_SWINE]
_IN_EVERY_EDITION = set.intersection(*(set(term.names) for term in EDITIONS))
_OLDER_NAMES = ("free_bacon", "piggy_points", "picky_piggy", "hefty_hogs", "oink_points")
_OPTIONAL = frozenset(exercise.name for exercise in EXPERIMENTS)
_REMARKS = {FUZZY_FACTORS.name: Phrase("term_fuzzy"), SQUARE_SWINE.name: Phrase("term_square")}


def _parameters(function: Function | None) -> list[str]:
    try:
        return list(inspect.signature(function).parameters) if function else []
    except (TypeError, ValueError):
        return []


def _older_term(found: Mapping[str, Function]) -> Phrase | None:
    for name in _OLDER_NAMES:
        if name in found:
            return Phrase("term_older", name)
    return Phrase("term_older", "say") if "say" in _parameters(found.get("play")) else None


class _AnyTerm(Assignment):
    @property
    def wanted(self) -> dict[str, tuple[str, ...]]:
        names = [name for term in EDITIONS for name in term.names]
        return dict.fromkeys([*names, *_OLDER_NAMES], ())

    def fitted(self, found: Mapping[str, Function]) -> Assignment:
        telling = found.keys() - _IN_EVERY_EDITION
        term = max(EDITIONS, key=lambda term: len(telling & set(term.names)))
        if not telling & set(term.names):
            if problem := _older_term(found):
                shared = [SUS_FUSS[it.name] for it in (ROLL_DICE, ALWAYS_ROLL, *EXPERIMENTS)]
                optional = frozenset(exercise.name for exercise in shared)
                return Assignment(self.name, shared, optional=optional, problem=problem)
            if _parameters(found.get("take_turn")) == ["num_rolls", "opponent_score", "dice"]:
                term = SQUARE_SWINE
        return replace(term, name=self.name, optional=_OPTIONAL, remark=_REMARKS.get(term.name))


ASSIGNMENT = _AnyTerm("hog", SUS_FUSS.exercises, optional=_OPTIONAL, modules=MODULES)
