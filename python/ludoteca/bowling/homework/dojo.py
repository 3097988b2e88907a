"""Judging a scorer in any language, which reads a game on each line and prints its score."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from ludoteca.bowling import BowlingGame
from ludoteca.bowling.homework.dojo_process import Run, RunEnding, run_program
from ludoteca.bowling.homework.steps import split_into_steps
from ludoteca.checker.judging.exercise import JudgedExercise
from ludoteca.checker.report import Report, Result
from ludoteca.checker.showing import show, show_hint
from ludoteca.words import Words

_WHOLE_NUMBER = re.compile(r"(?P<number>[+-]?[0-9]{1,30})(?:\.0+)?")


def check_command(
    exercise: JudgedExercise, command: str, words: Words, strict: bool, rolls: bool = False
) -> Report:
    """Run the command on the exercise's games, and return the report on what it prints.

    Each game is sent as a line of a score sheet, or as its `rolls`.
    """
    rule = words("rule_kata") if rolls else show_hint(exercise.hint, words)
    judge = _CommandJudge.of([exercise], command, rule, words, rolls)
    result = judge.verdict(run_program(command, judge.lines), strict)
    earned = exercise.points if result.status == "passed" else 0
    result = replace(result, total_cases=len(judge.lines), points=earned, out_of=exercise.points)
    return Report({exercise.name: result}, path=command, lang=words.lang, student=command)


def check_command_in_steps(
    steps: Sequence[JudgedExercise], command: str, words: Words, strict: bool, rolls: bool
) -> Report:
    """Run the command on the games of the steps, and return a report with a result for each."""
    judge = _CommandJudge.of(steps, command, None, words, rolls)
    run = run_program(command, judge.lines)
    is_complete = run.ending is RunEnding.FINISHED and len(run.answers) == len(judge.lines)
    whole = None if is_complete else _first_step_to_fail(steps, command, words, strict, rolls)
    if whole is None:
        whole = judge.verdict(run, strict)
        # It passes each step alone, and fails only on a long input. That counts as the last step.
        if whole.status != "passed" and not is_complete:
            whole = replace(whole, cases=len(judge.lines) + 1)
    results = split_into_steps(whole, words)
    return Report(results, path=command, lang=words.lang, student=command, in_steps=True)


def _first_step_to_fail(
    steps: Sequence[JudgedExercise], command: str, words: Words, strict: bool, rolls: bool
) -> Result | None:
    """Start the program for each step, as a crash in one may lose the scores of those before."""
    games_passed = 0
    for step in steps:
        judge = _CommandJudge.of([step], command, None, words, rolls)
        result = judge.verdict(run_program(command, judge.lines), strict)
        if result.status != "passed":
            return replace(result, cases=games_passed + max(1, result.cases))
        games_passed += result.cases
    return None


def _as_rolls(line: str) -> str:
    return " ".join(map(str, BowlingGame.parse(line).rolls))


def _parse_score(answer: str) -> int | None:
    match = _WHOLE_NUMBER.fullmatch(answer)
    return int(match["number"]) if match else None


@dataclass(frozen=True)
class _CommandJudge:
    """Judges a command that is given the `lines`, and should print the `scores`."""

    command: str
    lines: list[str]
    scores: list[int]
    rule: str | None
    protocol: str
    """A sentence on what the program must read and print."""
    words: Words

    @classmethod
    def of(
        cls,
        exercises: Sequence[JudgedExercise],
        command: str,
        rule: str | None,
        words: Words,
        rolls: bool,
    ) -> Self:
        """Return a judge for the games of these exercises. Each case is a line of a score sheet."""
        cases = [case for exercise in exercises for case in exercise.answer_key]
        lines = [_as_rolls(case.arguments[0]) if rolls else case.arguments[0] for case in cases]
        protocol = words("dojo_protocol_of_rolls" if rolls else "dojo_protocol")
        return cls(command, lines, [case.answer for case in cases], rule, protocol, words)

    def verdict(self, run: Run, strict: bool) -> Result:
        """Return the result of a run on all of the lines."""
        for index, (answer, score) in enumerate(zip(run.answers, self.scores, strict=False)):
            if _parse_score(answer) != score:
                return self._wrong_answer(run, index)
        if len(run.answers) < len(self.lines):
            return self._missing_answer(run)
        if len(run.answers) > len(self.lines) or run.was_stopped:
            return self._failure_without_line(run)
        if run.ending is RunEnding.FINISHED:
            return Result("passed", len(self.lines))
        bad_end = self.words("dojo_bad_end", how=self._describe_ending(run))
        warning = self._with_stderr(bad_end, run)
        if strict:
            return Result("failed", len(self.lines), hint=warning)
        return Result("passed", len(self.lines), warnings=[warning])

    def _wrong_answer(self, run: Run, index: int) -> Result:
        """Return the result for a run whose first wrong answer is at this index."""
        answer = run.answers[index]
        score = _parse_score(answer)
        # With a line too many or too few, this answer may belong to another game.
        may_be_out_of_step = False
        hints = []
        if run.ending is RunEnding.PRINTED_TOO_MUCH:
            may_be_out_of_step = len(run.answers) != len(self.lines)
            hints.append(self.words("dojo_flooded_hint"))
        elif run.ending is RunEnding.FINISHED and len(run.answers) != len(self.lines):
            may_be_out_of_step = True
            hints.append(self._describe_count(run))
        if score is None or may_be_out_of_step:
            hints.append(self.protocol)
        elif self.rule:
            hints.append(self.rule)
        got = show(answer if score is None else score, self.words)
        return self._failure_on_line(index, got, " ".join(hints))

    def _missing_answer(self, run: Run) -> Result:
        """Return the result for a run that ended before it had printed every score.

        Scores that were still in the program's buffer are lost, so the first line without an answer
        may not be the cause. A line is blamed only if the program also fails on that line alone.
        """
        index = len(run.answers)
        # A program that hangs is not searched, because each try would take as long again.
        if not run.was_stopped:
            index = self._first_line_that_stops_it(start=index)
        run_alone = run_program(self.command, [self.lines[index]])
        if run_alone.answers:
            return self._failure_without_line(run)
        hint = self._with_stderr(self.protocol, run_alone)
        return self._failure_on_line(index, self._describe_ending(run_alone), hint)

    def _first_line_that_stops_it(self, start: int) -> int:
        """Return the index of the first line that gets no answer, by a binary search."""

        def stops_at_or_before(index: int) -> bool:
            lines = self.lines[: index + 1]
            return len(run_program(self.command, lines).answers) < len(lines)

        # The last line needs no try: it is the answer if no other line is.
        indexes = range(len(self.lines) - 1)
        return bisect_left(indexes, True, lo=start, key=stops_at_or_before)

    def _failure_on_line(self, index: int, got: str, hint: str) -> Result:
        expected = str(self.scores[index])
        return Result("failed", index + 1, self.lines[index], expected, got, hint)

    def _failure_without_line(self, run: Run) -> Result:
        """Return the result for a failure that no single line explains."""
        may_have_buffered = run.ending is RunEnding.HUNG and len(run.answers) < len(self.lines)
        advice = self.words("dojo_flush") if may_have_buffered else self.protocol
        hint = self._with_stderr(f"{self._describe_count(run)} {advice}", run)
        got = None if run.ending is RunEnding.FINISHED else self._describe_ending(run)
        return Result("failed", min(len(run.answers), len(self.lines)), got=got, hint=hint)

    def _describe_count(self, run: Run) -> str:
        return self.words("dojo_count", printed=len(run.answers), sent=len(self.lines))

    def _describe_ending(self, run: Run) -> str:
        match run.ending:
            case RunEnding.FINISHED:
                return self.words("dojo_silent")
            case RunEnding.CRASHED:
                return self.words("dojo_crashed", status=run.exit_status)
            case RunEnding.HUNG:
                return self.words("stopped_endless")
            case RunEnding.PRINTED_TOO_MUCH:
                return self.words("dojo_flooded")

    def _with_stderr(self, hint: str, run: Run) -> str:
        """Return the hint, followed by the end of the run's standard error if it wrote any."""
        if not run.end_of_stderr:
            return hint
        return f"{hint} {self.words('dojo_stderr', text=run.end_of_stderr)}"
