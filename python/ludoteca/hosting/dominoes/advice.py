"""The hint, and the words for a move and its worth, which the review uses too."""

from typing import NamedTuple

from ludoteca.dominoes import Move, View
from ludoteca.dominoes.reviewing import advise
from ludoteca.messages import Words
from ludoteca.values import Evaluation

_CERTAIN_RESULTS = {1.0: "certain_win", 0.5: "certain_tie", 0.0: "certain_loss"}


class Hint(NamedTuple):
    """The expert's move, the `headline` that names it, `notes` on it, and each move's worth."""

    move: Move
    headline: str
    notes: list[str]
    worths: list[str]
    is_estimate: bool = False


def hint(words: Words, view: View) -> Hint:
    """Name the move that the expert would make, and say what each move leads to."""
    moves = view.legal_moves()
    if len(moves) == 1:
        headline = words("hint_only_move", move=describe_move(words, view, moves[0]))
        return Hint(moves[0], headline, notes=[], worths=[])
    advice = advise(view)
    best = advice[0]
    likeliest = max(advice, key=lambda evaluation: _percent(evaluation.chance))
    # Points may be the reason for the hint even in a game that is not won by them.
    with_points = points_matter(view) or likeliest != best

    move, notes = describe_move(words, view, best.move), []
    if best.exact:
        headline = words("hint_certain", move=move, result=describe_worth(words, best))
        if any(is_for_the_match(best, other) for other in advice):
            notes.append(words("certain_for_the_match", move=move))
    else:
        headline = words("hint", move=move)
        if likeliest != best:
            other = describe_move(words, view, likeliest.move)
            # We cannot say why: it may be the points, the match's score, or a rougher estimate.
            notes.append(words("hint_not_the_likeliest", move=move, other=other))
        notes.append(words("estimates_with_points" if with_points else "estimates"))
    worths = []
    for evaluation in advice:
        move = describe_move(words, view, evaluation.move)
        worths.append(f"{move}: {describe_worth(words, evaluation, with_points=with_points)}")
    return Hint(best.move, headline, notes, worths, is_estimate=not best.exact)


def is_for_the_match(best: Evaluation, other: Evaluation) -> bool:
    """Return whether the other move is certain to do better in this game, but not in the match."""
    return best.exact and (other.chance, other.points) > (best.chance, best.points)


def points_matter(view: View) -> bool:
    """Return whether points decide who wins, as they do under fives and in any match."""
    return view.rules.scoring == "fives" or view.needs is not None


def describe_move(words: Words, view: View, move: Move) -> str:
    """Return the move's tile, and its end too if the tile has a choice of ends."""
    tile = words.format_field(move.tile, "tile")
    ends = [legal.end for legal in view.legal_moves() if legal.tile == move.tile]
    return f"{tile} {words(f'at_{move.end}')}" if len(ends) > 1 else tile


def describe_worth(words: Words, evaluation: Evaluation, *, with_points: bool = True) -> str:
    """Return the result that a move is certain to give, or else its estimated chance."""
    if evaluation.exact:
        key, points = _CERTAIN_RESULTS[evaluation.chance], abs(round(evaluation.points))
        # The loser may be left with only [0|0].
        if points == 0 and key != "certain_tie":
            return words(f"{key}_for_nothing")
        return words(key, points=points)
    # An estimate must never look certain.
    percent = _percent(evaluation.chance)
    chance = {0: "<1%", 100: ">99%"}.get(percent, f"{percent}%")
    if with_points:
        return words("chance_and_points", chance=chance, points=evaluation.points)
    return chance


def _percent(chance: float) -> int:
    return round(100 * chance)
