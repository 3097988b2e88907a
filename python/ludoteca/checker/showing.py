"""Writing a student's answer or error as one short line."""

import reprlib

from ludoteca.checker.answers import Phrase, Verbatim
from ludoteca.checker.guard import Stopped
from ludoteca.checker.tracebacks import last_place
from ludoteca.errors import LudotecaError
from ludoteca.words import Words

_LONGEST_LINE = 600
_LONGEST_ERROR = 200


class _ShortRepr(reprlib.Repr):
    def __init__(self) -> None:
        super().__init__()
        self.maxlist = self.maxtuple = self.maxset = self.maxdeque = self.maxdict = 32
        self.maxstring = self.maxother = 80
        self.maxlevel = 4


def show(answer: object, words: Words) -> str:
    """Return a short line for whatever the student's code gave, however large or broken it is."""
    if isinstance(answer, Phrase):
        return words(answer.key, answer=show(answer.answer, words), number=answer.number)
    if isinstance(answer, BaseException):
        text = describe_error(answer, words)
        place = last_place(answer, "student") if isinstance(answer, Exception) else None
        return words("error_at", error=text, line=place.line) if place else text
    try:
        text = answer.text if isinstance(answer, Verbatim) else _ShortRepr().repr(answer)
    except Exception:
        return f"<{type(answer).__name__}>"
    return text if len(text) <= _LONGEST_LINE else f"{text[:_LONGEST_LINE]}..."


def show_hint(hint: str | Phrase | None, words: Words) -> str | None:
    """Return a teacher's own words as they are, and ours in the report's language."""
    return show(hint, words) if isinstance(hint, Phrase) else hint


def describe_error(error: BaseException, words: Words) -> str:
    """Return the error's type and the start of its message, or why we stopped the code."""
    if isinstance(error, Stopped):
        return words(error.message_key)
    if isinstance(error, SystemExit):
        return words("stopped_exit")
    try:
        message = error.message(words.lang) if isinstance(error, LudotecaError) else str(error)
    except Exception:
        message = ""
    return (
        f"{type(error).__name__}: {message[:_LONGEST_ERROR]}" if message else type(error).__name__
    )
