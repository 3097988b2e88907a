"""Deciding whose fault an error is: the student's, the teacher's, the machine's or ours."""

import errno
import traceback
from dataclasses import dataclass
from pathlib import PurePath
from typing import Literal

from ludoteca.checker.answers import MachineTrouble
from ludoteca.checker.report import ErrorSource
from ludoteca.checker.sandbox.transport import NoRunnerError
from ludoteca.checker.showing import describe_error
from ludoteca.errors import LudotecaError, NotationError, file_error_key
from ludoteca.words import Words
from ludoteca_runner.origins import is_our_frame, place_of

_SOURCE_KEYS = {
    "teacher": "error_of_teacher",
    "machine": "error_of_machine",
    "ludoteca": "error_of_ludoteca",
}
_MACHINE_ERRORS = {
    *(errno.ENOSPC, errno.EDQUOT, errno.EMFILE, errno.ENFILE, errno.ENOMEM, errno.EAGAIN),
}


@dataclass
class CheckError(Exception):
    """A check could not be finished. `source` says whose fault that is, and `cause` says why."""

    source: Literal["student"] | ErrorSource
    cause: str
    traceback: str | None = None

    def message(self, words: Words) -> str:
        """Return a sentence for the report. It says so if the student is not at fault."""
        if self.source == "student":
            return self.cause
        return words(_SOURCE_KEYS[self.source], cause=self.cause)

    def as_public_error(self, path: str) -> NotationError:
        """Return the error to raise where there is no report to put this one in."""
        reasons = _SOURCE_KEYS | {"student": "cannot_rate", "teacher": "teachers_mistake"}
        reason = reasons[self.source]
        return NotationError(reason, path=path, cause=self.cause, traceback=self.traceback)


@dataclass
class TeachersError(Exception):
    """A teacher's `accepts` raised this `error`. Its text may quote a case that `is_hidden`."""

    error: BaseException
    is_hidden: bool


def explain(error: Exception, words: Words) -> CheckError:
    """Return what to say about an error that ended a check."""
    if isinstance(error, CheckError):
        return error
    if isinstance(error, TeachersError):
        return blame("teacher", error.error, words, with_text=not error.is_hidden)
    if isinstance(error, MachineTrouble):
        return CheckError("machine", words(error.key))
    if isinstance(error, NoRunnerError):
        return CheckError("machine", words("runner_did_not_start"), str(error))
    if is_machine_error(error):
        return blame("machine", error, words)
    # These two come from work that cannot be read, such as a damaged zip or a locked folder.
    if isinstance(error, LudotecaError):
        return CheckError("student", error.message(words.lang))
    if isinstance(error, OSError) and error.filename:
        name = PurePath(str(error.filename)).name
        return CheckError("student", words(file_error_key(error), path=name, cause=error.strerror))
    return blame("ludoteca", error, words)


def is_machine_error(error: BaseException) -> bool:
    """Return whether the machine ran out of disk space, open files, processes or memory."""
    return isinstance(error, OSError) and error.errno in _MACHINE_ERRORS


def blame(
    source: ErrorSource, error: BaseException, words: Words, *, with_text: bool = True
) -> CheckError:
    """Return the error as the fault of this source, with its place and its traceback."""
    cause = describe_error(error, words) if with_text else type(error).__name__
    place = {"teacher": place_of(error), "ludoteca": _our_last_place(error)}.get(source)
    if place:
        file, line = place
        cause = words("error_in", file=PurePath(file).name, line=line, error=cause)
    return CheckError(source, cause, "".join(traceback.format_exception(error)))


def _our_last_place(error: BaseException) -> tuple[str, int] | None:
    lines = traceback.walk_tb(error.__traceback__)
    ours = [(frame.f_code.co_filename, line) for frame, line in lines if is_our_frame(frame)]
    return ours[-1] if ours else None
