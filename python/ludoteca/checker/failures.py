"""Deciding whose fault an error is: the student's, the teacher's, the machine's or ours."""

import errno
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import PurePath
from types import ModuleType
from typing import Literal

from ludoteca.checker.browser import is_beyond_a_browser
from ludoteca.checker.exercise import Exercise
from ludoteca.checker.guard import Guard, Stopped, Value
from ludoteca.checker.report import ErrorSource
from ludoteca.checker.showing import describe_error, show
from ludoteca.checker.tracebacks import last_place, places
from ludoteca.errors import LudotecaError, NotationError, file_error_key
from ludoteca.words import Words

_SOURCE_KEYS = {
    "teacher": "error_of_teacher",
    "machine": "error_of_machine",
    "ludoteca": "error_of_ludoteca",
}
_MACHINE_ERRORS = {errno.ENOSPC, errno.EDQUOT, errno.EMFILE, errno.ENFILE, errno.ENOMEM}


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


def explain(error: BaseException, words: Words) -> CheckError:
    """Return what to say about an error that ended a check."""
    if isinstance(error, CheckError):
        return error
    if is_beyond_a_browser(error):
        return CheckError("machine", words("beyond_a_browser"))
    if is_machine_error(error):
        return blame("machine", error, words)
    # Only the student's code can use up a worker's memory.
    if last_place(error, "student") or isinstance(error, MemoryError):
        # Such an error passes out of a call, and its text might give a hidden case away.
        cause = show(error, words) if isinstance(error, Exception) else type(error).__name__
        return CheckError("student", words("could_not_judge", cause=cause))
    if last_place(error, "teacher"):
        return blame("teacher", error, words)
    # These two come from work that cannot be read, such as a damaged zip or a locked folder.
    if isinstance(error, LudotecaError):
        return CheckError("student", error.message(words.lang))
    if isinstance(error, OSError) and error.filename:
        name = PurePath(str(error.filename)).name
        return CheckError("student", words(file_error_key(error), path=name, cause=error.strerror))
    return blame("ludoteca", error, words)


def is_machine_error(error: BaseException) -> bool:
    """Return whether the machine ran out of disk space, of open files or of memory."""
    return isinstance(error, OSError) and error.errno in _MACHINE_ERRORS


def blame(source: ErrorSource, error: BaseException, words: Words) -> CheckError:
    """Return the error as the fault of this source, with its place and its traceback."""
    cause = describe_error(error, words)
    if source != "machine" and (place := last_place(error, source)):
        cause = words("error_in", file=PurePath(place.file).name, line=place.line, error=cause)
    return CheckError(source, cause, "".join(traceback.format_exception(error)))


def raise_if_not_the_students(error: BaseException) -> None:
    """Raise again an error that no answer of the student's could have caused.

    That is a full disk, or a browser's lack of threads. In the teacher's code, it is also a
    misspelt name, or the use of a file that the worker may no longer reach.
    """
    if is_beyond_a_browser(error):
        raise error
    is_misspelt = isinstance(error, NameError | ImportError) or (
        isinstance(error, AttributeError) and isinstance(error.obj, Exercise | ModuleType)
    )
    is_refused = isinstance(error, PermissionError)
    if _is_full_disk(error) or ((is_misspelt or is_refused) and _is_in_teachers_code(error)):
        raise error


def raise_if_comparing_failed(error: BaseException, expected: object, got: object) -> None:
    """Raise again an error from a teacher's `accepts`, unless it shows that the answer is wrong.

    It shows that if it is an `assert`, or if the answer is of the wrong type, as when
    `abs(got - 1)` is given None. Otherwise we cannot know whether the answer is right.
    """
    raise_if_not_the_students(error)
    if last_place(error, "teacher") is None or last_place(error, "student"):
        return
    if isinstance(error, Stopped):
        raise TimeoutError("accepts did not end").with_traceback(error.__traceback__)
    is_about_expected = isinstance(error, AttributeError) and error.obj is expected
    if (type(got) is type(expected) or is_about_expected) and not isinstance(error, AssertionError):
        raise error


def _is_full_disk(error: BaseException) -> bool:
    return isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT)


def _is_in_teachers_code(error: BaseException) -> bool:
    authors = [place.author for place in places(error) if place.author != "library"]
    return authors[-1:] == ["teacher"] and "student" not in authors


def attempt(
    guard: Guard, label: str, action: Callable[[], Value | None], default: Value | None = None
) -> Value | None:
    """Return what the action returns, or the default if the student's code fails or hangs in it."""
    try:
        return guard.run(label, action)
    except (Exception, SystemExit, Stopped) as error:
        raise_if_not_the_students(error)
        return default
