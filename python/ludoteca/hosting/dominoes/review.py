"""Finding the clear mistakes in a game, and saying what was better."""

from typing import NamedTuple

from ludoteca.dominoes import DominoGame, View
from ludoteca.dominoes.reviewing import Decision
from ludoteca.hosting.dominoes import advice
from ludoteca.hosting.dominoes.seats import Seating
from ludoteca.messages import Words
from ludoteca.values import Evaluation

# A smaller difference between two estimates may be only luck. A game of batida gives few points.
_CHANCE_MARGIN = 0.02
_POINTS_MARGIN = 2.0
_BATIDA_POINTS_MARGIN = 0.15


class Mistake(NamedTuple):
    """A decision in which the move that was `played` was clearly worse than the `best` one."""

    decision: Decision
    played: Evaluation
    best: Evaluation


def mistake_in(decision: Decision) -> Mistake | None:
    """Judge the decision, and return None if no other move was clearly better."""
    played, best = decision.judge()
    if _is_clearly_worse(played, best, decision.before.view()):
        return Mistake(decision, played, best)
    return None


def _is_clearly_worse(played: Evaluation, best: Evaluation, view: View) -> bool:
    if best.exact:
        # No move is better than the first, even one that gains more in this game.
        return (played.chance, played.points) != (best.chance, best.points)
    lost_chance = best.chance - played.chance
    if not advice.points_matter(view):
        return lost_chance > _CHANCE_MARGIN
    lost_points = best.points - played.points
    points_margin = _BATIDA_POINTS_MARGIN if view.rules.scoring == "batida" else _POINTS_MARGIN
    # To give up points for a better chance, or chance for more points, is a fair choice.
    if lost_chance < -_CHANCE_MARGIN or lost_points < -points_margin:
        return False
    return lost_chance > _CHANCE_MARGIN or lost_points > points_margin


def about_estimates(words: Words, game: DominoGame) -> str:
    """Return the sentence that says what the numbers in this game's review mean."""
    return words("estimates_with_points" if advice.points_matter(game.view(0)) else "estimates")


def count(seating: Seating, seat: int, choices: int, mistakes: int) -> str:
    """Return the sentence that says how many of the seat's choices were mistakes."""
    name = seating.names[seat]
    if choices == 0:
        return seating.words("review_none", name=name)
    key = "review_count" if mistakes else "review_clean"
    return seating.words(key, name=name, choices=choices, mistakes=mistakes)


def explain(seating: Seating, mistake: Mistake) -> tuple[str, str, list[str]]:
    """Return a sentence on the move that was played, one on the better move, and any notes."""
    words, view = seating.words, mistake.decision.before.view()

    def describe(key: str, evaluation: Evaluation) -> str:
        move = advice.describe_move(words, view, evaluation.move)
        worth = advice.describe_worth(words, evaluation, with_points=advice.points_matter(view))
        return words(key, name=seating.names[view.player], move=move, worth=worth)

    notes = []
    if advice.is_for_the_match(mistake.best, mistake.played):
        notes.append(describe("certain_for_the_match", mistake.best))
    if mistake.best.exact:
        notes.append(words("review_certain"))
    return describe("review_played", mistake.played), describe("review_better", mistake.best), notes
