"""The built-in assignments: the only part of the checker that knows a game."""

from collections.abc import Mapping

from ludoteca.checker.assignment import Assignment
from ludoteca.checker.assignments import bowling, dominoes, hog
from ludoteca.checker.exercise import Function

_GAMES = [hog.ASSIGNMENT, dominoes.ASSIGNMENT, bowling.ASSIGNMENT]
BUILT_IN = {
    it.name: it for game in (hog, dominoes, bowling) for it in (game.ASSIGNMENT, *game.EDITIONS)
}


class _WhateverIsBegun(Assignment):
    @property
    def wanted(self) -> dict[str, tuple[str, ...]]:
        return {name: aliases for game in _GAMES for name, aliases in game.wanted.items()}

    def fitted(self, found: Mapping[str, Function]) -> Assignment:
        written = [game for game in _GAMES if found.keys() & game.wanted]
        sure = [
            game
            for game in written
            if any(game.recognises(name, found[name]) for name in found.keys() & game.wanted)
        ]
        begun = [game.fitted(found) for game in sure or written]
        exercises = [exercise for game in begun for exercise in game.exercises]
        return Assignment(
            "",
            exercises,
            optional=frozenset(exercise.name for exercise in exercises),
            remark=next((game.remark for game in begun if game.remark), None),
            problem=next((game.problem for game in begun if game.problem), None),
        )


ANY = _WhateverIsBegun(
    "",
    [exercise for game in _GAMES for exercise in game.exercises],
    modules={name: module for game in _GAMES for name, module in game.modules.items()},
)
