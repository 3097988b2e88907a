"""Bytes into text, for sheets and for students' programs."""

import gzip
import random
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ludoteca import NotationError
from ludoteca.files import as_text

PROGRAM = (
    "# soma as pecas\n"
    "def soma_pecas(peças):\n"
    "    return sum(a+b for a,b in peças)\n"
    "\n"
    "def maior_soma(p):\n"
    "    return max(map(sum,p))\n"
)
SHEET = "Nome;1º jogo;Pontuação\nJoão Luís;137;137\nConceição;142;142\n"
UNICODE = ["utf-8", "utf-8-sig", "utf-16"]


@pytest.mark.parametrize("text", [PROGRAM, SHEET], ids=["program", "sheet"])
@pytest.mark.parametrize(
    ("extra", "encodings"),
    [
        ("", [*UNICODE, "cp1252", "utf-16-le", "utf-16-be"]),
        ("\N{NO-BREAK SPACE}", [*UNICODE, "cp1252"]),
        ("\N{EN DASH}", [*UNICODE, "cp1252"]),
        ("\N{ZERO WIDTH SPACE}", UNICODE),
        ("\N{BOWLING}", UNICODE),
    ],
    ids=["plain", "no-break space", "dash", "zero-width space", "emoji"],
)
def test_text_is_read_as_it_was_written(text, extra, encodings):
    text = text.replace(" as ", f"{extra} as ").replace("João ", f"João{extra} ")
    read = {encoding: as_text(text.encode(encoding)) for encoding in encodings}
    assert read == dict.fromkeys(encodings, text)


def test_an_escape_code_does_not_turn_text_into_utf_16():
    text = '<img src="x">\x1b[2J&: X X X 72 8/ F9 X 7/ 9- XX8'
    assert as_text(text.encode()) == text


@pytest.mark.slow
@given(st.lists(st.sampled_from([*PROGRAM.split(" "), *SHEET.split(";"), *"\u200b\xa0🎳│"])))
def test_any_short_utf_8_is_read_as_utf_8(words):
    assert as_text(" ".join(words).encode()) == " ".join(words)


@pytest.mark.parametrize(
    "data",
    [
        bytes(range(256)),
        random.Random(1).randbytes(2000),
        gzip.compress(Path(__file__).read_bytes(), mtime=0),
        b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + random.Random(2).randbytes(500),
    ],
    ids=["every byte", "random", "gzip", "png"],
)
def test_binary_data_is_refused(data):
    with pytest.raises(NotationError, match="this is not a text file"):
        as_text(data)
