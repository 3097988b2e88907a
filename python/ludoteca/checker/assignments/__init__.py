"""The built-in assignments: the only part of the checker that knows a game."""

from collections.abc import Mapping

from ludoteca.checker.assignment import Assignment
from ludoteca.checker.assignments import bowling, dominoes, hog
from ludoteca.checker.exercise import Function

_GAMES = [hog.ASSIGNMENT, dominoes.ASSIGNMENT, bowling.ASSIGNMENT]
BUILT_IN = {assignment.name: assignment for assignment in _GAMES}


class _WhateverIsBegun(Assignment):
    def fitted(self, found: Mapping[str, Function]) -> Assignment:
        games = [game.fitted(found) for game in _GAMES]
        written = [[it for it in game.exercises if it.name in found] for game in games]
        sure = [[it for it in work if it.recognises(found[it.name])] for work in written]
        begun = [
            game for game, work in zip(games, sure if any(sure) else written, strict=True) if work
        ]
        exercises = [exercise for game in begun for exercise in game.exercises]
        return Assignment("", exercises, optional=frozenset(it.name for it in exercises))


ANY = _WhateverIsBegun(
    "",
    [exercise for game in _GAMES for exercise in game.exercises],
    modules={name: module for game in _GAMES for name, module in game.modules.items()},
)
