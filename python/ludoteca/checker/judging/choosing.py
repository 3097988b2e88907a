"""Choosing among the verdicts on several definitions of one exercise."""

from collections import defaultdict
from collections.abc import Mapping

from ludoteca.checker.judging.assignment import JudgedAssignment
from ludoteca.checker.judging.verdict import Verdict
from ludoteca.checker.report import ExerciseStatus
from ludoteca.text import folded

# One exercise that passes outweighs any number that fail.
_MERIT: dict[ExerciseStatus, int] = {"passed": 1000, "failed": 1, "unwritten": 0}


def best_and_worst(
    verdicts: Mapping[str, list[Verdict]], assignment: JudgedAssignment
) -> tuple[dict[str, Verdict], dict[str, Verdict]]:
    """Return the best verdict on each exercise, and the worst that has as good a claim to count.

    A stub has no such claim. Nor has a function with another name, which may be only a helper.
    """
    # Of definitions that do equally well, we show the one in the file that does best on the whole.
    # What a hidden exercise found must not choose what the student is shown.
    merit_of_file: dict[str | None, int] = defaultdict(int)
    for name, rivals in verdicts.items():
        if not assignment[name].hidden:
            for definition, result, _ in rivals:
                merit_of_file[definition.file] += _MERIT[result.status]

    def rank(verdict: Verdict) -> tuple[int, int, int, int]:
        definition, result, _ = verdict
        # In steps, a definition that gets further earns more, even though it fails.
        progress = result.cases if assignment.split_into_steps else 0
        return _MERIT[result.status], progress, merit_of_file[definition.file], result.cases

    best, worst = {}, {}
    for name in filter(verdicts.__contains__, assignment.names):
        best[name] = max(verdicts[name], key=rank)
        rivals = [verdict for verdict in verdicts[name] if _are_rivals(verdict, best[name])]
        worst[name] = min(rivals, key=rank, default=best[name])
    return best, worst


def _are_rivals(verdict: Verdict, best: Verdict) -> bool:
    one, other = verdict.definition, best.definition
    is_written = verdict.result.status != "unwritten"
    return is_written and one.file != other.file and folded(one.name) == folded(other.name)
