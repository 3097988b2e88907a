"""The Hog project, judged by the rules of the term for which the work was written."""

from collections.abc import Mapping
from dataclasses import replace

from ludoteca.checker.answers import Phrase
from ludoteca.checker.judging.assignment import JudgedAssignment
from ludoteca.checker.work import Definition
from ludoteca.hog.homework.editions import (
    FUZZY_FACTORS,
    MODULES,
    OLDER_NAMES,
    OWN_FILES,
    SQUARE_SWINE,
    SUS_FUSS,
)
from ludoteca.hog.homework.experiments import EXPERIMENTS

_EDITIONS = [SUS_FUSS, FUZZY_FACTORS, SQUARE_SWINE]
_NAMES_IN_EVERY_EDITION = set.intersection(*(set(term.names) for term in _EDITIONS))
_OPTIONAL = frozenset(exercise.name for exercise in EXPERIMENTS)
_REMARKS = {FUZZY_FACTORS.name: Phrase("term_fuzzy"), SQUARE_SWINE.name: Phrase("term_square")}

# The terms before our editions had other rules, and share only a few exercises with them.
_SHARED_WITH_OLDER_TERMS = [
    "roll_dice",
    "always_roll",
    *(exercise.name for exercise in EXPERIMENTS),
]


class _AnyTerm(JudgedAssignment):
    """The Hog assignment that tells the term from the names in the student's work."""

    @property
    def wanted(self) -> dict[str, tuple[str, ...]]:
        """The names of every term's exercises, and the names that show an older term."""
        names = [name for term in _EDITIONS for name in term.names]
        return dict.fromkeys([*names, *OLDER_NAMES], ())

    def fitted(self, found: Mapping[str, Definition]) -> JudgedAssignment:
        """Return the assignment of the term that these functions were written for."""
        term = _term_by_names(found)
        if term is None:
            if older_name := _name_from_older_term(found):
                return self._for_older_term(older_name)
            # Only under Pig Tail is take_turn not told the player's score.
            if _parameters(found.get("take_turn")) == ["num_rolls", "opponent_score", "dice"]:
                term = SQUARE_SWINE
            else:
                term = SUS_FUSS
        return replace(term, name=self.name, optional=_OPTIONAL, remark=_REMARKS.get(term.name))

    def _for_older_term(self, older_name: str) -> JudgedAssignment:
        return JudgedAssignment(
            self.name,
            [SUS_FUSS[name] for name in _SHARED_WITH_OLDER_TERMS],
            optional=frozenset(_SHARED_WITH_OLDER_TERMS),
            problem=Phrase("term_older", older_name),
        )


def _term_by_names(found: Mapping[str, Definition]) -> JudgedAssignment | None:
    """Return the term that has most of these names, or None if the names favour no term."""
    clues = found.keys() - _NAMES_IN_EVERY_EDITION
    best = max(_EDITIONS, key=lambda term: len(clues.intersection(term.names)))
    return best if clues.intersection(best.names) else None


def _name_from_older_term(found: Mapping[str, Definition]) -> str | None:
    """Return the name of a function or a parameter that only an older term had, if there is one."""
    for name in OLDER_NAMES:
        if name in found:
            return name
    return "say" if "say" in _parameters(found.get("play")) else None


def _parameters(definition: Definition | None) -> list[str]:
    return list(definition.signature.parameters) if definition else []


_ANY_TERM = _AnyTerm(
    "hog", SUS_FUSS.exercises, optional=_OPTIONAL, modules=MODULES, own_files=OWN_FILES
)


ASSIGNMENTS = [_ANY_TERM, *_EDITIONS]
ON_THE_PAGE = {
    "hog:sus_fuss": "page_assignment_sus_fuss",
    "hog:fuzzy_factors": "page_assignment_fuzzy_factors",
    "hog:square_swine": "page_assignment_square_swine",
}
