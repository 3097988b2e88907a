"""Feedback pages, and the result files of grading services."""

import json
import re
import shutil
import subprocess
import sys
import sysconfig
import textwrap
import zipfile
from html import escape
from pathlib import Path
from urllib.parse import unquote

import pytest

import ludoteca

pytestmark = pytest.mark.slow

EXAMPLES = Path(__file__).parents[2] / "python" / "ludoteca" / "samples"
WEEK = ["--assignment", EXAMPLES / "week3.py"]
SAMPLE = ["check", EXAMPLES / "class.zip", *WEEK]
RIGHT = "def soma_pecas(pecas):\n    return sum(a + b for a, b in pecas)\n"
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's shell and file names")


def pages(folder):
    return {it.name: it.read_text("utf-8") for it in folder.iterdir()}


def test_each_page_is_one_students_and_the_index_has_the_class(console, tmp_path):
    console(*SAMPLE, "--feedback", "out/pages", "--lang", "pt")
    found = pages(tmp_path / "out/pages")
    index = found.pop("index.html")
    assert re.findall(r'href="(.*?)"', index) == sorted(found)
    assert "maior_soma([[2, 2], [1, 6]])" in index.partition("Erros mais comuns")[2]
    for letter, mark in zip("abcd", (10, 4, 0, 0), strict=True):
        page = found[f"student_{letter}.html"]
        assert f"Nota: {mark} de 10." in page
        assert set(re.findall(r"student_(\w)", page)) == {letter}
        assert not re.search("href=|src=|class.zip", page)


@on_linux
def test_any_name_gets_a_safe_file_of_its_own(console, write, tmp_path):
    names = ["index", "?", "Aluna", "aluna", "CON", "com¹", "<img src=x>", "a?", "a*", "é" * 90]
    for number, name in enumerate(names):
        write(f"class/{name}_{number}_assignsubmission_file/ep.py", RIGHT)
    students = [
        it["student"]
        for it in json.loads(
            console("check", "class", write("...py", RIGHT), "--feedback", "pages", "--json").stdout
        )
    ]
    found = pages(tmp_path / "pages")
    links = re.findall(r'href="(.*?)">(.*?)</a>', found["index.html"])
    assert [shown for _, shown in links] == [*map(escape, students)]
    assert all(f"<h1>{shown}</h1>" in found[unquote(file)] for file, shown in links)
    assert len({it.casefold() for it in found}) == len([*names, "..", "the index"])
    assert all(re.fullmatch(r"(?!(con|com1)\.)[\w-]{1,60}\.html", it) for it in found)
    assert not any("<img" in page for page in found.values())


def test_only_our_own_unedited_pages_are_replaced(console, write, tmp_path):
    write("class/a.py", RIGHT), write("class/b.py", RIGHT), write("pages/index.html", "mine")
    assert "index-2.html" in console("check", "class", "--feedback", "pages").stdout
    edited = pages(tmp_path / "pages")["a.html"] + "Well done!"
    write("pages/a.html", edited), write("class/b.py", RIGHT.replace("a + b", "a"))
    console("check", "class", "--feedback", "pages")
    found = pages(tmp_path / "pages")
    assert set(found) == {"index.html", "index-2.html", "a.html", "a-2.html", "b.html"}
    assert (found["index.html"], found["a.html"]) == ("mine", edited)
    assert "soma_pecas([[0, 1]])" in found["b.html"]


@pytest.mark.parametrize("folder", ["class/pages", "class/a"])
def test_feedback_within_the_class_neither_adds_nor_hides_a_student(console, write, folder):
    write("class/a/ep.py", RIGHT)
    for _ in range(2):
        done = console("check", "class", "--feedback", folder, "--json")
        assert [it["student"] for it in json.loads(done.stdout)] == ["a"]


@pytest.mark.parametrize(("more", "cause"), [([], "there are 4"), (["--json"], "either")])
def test_a_format_is_for_one_submission(console, more, cause):
    done = console(*SAMPLE, "--format", "gradescope", *more)
    assert (done.returncode, done.stdout, cause in done.stderr) == (2, "", True)


