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
    """Return ASCII lookalikes for the characters that could not be encoded."""
    if not isinstance(error, UnicodeEncodeError):
        raise error
    letters = error.object[error.start : error.end].translate(_LOOKALIKES)
    # NFKD splits an accented letter into the plain letter and then its accent.
    unaccented = (unicodedata.normalize("NFKD", letter)[0] for letter in letters)
    return "".join(letter if letter.isascii() else "?" for letter in unaccented), error.end


def is_closed_pipe(error: OSError) -> bool:
    """Return whether the error means that the program reading our output has closed it."""
    # Windows says "Invalid argument", and names no file.
    if sys.platform == "win32" and error.errno == errno.EINVAL:
        return error.filename is None and error.winerror is None
    return isinstance(error, BrokenPipeError)


def prepare() -> None:
    """Make the standard streams replace characters that they cannot write or read."""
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
