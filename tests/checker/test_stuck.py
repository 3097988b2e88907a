"""Help for a student who is stuck: the place of a syntax error, and the lines behind a crash."""

import csv
import json
import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st
from rich.cells import cell_len

from ludoteca import check
from ludoteca.checker import Report
from ludoteca.checker.quoting import marked
from ludoteca.checker.syntax import explain
from ludoteca.words import Words
from ludoteca_runner.statements import BrokenCode, compile_script
from tests.checker.test_program import FUNCTIONS, GAME, LAY

NO_COLON = "def soma_pecas(minhas)\n    return 0\n"


def explained(code, lang):
    with pytest.raises(BrokenCode) as caught:
        compile_script(code, "a.py")
    _, line, complaint = caught.value.args
    return explain(code, line, complaint, Words(lang))


@pytest.mark.parametrize(
    ("code", "english", "portuguese", "from_the_mark"),
    [
        ("def f(x)\n  pass", "a colon", "dois-pontos", ""),
        ("if f(k=1)\n  pass", "a colon", "dois-pontos", ""),
        ("if x:\n  a\nelse x > 3:\n  b", "elif", "elif", "x > 3:"),
        ("def f():\nreturn 1", "line 1 ends with", "linha 1 termina", "return 1"),
        ("a\n  b", "too far", "muito à direita", "b"),
        ("if a:\n    b\n  c", "line up", "alinhada", "c"),
        ("if a:\n\tb\n    c", "tabs", "tabulações", "c"),
        ("if a:\n    b\n\tc", "tabs", "tabulações", "c"),
        ("if a:\n        b\n\tc", "tabs", "tabulações", "c"),
        ("return 1", "outside", "fora de", "return 1"),
        ("é = f(1,\ny = 2", "( is opened", "( foi aberto", "(1,"),
        ("é = f(1)) + 2", "never opened", "nunca foi aberto", ") + 2"),
        ("é = [1, 2)", "match the [", "com o [", ")"),
        ("print('olá', 'b)", "closing quote", "aspas que fecham", "'b)"),
        ("x = '''a\nb", "three quotes", "três aspas", "'''a"),
        ("if é = 1:\n  a", "==", "==", "= 1:"),
        ("if a == 1 and b = 2:\n  a", "write ==", "escreva ==", "= 2:"),
        ("if f(k=1) = 2:\n  a", "write ==", "escreva ==", "= 2:"),
        ("while a = 1 or b = 2:\n  a", "write ==", "escreva ==", "= 1 or b = 2:"),
        ("print 'é'", "brackets", "parênteses", "print 'é'"),
        ("x = 'ã' + “a”", "curly", "curvas", "“a”"),
        ('print("a”)', "curly", "curvas", "”)"),
        ("x =\xa01", "invisible", "invisível", "\xa01"),
        ("x = ['ã', 1 2]", "comma", "vírgula", "1 2]"),
        # The rest keep Python's words.
        ("def f(p):\n  return sum(start=0, p)", "positional", "positional", ")"),
        ("my-total = 3", "cannot assign", "cannot assign", "my-total = 3"),
        ("x = 'ããã' + 01", "leading zeros", "leading zeros", "01"),
        ("if a:\r\n\tx = 'ã'\t$ 2\r\n", "invalid syntax", "invalid syntax", "$ 2"),
    ],
)
def test_a_syntax_error_is_explained_and_marked(code, english, portuguese, from_the_mark):
    problem, (line, mark) = explained(code, "en")
    assert english in problem
    assert portuguese in explained(code, "pt").problem
    assert line[mark.index("^") :] == from_the_mark


@pytest.mark.parametrize("code", ["a = 1\n\0", "x = 1\n" * 200_000 + "x x"], ids=["null", "huge"])
def test_no_line_is_quoted_where_the_place_is_not_known(code):
    assert explain(code, 1, "invalid syntax", Words("en")) == ("invalid syntax", [])


PIECES = st.lists(st.sampled_from([*"a \té日😀\x1b\u202e", "e\u0301", "abcdefghij" * 3]))


