"""Getting each student's work to a judge: the one that marks homework, or a contest's.

We unpack the work, go back to the commit that counts, and choose what to copy.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Generic, TypeVar

from ludoteca.checker.classroom.roster import Submission
from ludoteca.checker.classroom.submissions import copy_rules
from ludoteca.checker.classroom.unpacking import unpacked
from ludoteca.checker.copying import CopyRules
from ludoteca.checker.doubts import Remarks
from ludoteca.checker.failures import CheckError, explain
from ludoteca.checker.repositories.git import GitError, Version
from ludoteca.checker.repositories.versions import version_to_judge
from ludoteca.checker.sandbox.pool import side_by_side
from ludoteca.checker.sandbox.supervisor import Supervisor
from ludoteca.checker.sandbox.transport import NoRunnerError
from ludoteca.checker.working_copy import WorkingCopy
from ludoteca.errors import EntryError
from ludoteca.words import Words

Verdict = TypeVar("Verdict")


@dataclass
class Examined(Remarks, Generic[Verdict]):
    """What came of one submission: a `verdict`, an `error`, or why it is `unavailable`."""

    verdict: Verdict | None = None
    error: CheckError | None = None
    unavailable: str | None = None
    version: Version | None = None
    has_run: bool = False


@dataclass(frozen=True)
class Examiner(Generic[Verdict]):
    """Takes submissions to a `judge`. The `teachers_files` go into no student's copy."""

    judge: Callable[[WorkingCopy, Version], Verdict]
    """It is given one student's work, and the version of it that counts."""
    supervisor: Supervisor
    words: Words
    time_limit: float
    teachers_files: Collection[Path] = ()
    handed_out: Mapping[Path, Path] = field(default_factory=dict)
    """Each place in every student's copy, with the teacher's file that goes there."""
    is_better: Callable[[Verdict, Verdict], bool] | None = None
    """Whether the first verdict is better for the student than the second, or may be."""

    def examine_class(self, submissions: Sequence[Submission]) -> list[Examined[Verdict]]:
        """Return what came of each submission. Several run at a time, and a team's only once."""
        # A team's students share a path. Any other submission is known by its place in the list.
        keys = [each.path if each.team else index for index, each in enumerate(submissions)]
        distinct = dict(zip(keys, submissions, strict=True))
        if len(distinct) > 1:
            self._refuse_if_unconfined(len(submissions))
        outcomes = side_by_side(
            partial(self.examine, rules=self.rules_for(submissions)),
            list(distinct.values()),
            self.supervisor.cancelled,
            label=self.words("progress_checking"),
            needs_another_try=lambda each: bool(each.error and each.error.source == "machine"),
        )
        by_key = dict(zip(distinct, outcomes, strict=True))
        return [by_key[key] for key in keys]

    def rules_for(self, submissions: Sequence[Submission]) -> CopyRules:
        """Return the rules that keep the teacher's files and classmates' out of each copy."""
        return copy_rules(submissions, self.teachers_files, confine=self.supervisor.confine)

    def examine(self, submission: Submission, rules: CopyRules) -> Examined[Verdict]:
        """Return what came of one student's work, even if it cannot be read or judged."""
        words = self.words
        examined: Examined[Verdict] = Examined(unavailable=submission.problem)
        if examined.unavailable:
            return examined
        if len(submission.team) > 1:
            examined.notes.append(words("team_shares", students=submission.team))
        try:
            with (
                unpacked(submission, rules, words, examined) as path,
                version_to_judge(submission, path, rules, words, examined) as version,
            ):
                examined.version = version
                self._run(version, rules, examined)
        except GitError as error:
            examined.unavailable = words("git_unreadable", cause=error.message(words.lang))
        except Exception as error:
            examined.error = explain(error, words)
        return examined

    def _run(self, version: Version, rules: CopyRules, examined: Examined[Verdict]) -> None:
        words = self.words
        if version.repository and version.commit is None:
            raise CheckError("student", words("no_commit_in_time" if version.late else "no_commit"))
        copy = WorkingCopy(
            version.path, rules, self.handed_out, self.supervisor, self.time_limit, words
        )
        try:
            examined.has_run = True
            examined.verdict = self.judge(copy, version)
        finally:
            copy.runner.close()
            examined.notes += copy.notes()
            examined.doubts += copy.doubts()

    def _refuse_if_unconfined(self, students: int) -> None:
        """Nobody reads a whole class's code before it runs, so it must be confined."""
        try:
            if not self.supervisor.may_run_a_class():
                raise EntryError("class_cannot_be_confined", count=students)
        except NoRunnerError as error:
            raise explain(error, self.words).as_public_error("") from None
