"""Reading text files as editors and spreadsheets really save them."""

import codecs
import os
import re
from pathlib import Path
from typing import TypeAlias

from ludoteca.errors import NotationError

AnyPath: TypeAlias = str | os.PathLike[str]

_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_OTHER_DOCUMENTS = (b"%PDF-", b"{\\rtf", b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"\x1f\x8b")
# UTF-32's mark begins with UTF-16's, so it is tried first.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_SAMPLE = 4096


def read_text(path: AnyPath, *, limit: int) -> str:
    """The file's text, with plain newlines. Raises NotationError if it is too large or no text."""
    with Path(path).open("rb") as file:
        # A pipe has no size, so the read is capped too.
        if os.fstat(file.fileno()).st_size > limit or len(data := file.read(limit + 1)) > limit:
            raise NotationError("file_too_large", limit=limit)
    if data.startswith(_WORKBOOKS):
        raise NotationError("workbook")
    if data.startswith(_OTHER_DOCUMENTS) or _looks_binary(text := _decode(data).rstrip("\0\x1a")):
        raise NotationError("not_text")
    return text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n")


def _looks_binary(text: str) -> bool:
    sample = text[:_SAMPLE]
    return len(re.findall(r"[\x00-\x08\x0e-\x1a]", sample)) > max(2, len(sample) // 50)


def _decode(data: bytes) -> str:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return data.decode(encoding, "replace")
    for encoding, high_bytes in [("utf-16-le", data[1:_SAMPLE:2]), ("utf-16-be", data[:_SAMPLE:2])]:
        if high_bytes.count(0) > 0.7 * len(high_bytes):
            return data.decode(encoding, "replace")
    # Line by line, because a file that two programs have written may mix encodings.
    return "".join(map(_decode_line, data.removeprefix(codecs.BOM_UTF8).splitlines(keepends=True)))


def _decode_line(line: bytes) -> str:
    try:
        return line.decode("utf-8")
    except UnicodeDecodeError:
        return line.decode("cp1252", "replace")
