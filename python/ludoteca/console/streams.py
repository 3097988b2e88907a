"""Making the standard streams safe for any encoding."""

import codecs
import errno
import io
import os
import sys
import unicodedata

# One character for one, so that drawings keep their shape.
_LOOKALIKES = str.maketrans(
    "┌┬┐├┼┤└┴┘─│┏┯┓┗┷┛━┃●█░·×–—−…»╸╺",
    "+++++++++-|######=#o#.-x---.>--",
)


def _transliterate(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    letters = error.object[error.start : error.end].translate(_LOOKALIKES)
    bare = (unicodedata.normalize("NFKD", letter)[0] for letter in letters)
    return "".join(letter if letter.isascii() else "?" for letter in bare), error.end


def is_closed_pipe(error: OSError) -> bool:
    """Whether our reader has left. Windows says "Invalid argument", and names no file."""
    if sys.platform == "win32" and error.errno == errno.EINVAL:
        return error.filename is None and error.winerror is None
    return isinstance(error, BrokenPipeError)


def prepare() -> None:
    """What a console cannot show is shown by a lookalike, and what it cannot read is replaced."""
    codecs.register_error("ludoteca", _transliterate)
    for name, mode, errors in [
        ("stdin", "r", "replace"),
        ("stdout", "w", "ludoteca"),
        ("stderr", "w", "ludoteca"),
    ]:
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: PTH123, SIM115
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=errors)
