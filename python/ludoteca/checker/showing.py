"""A student's answer or error as one short line."""

import reprlib
import traceback
from pathlib import Path

from ludoteca.checker.answers import Phrase
from ludoteca.checker.guard import Stopped
from ludoteca.messages import Words

_LONGEST = 600
_OUR_FOLDER = str(Path(__file__).parent.parent)


class _Short(reprlib.Repr):
    def __init__(self) -> None:
        super().__init__()
        self.maxlist = self.maxtuple = self.maxset = self.maxdeque = self.maxdict = 32
        self.maxstring = self.maxother = 80
        self.maxlevel = 4


def show(answer: object, words: Words) -> str:
    """Whatever the student's code gave, however large or broken."""
    if isinstance(answer, Phrase):
        return words(answer.key, answer=show(answer.answer, words), number=answer.number)
    if isinstance(answer, Stopped):
        return words(answer.message_key)
    if isinstance(answer, SystemExit):
        return words("stopped_exit")
    try:
        text = _error(answer, words) if isinstance(answer, Exception) else _Short().repr(answer)
    except Exception:
        text = f"<{type(answer).__name__}>"
    return text if len(text) <= _LONGEST else f"{text[:_LONGEST]}..."


def _error(error: Exception, words: Words) -> str:
    text = ": ".join(filter(None, [type(error).__name__, str(error)[:200]]))
    places = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in places if not frame.f_code.co_filename.startswith(_OUR_FOLDER)]
    return words("error_at", error=text, line=lines[-1]) if lines else text
