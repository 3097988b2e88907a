"""Every exercise, by assignment. Each has its rule in the catalogues, as "rule_" and its name."""

from ludoteca.checker.exercises import bowling, dominoes, hog

ASSIGNMENTS = {"hog": hog.EXERCISES, "dominoes": dominoes.EXERCISES, "bowling": bowling.EXERCISES}
EXERCISES = {exercise.name: exercise for group in ASSIGNMENTS.values() for exercise in group}
