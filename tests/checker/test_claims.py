"""Our guess at which file's definition counts, made without running any file."""

from pathlib import Path

import pytest

from ludoteca.checker.loading.claims import Claims
from ludoteca.checker.loading.source import Source

WANTED = {"total": ("add_up",), "winner": (), "Game": ("Match",)}
TOTAL = "def total(hand):\n    return 1\n"
WINNER = "def winner(hands):\n    return 0\n"
GAME = "n = input()\ntotal([])\nwinner({})\n"


def strongest(files, name="total"):
    sources = [Source(Path(file), [text]) for file, text in files.items()]
    return [source.path.as_posix() for source in Claims(sources, WANTED).strongest(name)]


@pytest.mark.parametrize(
    ("files", "counts"),
    [
        ({"a.py": TOTAL, "b.py": TOTAL}, ["a.py", "b.py"]),
        ({"main.py": "import a\n" + GAME, "a.py": TOTAL, "b.py": TOTAL}, ["a.py"]),
        ({"main.py": "from a import *\nfrom b import *", "a.py": TOTAL, "b.py": TOTAL}, ["b.py"]),
        ({"main.py": "from a import *\n" + TOTAL + GAME, "a.py": TOTAL}, ["main.py"]),
        ({"main.py": "import x; import a", "a.py": TOTAL, "b.py": TOTAL}, ["a.py"]),
        ({"main.py": "from lib.a import total", "lib/a.py": TOTAL, "a.py": TOTAL}, ["lib/a.py"]),
        ({"main.py": TOTAL + GAME, "a.py": TOTAL, "test_a.py": "import a"}, ["main.py"]),
        ({"ep.py": TOTAL + GAME, "ep (2).py": TOTAL, "ep (10).py": TOTAL}, ["ep (10).py"]),
        ({"try.py": TOTAL + GAME, "a.py": TOTAL + WINNER}, ["try.py", "a.py"]),
        ({"main.py": "import a\n" + TOTAL + GAME, "a.py": TOTAL + WINNER}, ["main.py"]),
        ({"ep-1.py": TOTAL, "ep-2.py": TOTAL}, ["ep-2.py"]),
        ({"ep_v3.py": TOTAL, "ep_v2.py": TOTAL}, ["ep_v3.py"]),
        ({"ep_2024-03-09.py": TOTAL, "ep_2024-03-10.py": TOTAL}, ["ep_2024-03-10.py"]),
        ({"main.py": "import a\n" + GAME + "(", "a.py": TOTAL + "(", "b.py": TOTAL}, ["a.py"]),
    ],
)
def test_which_file_counts(files, counts):
    assert strongest(files) == counts


@pytest.mark.parametrize(
    "wrap", ["# {}", "'''\n{}\n'''", "print({!r})", "(\n# {}", "(\n'''\n{}\n'''", "print({!r}"]
)
@pytest.mark.parametrize("text", ["input(), total() and winner()", "import b"])
def test_a_comment_or_a_string_is_not_code(wrap, text):
    assert strongest({"a.py": TOTAL + wrap.format(text), "b.py": TOTAL}) == ["a.py", "b.py"]


def test_a_long_comment_does_not_make_a_file_the_main_program():
    sources = [Source(Path("a.py"), [GAME]), Source(Path("b.py"), [GAME + "# Notes\n" * 9])]
    assert Claims(sources, WANTED).programs() == sources


@pytest.mark.parametrize(
    ("text", "name", "defines"),
    [
        ("def Total(hand): pass", "total", True),
        ("def add_up(hand): pass", "total", True),
        ("total = lambda hand: 0", "total", True),
        ("total = sum", "total", True),
        ("def total(:", "total", True),
        ("total = 0", "total", False),
        ("total = total(hand)", "total", False),
        ("total = helpers.total(hand)", "total", False),
        ("class Hand:\n    def total(self): pass", "total", False),
        ("'''\ndef total(hand): pass\n'''", "total", False),
        ("class Match: pass", "Game", True),
        ("def match(): pass", "Game", False),
    ],
)
def test_what_is_a_definition(text, name, defines):
    assert strongest({"a.py": text}, name) == (["a.py"] if defines else [])