def test_unreadable_work_gets_its_cause_from_both_services(console, write):
    command = ["check", write("ep.py", "def soma_pecas(:"), *WEEK, "--format"]
    scope, prairie = (
        json.loads(console(*command, it).stdout) for it in ("gradescope", "prairielearn")
    )
    assert (scope["score"], [it["status"] for it in scope["tests"]]) == (0, ["failed"] * 2)
    assert "line 1" in scope["output"]
    assert prairie == {"gradable": False, "format_errors": [scope["output"]]}


def test_prairielearn_gets_less_than_a_megabyte(console, write):
    week = (EXAMPLES / "week3.py").read_text().replace('hint="', 'hint="é" * 300_000 + "')
    work = write("ep.py", RIGHT + "def maior_soma(pecas):\n    return -1\n")
    done = console("check", work, "--assignment", write("w.py", week), "--format", "prairielearn")
    result = json.loads(done.stdout)
    assert 100_000 < len(done.stdout.encode()) <= 1_000_000
    assert (result["score"], result["tests"][1]["message"][-4:]) == (0.4, "é...")


def pack_wheel(folder):
    """The package under test, without its dependencies, so that no network is needed."""
    package, info = Path(ludoteca.__file__).parent, "ludoteca-0.dist-info"
    with zipfile.ZipFile(folder / "ludoteca-0-py3-none-any.whl", "w") as wheel:
        for file in [*package.rglob("*"), *package.with_name("ludoteca_runner").rglob("*")]:
            if file.suffix in (".py", ".so"):
                wheel.write(file, file.relative_to(package.parent))
        for name, text in {
            "METADATA": "Metadata-Version: 2.1\nName: ludoteca\nVersion: 0\n",
            "WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
            "entry_points.txt": "[console_scripts]\nludoteca = ludoteca.console:main\n",
            "RECORD": "",
        }.items():
            wheel.writestr(f"{info}/{name}", text)


@on_linux
@pytest.mark.parametrize(
    ("recipe", "own", "work", "scripts", "score"),
    [
        ("gradescope", "source", "submission", ["setup.sh", "run_autograder"], 4),
        ("prairielearn/tests", "tests", "student", ["grade.sh"], 0.4),
    ],
)
def test_a_recipe_grades(tmp_path, write, environment, recipe, own, work, scripts, score):
    folder = shutil.copytree(EXAMPLES / recipe, tmp_path / own)
    shutil.copy(EXAMPLES / "week3.py", folder / "assignment.py")
    pack_wheel(folder)
    # Even confined code can tell whether a file is there.
    is_hidden = f"if not os.path.exists({str(folder / 'assignment.py')!r}):\n"
    write(
        f"{work}/ep.py", f"import os\nprint('hello')\n{is_hidden}{textwrap.indent(RIGHT, '    ')}"
    )
    environment |= dict.fromkeys(["AUTOGRADER_DIR", "GRADE_DIR"], str(tmp_path))
    # To put pip in a new environment takes seconds, and PYTHONPATH already has it.
    without_pip = '[ "$2" = venv ] && set -- "$@" --without-pip'
    python = write("python", f'#!/bin/sh\n{without_pip}\nexec "{sys.executable}" "$@"\n')
    python.chmod(0o755)
    environment |= {"PYTHON": str(python), "PYTHONPATH": sysconfig.get_path("purelib")}
    environment |= {"PIP_NO_INDEX": "1", "PIP_IGNORE_INSTALLED": "1"}
    for script in scripts:
        subprocess.run([folder / script], cwd=tmp_path, env=environment, timeout=120, check=True)
    result = json.loads((tmp_path / "results/results.json").read_text())
    assert result["score"] == score
    assert (folder / "assignment.py").read_bytes() == (EXAMPLES / "week3.py").read_bytes()
    assert [it["name"] for it in result["tests"]] == ["soma_pecas", "maior_soma"]
