"""The report on a program's scores."""

import re
from bisect import bisect_left
from dataclasses import dataclass, replace

from ludoteca.checker.answers import Phrase
from ludoteca.checker.dojo.running import Run, run
from ludoteca.checker.exercise import Exercise
from ludoteca.checker.report import Report, Result
from ludoteca.checker.showing import show
from ludoteca.messages import Words

_WHOLE_NUMBER = re.compile(r"([+-]?[0-9]{1,30})(?:\.0+)?")


def check_command(command: str, exercise: Exercise, words: Words, strict: bool = False) -> Report:
    """Each of the exercise's cases must be one line of text, and its answer a whole number."""
    lines = [case.arguments[0] for case, _ in exercise.answer_key]
    scores = [score for _, score in exercise.answer_key]
    rule = show(exercise.hint, words) if isinstance(exercise.hint, Phrase) else exercise.hint
    result = _Trial(command, lines, scores, rule, words).verdict(strict)
    earned = exercise.points if result.status == "passed" else 0
    result = replace(result, total_cases=len(lines), points=earned, out_of=exercise.points)
    return Report({exercise.name: result}, path=command, lang=words.lang, student=command)


def _number(answer: str) -> int | None:
    return int(found[1]) if (found := _WHOLE_NUMBER.fullmatch(answer)) else None


@dataclass(frozen=True)
class _Trial:
    command: str
    lines: list[str]
    scores: list[int]
    rule: str | None
    words: Words

    def verdict(self, strict: bool) -> Result:
        whole = run(self.command, self.lines)
        for index, (answer, score) in enumerate(zip(whole.answers, self.scores, strict=False)):
            if _number(answer) != score:
                return self._wrong(whole, index)
        if len(whole.answers) < len(self.lines):
            return self._unanswered(whole)
        if len(whole.answers) > len(self.lines) or isinstance(whole.ending, str):
            return self._failed_on_no_line(whole)
        if whole.ending == 0:
            return Result("passed", len(self.lines))
        warning = self._sentences(self.words("dojo_bad_end", how=self._ending(whole)), run=whole)
        if strict:
            return Result("failed", len(self.lines), hint=warning)
        return Result("passed", len(self.lines), warnings=[warning])

    def _wrong(self, whole: Run, index: int) -> Result:
        number = _number(answer := whole.answers[index])
        # With a line too many or too few, this answer may belong to another game.
        is_askew = whole.ending in (0, "flooded") and len(whole.answers) != len(self.lines)
        hint = self._sentences(
            self.words("dojo_flooded_hint") if whole.ending == "flooded" else None,
            self._count(whole) if is_askew and whole.ending == 0 else None,
            self.words("dojo_protocol") if number is None or is_askew else self.rule,
        )
        return self._failed(index, show(answer if number is None else number, self.words), hint)

    def _unanswered(self, whole: Run) -> Result:
        """Scores that were still in its buffer are lost, so a line is blamed only if it also fails
        alone."""
        index = len(whole.answers)
        # Each try of a program that hangs would take as long again.
        if isinstance(whole.ending, int):
            index = bisect_left(range(len(self.lines) - 1), True, index, key=self._stops_by)
        alone = run(self.command, [self.lines[index]])
        if alone.answers:
            return self._failed_on_no_line(whole)
        hint = self._sentences(self.words("dojo_protocol"), run=alone)
        return self._failed(index, self._ending(alone), hint)

    def _stops_by(self, index: int) -> bool:
        return len(run(self.command, self.lines[: index + 1]).answers) <= index

    def _failed(self, index: int, got: str, hint: str) -> Result:
        return Result("failed", index + 1, self.lines[index], str(self.scores[index]), got, hint)

    def _failed_on_no_line(self, whole: Run) -> Result:
        may_buffer = whole.ending == "hung" and len(whole.answers) < len(self.lines)
        advice = self.words("dojo_flush" if may_buffer else "dojo_protocol")
        hint = self._sentences(self._count(whole), advice, run=whole)
        got = None if whole.ending == 0 else self._ending(whole)
        return Result("failed", min(len(whole.answers), len(self.lines)), got=got, hint=hint)

    def _count(self, whole: Run) -> str:
        return self.words("dojo_count", printed=len(whole.answers), sent=len(self.lines))

    def _ending(self, ended: Run) -> str:
        match ended.ending:
            case "hung":
                return self.words("stopped_endless")
            case "flooded":
                return self.words("dojo_flooded")
            case 0:
                return self.words("dojo_silent")
            case status:
                return self.words("dojo_crashed", status=status)

    def _sentences(self, *sentences: str | None, run: Run | None = None) -> str:
        said = self.words("dojo_stderr", text=run.complaint) if run and run.complaint else None
        return " ".join(filter(None, [*sentences, said]))
