"""Packing an answer into what JSON can hold, so that only its value travels.

Numbers, texts and lists travel as they are. Any other value becomes a dict with one key, which says
what kind of value it is, as in {"tuple": [1, 2]}. `ludoteca.checker.answers` rebuilds them.
"""

import errno
import os
import reprlib
from collections import deque
from collections.abc import ItemsView, Iterator, KeysView, ValuesView
from itertools import islice
from typing import Any

from ludoteca_runner.browser import is_beyond_a_browser
from ludoteca_runner.guard import Stopped
from ludoteca_runner.origins import place_of

# Each item of a list counts as one, and so does each letter of a text.
MOST_ITEMS = 1_000_000
_DEEPEST = 100
# Python refuses to write a very large number in decimal, so those travel in hexadecimal.
_LARGE_NEGATIVE, _LARGE_NUMBER = -(2**63), 2**63
_LIKE_LISTS = (list, range, deque, Iterator, KeysView, ValuesView, ItemsView)
_LONGEST_MESSAGE = 200
_LONGEST_TEXT = 600


class Packed:
    """An answer that is packed already. A probe uses this if the student may yet change it."""

    def __init__(self, answer: object) -> None:
        self.data = Packer().pack(answer)


class _TooLarge(Exception):
    """The answer is too long or too deep to travel. It may even hold itself."""


class Packer:
    """Packs answers, and adds up their sizes in `items`."""

    def __init__(self) -> None:
        self.items = self._most_items = 0

    def pack(self, answer: object) -> Any:
        """Return the answer in a form that JSON can hold, and that shares nothing with it."""
        if type(answer) is int and _LARGE_NEGATIVE < answer < _LARGE_NUMBER:
            return answer
        self._most_items = self.items + MOST_ITEMS
        try:
            return self._pack(answer, _DEEPEST)
        except _TooLarge:
            return {"other": short_text(answer)}

    def _pack(self, value: Any, depth: int) -> Any:
        # The commonest kinds come first, as this runs for every item of every answer.
        if type(value) is list:
            return self._pack_all(value, depth)
        if isinstance(value, tuple):
            return {"tuple": self._pack_all(value, depth)}
        if value is None or type(value) is bool:
            return value
        if isinstance(value, int):
            return self._pack_int(int.__index__(value))
        if isinstance(value, float):
            return float.__float__(value)
        if isinstance(value, str):
            return self._counted(str.__str__(value))
        if isinstance(value, dict):
            return {"dict": self._pack_all([list(pair) for pair in value.items()], depth)}
        if isinstance(value, set | frozenset):
            return {"set" if isinstance(value, set) else "frozenset": self._pack_all(value, depth)}
        if isinstance(value, _LIKE_LISTS):
            return self._pack_all(list(islice(value, MOST_ITEMS + 1)), depth)
        if isinstance(value, Packed):
            return value.data
        if isinstance(value, BaseException) and value.__traceback__:
            return packed_error(value)
        return self._pack_rare(value, depth)

    def _pack_all(self, values: Any, depth: int) -> list[Any]:
        self.items += len(values)
        if depth == 0 or self.items > self._most_items:
            raise _TooLarge
        packed: list[Any] = []
        for value in values:
            if type(value) is int and _LARGE_NEGATIVE < value < _LARGE_NUMBER:
                packed.append(value)
            elif type(value) is list:
                packed.append(self._pack_all(value, depth - 1))
            else:
                packed.append(self._pack(value, depth - 1))
        return packed

    def _pack_int(self, number: int) -> Any:
        return number if abs(number) < _LARGE_NUMBER else {"int": self._counted(hex(number))}

    def _pack_rare(self, value: Any, depth: int) -> Any:
        # These are slow to import, and few answers need them.
        import datetime
        import decimal
        import numbers

        if isinstance(value, bytes | bytearray):
            return {"bytes": self._counted(value.hex())}
        # NumPy's arrays and numbers have this method.
        if hasattr(type(value), "tolist"):
            return self._pack_all([value.tolist()], depth)[0]
        if isinstance(value, decimal.Decimal):
            return {"decimal": self._counted(decimal.Decimal.__str__(value))}
        if isinstance(value, numbers.Rational):
            parts = [int(value.numerator), int(value.denominator)]
            return {"fraction": self._pack_all(parts, depth)}
        if isinstance(value, numbers.Real):
            return float(value)
        if isinstance(value, numbers.Complex):
            return {"complex": [complex(value).real, complex(value).imag]}
        if isinstance(value, datetime.timedelta):
            return {"timedelta": [value.days, value.seconds, value.microseconds]}
        for kind in (datetime.datetime, datetime.date, datetime.time):
            if isinstance(value, kind):
                return {kind.__name__: kind.isoformat(value)}  # type: ignore[arg-type]
        return {"other": self._counted(short_text(value))}

    def _counted(self, text: str) -> str:
        self.items += len(text)
        if self.items > self._most_items:
            raise _TooLarge
        return text


def packed_error(error: BaseException) -> dict[str, Any]:
    """Return what the judge needs to know about an error, or about why we stopped the code."""
    stop = error.message_key if isinstance(error, Stopped) else None
    file, line = place_of(error) or (None, None)
    return {
        "error": {
            "kinds": [kind.__name__ for kind in type(error).__mro__],
            "message": _message_of(error),
            "file": file,
            "line": line,
            "stop": stop,
            "trouble": _trouble_behind(error),
        }
    }


def _message_of(error: BaseException) -> str:
    try:
        message = str(error)
        # The working folder's path is new in each run, and means nothing to the reader.
        if os.sep in message:
            folder = os.path.realpath(os.curdir) + os.sep
            # An error quotes a path with repr(), which doubles the backslashes of Windows.
            message = message.replace(folder, "").replace(repr(folder)[1:-1], "")
    except Exception:
        return ""
    return message[:_LONGEST_MESSAGE]


def _trouble_behind(error: BaseException) -> str | None:
    """Return the key of a sentence, if the error comes from the machine and not from the code."""
    if isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT):
        return "disk_is_full"
    return "beyond_a_browser" if is_beyond_a_browser(error) else None


class _ShortRepr(reprlib.Repr):
    def __init__(self) -> None:
        super().__init__()
        self.maxlist = self.maxtuple = self.maxset = self.maxdeque = self.maxdict = 32
        self.maxstring = self.maxother = 80
        self.maxlevel = 4


def short_text(value: object) -> str:
    """Return the value as one short line, however large or broken it is."""
    try:
        return shortened(_ShortRepr().repr(value))
    except Exception:
        return f"<{type(value).__name__}>"


def shortened(text: str) -> str:
    """Return the text, or only its start if it is too long for a report."""
    return text if len(text) <= _LONGEST_TEXT else f"{text[:_LONGEST_TEXT]}..."
