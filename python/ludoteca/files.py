"""Finding files, and reading them as editors and spreadsheets really save them."""

import errno
import glob
import os
from collections.abc import Iterable
from pathlib import Path
from typing import TypeAlias

from ludoteca.errors import NotationError

AnyPath: TypeAlias = str | os.PathLike[str]

# Left to choose among all encodings, the library takes Portuguese for Central European.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]


def expand_wildcards(names: Iterable[str]) -> list[Path]:
    """Windows's shells leave * and ? to the program. A name that exists stands for itself."""
    paths = []
    for name in names:
        if os.path.lexists(name) or not {"*", "?"} & set(name):
            paths.append(Path(name))
        # A bracket is part of a name, as in "class [2]/*.py".
        elif matches := glob.glob(name.replace("[", "[[]")):  # noqa: PTH207
            paths += map(Path, sorted(matches))
        else:
            raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), name)
    return paths


def read_bytes(path: AnyPath, *, limit: int) -> bytes:
    """Raises NotationError if the file is too large."""
    with Path(path).open("rb") as file:
        # A pipe has no size, so the read is capped too.
        if os.fstat(file.fileno()).st_size > limit or len(data := file.read(limit + 1)) > limit:
            raise NotationError("file_too_large", limit=limit)
    return data


def as_text(data: bytes) -> str:
    """With plain newlines. Raises NotationError if it is no text."""
    from charset_normalizer import from_bytes

    if (text := from_bytes(data, cp_isolation=_ENCODINGS).best()) is None:
        raise NotationError("not_text")
    return str(text).replace("\r\n", "\n").replace("\r", "\n")


def read_text(path: AnyPath, *, limit: int) -> str:
    """The file's text. Raises NotationError if it is too large or no text."""
    return as_text(read_bytes(path, limit=limit))