@given(PIECES, PIECES)
def test_the_mark_is_under_its_letter_and_the_line_fits_a_terminal(before, after):
    start = "".join(before)
    line, mark = marked(f"{start}${''.join(after)}", len(start))
    assert cell_len(line[: line.index("$")]) == cell_len(mark) - 1
    assert cell_len(line) <= 66
    assert line.isprintable()


def played(write, game, functions=FUNCTIONS):
    write("ep/funcoes.py", functions)
    return check(write("ep/jogo.py", game).parent, "dominoes:program")


@pytest.mark.slow
def test_a_crash_shows_each_of_the_students_lines_and_no_others(write):
    crashing = FUNCTIONS.replace("return [peca] + mesa", "return random.choice([]) <b> 1")
    report = played(write, GAME, crashing)
    assert report.program.quote == [
        "jogo.py, line 28: partida()",
        f"jogo.py, line 23: {LAY}",
        "funcoes.py, line 15: return random.choice([]) <b> 1",
    ]
    assert "\n        jogo.py, line 28: partida()\n" in repr(report)
    assert "<div>funcoes.py, line 15: return random.choice([]) &lt;b&gt; 1" in report._repr_html_()
    assert Report.from_dict(json.loads(json.dumps(report.to_dict()))).program == report.program


@pytest.mark.slow
def test_a_recursion_is_shortened(write):
    loop = "def ida():\n    volta()\ndef volta():\n    ida()\n"
    found = played(write, loop + GAME.replace(LAY, "ida()")).program
    # It crashes at our first choice, so we cannot know that the choice was a fair one.
    assert (found.status, "RecursionError" in found.detail) == ("unplayed", True)
    first, second, *repeated = found.quote
    assert (first, second) == ("jogo.py, line 32: partida()", "jogo.py, line 27: ida()")
    assert [" times): " in line for line in repeated] == [True, True]


@pytest.mark.slow
def test_a_program_shows_the_line_of_its_syntax_error_once(write):
    report = played(write, GAME.replace("def partida():", "def partida()"))
    assert report.program.quote == ["def partida()", "             ^"]
    assert repr(report).count("def partida()") == 1


def test_a_report_shows_the_line_below_its_sentence(write):
    report = check(write("a.py", NO_COLON), lang="pt")
    assert report.error == "a.py, linha 1: erro de sintaxe: faltam os dois-pontos (:) aqui."
    quote = ["def soma_pecas(minhas)", " " * 22 + "^"]
    assert repr(report).splitlines()[1:4] == [report.error, *(f"    {line}" for line in quote)]
    assert "<div>{}</div><div>{}</div></pre>".format(*quote) in report._repr_html_()
    assert pickle.loads(pickle.dumps(report)).quotes == {report.error: quote}


@pytest.mark.slow
def test_a_notebook_shows_the_line_of_its_broken_cell(write):
    sources = ["def soma_pecas(pecas):\n    return 0", "%pip install x\nprint '<b>'"]
    cells = [{"cell_type": "code", "source": source} for source in sources]
    report = check(write("a.ipynb", json.dumps({"cells": cells})))
    assert "\n    print '<b>'\n    ^" in repr(report)
    assert "<div>print &#x27;&lt;b&gt;&#x27;</div><div>^</div>" in report._repr_html_()


@pytest.mark.slow
def test_the_marks_keep_one_line_and_the_students_page_has_the_quote(write, console, tmp_path):
    write("a.py", NO_COLON)
    write("b.py", NO_COLON)
    console("check", "a.py", "b.py", "--csv", "marks.csv", "--feedback", "pages")
    rows = csv.DictReader((tmp_path / "marks.csv").read_text("utf-8-sig").splitlines())
    assert next(rows)["error"] == "a.py, line 1: syntax error: a colon (:) is missing here."
    assert "<div>def soma_pecas(minhas)</div>" in (tmp_path / "pages/a.html").read_text("utf-8")
