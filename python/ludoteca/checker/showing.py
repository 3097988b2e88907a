"""Writing a student's answer or error as one short line, and what they printed as a few."""

from ludoteca.checker.answers import Phrase, Raised, Verbatim
from ludoteca.errors import LudotecaError
from ludoteca.words import Words
from ludoteca_runner.answers import short_text, shortened
from ludoteca_runner.guard import Stopped

_LONGEST_ERROR = 200
_MOST_PRINTED_LINES = 5


def show(answer: object, words: Words) -> str:
    """Return a short line for whatever the student's code gave, however large it is."""
    if isinstance(answer, Phrase):
        return words(answer.key, answer=show(answer.answer, words), number=answer.number)
    if isinstance(answer, Raised):
        text = describe_error(answer, words)
        has_a_line = answer.line and answer.is_a("Exception")
        return words("error_at", error=text, line=answer.line) if has_a_line else text
    return shortened(answer.text) if isinstance(answer, Verbatim) else short_text(answer)


def show_printed(printed: str) -> str | None:
    """Return the first few lines that a call printed, or None if there is nothing to see."""
    lines = printed.rstrip().lstrip("\n").split("\n")
    if len(lines) > _MOST_PRINTED_LINES:
        lines[_MOST_PRINTED_LINES:] = ["..."]
    return shortened("\n".join(lines)) or None


def show_hint(hint: str | Phrase | None, words: Words) -> str | None:
    """Return a teacher's own words as they are, and ours in the report's language."""
    return show(hint, words) if isinstance(hint, Phrase) else hint


def describe_error(error: Raised | BaseException, words: Words) -> str:
    """Return the error's type and the start of its message, or why we stopped the code."""
    if isinstance(error, BaseException):
        error = _as_raised(error, words)
    if error.stop:
        return words(error.stop)
    if error.is_a("SystemExit"):
        return words("stopped_exit")
    kind = error.kinds[0] if error.kinds else "Exception"
    return f"{kind}: {error.message[:_LONGEST_ERROR]}" if error.message else kind


def _as_raised(error: BaseException, words: Words) -> Raised:
    if isinstance(error, Stopped):
        return Raised(stop=error.message_key)
    try:
        message = error.message(words.lang) if isinstance(error, LudotecaError) else str(error)
    except Exception:
        message = ""
    return Raised(tuple(kind.__name__ for kind in type(error).__mro__), message)
