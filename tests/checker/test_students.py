"""Who is a student: each one is counted once, and no file is dropped in silence."""

import json
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ludoteca import OptionError, check
from ludoteca.checker.classroom.homework import Homework
from ludoteca.checker.classroom.sites import ClassList
from ludoteca.checker.classroom.submissions import find_submissions
from tests.checker.test_class import HELPER, RIGHT, WITH_HELPER, WRONG, inside, write_all, zipped

OTHER = "def maior_soma(pecas):\n    return max(map(sum, pecas))\n"
HOMEWORK = Homework({"soma_pecas": (), "maior_soma": ()}, ["dice"], own_files=["hog.py"])
LIKE_CANVAS = {"ep1_2024_11111_a.py": RIGHT, "ep1_2024_22222_b.py": WRONG}
THREE = {"a/ep.py": RIGHT, "b/ep.py": WRONG, "c/ep.py": WRONG}
VENV = {"pyvenv.cfg": "home = .", "lib/python3.11/site-packages/x.py": WRONG, "bin/x.py": WRONG}


@pytest.fixture
def students(tmp_path):
    """Returns the students in a folder of these files, or the reason for which it is refused."""

    def find(files, **options):
        write_all(tmp_path / "all", files)
        try:
            with find_submissions([tmp_path / "all"], HOMEWORK, **options) as roster:
                return [submission.student for submission in roster.submissions]
        except OptionError as error:
            assert "--layout" in str(error)
            assert "--one" in str(error)
            return error.reason

    return find


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        ("a_7_9001_f.py a_7_9002_g.py b_8_9003_f.py", ["a", "b"]),
        ("a_LATE_7_9001_f.py a_LATE_7_9002_g.py", ["a"]),
        ("anon_aB3xK_9001_f.py anon_aB3xK_9002_g.py anon_Zq9Lm_9003_f.py", 2),
        ("a_7_9001_f.py", ["a"]),
        ("a_7_9001_f.py a_7_9002_f-1.py b_8_9003_f.py", ["a", "b"]),
        ("a_7_9001_f.py a_7_9002_f2.py " + " ".join(f"s{n}_1{n}_800{n}_f.py" for n in range(6)), 7),
        ("e_2024_1111_f.py e_2024_2222_f.py e_2025_3333_f.py E_2025_4444_f.py", "unclear_names"),
        ("t_1_501_8001_f.py t_1_501_8002_g.py t_2_502_8003_f.py", ["t_1", "t_2"]),
        ("t_12_5501_88001_f.py t_12_5501_88002_g.py t_13_5502_88003_f.py", ["t_12", "t_13"]),
        ("t_12_5501_88001_f.py t_12_5501_88002_g.py", "unclear_names"),
        ("a_7_11_f.py a_7_12_g.py b_8_13_f.py", "unclear_names"),
        ("a_2024_03_01.py a_2024_04_01.py b_2024_03_02.py", 3),
        # No two of Canvas's files have one number, and no two of its names have one id.
        ("ep_1_2024_fa.py ep_1_2024_fb.py", ["ep_1_2024_fa", "ep_1_2024_fb"]),
        ("a_2024_11111_f.py b_2024_22222_f.py", ["a_2024_11111_f", "b_2024_22222_f"]),
        ("ep_2024_11111_f.py fa.py fb.py", ["ep_2024_11111_f", "fa", "fb"]),
        ("ep_2024_11111_f.py ep_2024_22222_f.py", "unclear_names"),
        ("ep_2024_11111_fa.py ep_2024_22222_fb.py ep1_2023_33333_fc.py", "unclear_names"),
        ("ep_2024_11111_f.py ep_2024_22222_f.py ep_2024_33333_f.py x_1_4444_f.py", "unclear_names"),
        ("ep_2024_11111_f.py ep_2024_22222_f.py fa.py fb.py", "unclear_names"),
    ],
)
def test_names_that_fit_canvas(students, names, expected):
    found = students({name: OTHER if "_g" in name else RIGHT for name in names.split()})
    assert expected in (found, len(found))


@pytest.mark.parametrize(
    ("options", "count"),
    [
        ({"layout": "canvas"}, 1),
        ({"layout": "plain"}, 2),
        ({"class_list": ClassList("canvas", frozenset(["2024"]))}, 1),
        ({"class_list": ClassList("canvas", frozenset(["11111"]))}, 2),
        ({"class_list": ClassList("moodle", frozenset(["2024"]))}, 2),
    ],
)
def test_the_layout_or_the_gradebook_settles_unclear_names(students, options, count):
    assert len(students(LIKE_CANVAS, **options)) == count


def test_the_gradebook_shows_where_a_name_that_ends_in_a_number_stops(students):
    files = {"group_1_4101_90001_ep.py": RIGHT, "group_2_4102_90002_ep.py": RIGHT}
    class_list = ClassList("canvas", frozenset(["4101", "4102"]))
    assert students(files, class_list=class_list) == ["group_1", "group_2"]


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        (inside("x", THREE), ["a", "b", "c"]),
        (inside("x/y", THREE) | {"notes.pdf": ""}, ["a", "b", "c"]),
        ({"x.zip": zipped(inside("y", THREE))}, ["a", "b", "c"]),
        (inside("course_101_2024_ep", THREE), ["a", "b", "c"]),
        ({"x/a.py": RIGHT, "x/b.py": WRONG}, "student_or_class"),
        ({"x/a.py": RIGHT, "x/b.py": ""}, "student_or_class"),
        ({"x/ep.py": RIGHT}, ["x"]),
        ({"x/f.py": RIGHT, "x/game.py": "import f"}, ["x"]),
        (inside("x", THREE) | inside("y", THREE), "student_or_section"),
        ({"x.zip": zipped(THREE), "solution.py": RIGHT}, "student_or_section"),
        (THREE | {"a/old.py": WRONG, "a/older.py": WRONG}, ["a", "b", "c"]),
        ({"hog.py": RIGHT, "dice.py": "", "tests/01.py": ""}, "project_or_class"),
        ({"hog.py": RIGHT, "hog_old.py": WRONG, "gui/x.py": ""}, "project_or_class"),
        ({"f.py": RIGHT, "game.py": "import f"}, "project_or_class"),
        ({"a.py": "import sys\nsys.path.append('..')\nimport b", "b.py": RIGHT}, ["a", "b"]),
        ({"ep.py": RIGHT, "old.py": WRONG, ".git/HEAD": ""}, "project_or_class"),
        (THREE | {".git/HEAD": ""}, ["a", "b", "c"]),
        ({"f.py": RIGHT, "g.py": OTHER}, "project_or_class"),
        (THREE | {"hog.py": RIGHT}, ["a", "b", "c", "hog"]),
        ({"a.py": RIGHT, "b.py": ""}, ["a", "b"]),
        (THREE | inside("a", VENV) | inside("venv", VENV), ["a", "b", "c"]),
    ],
)
def test_a_class_or_one_student(students, files, expected):
    assert students(files) == expected


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({"x/a.py": RIGHT, "x/b.py": WRONG}, ["a", "b"]),
        ({"x/a.py": RIGHT, "x/b.py": OTHER}, ["a", "b"]),
        ({"a.py": RIGHT, "b.py": OTHER}, ["a", "b"]),
        (inside("x", THREE) | inside("y", THREE), ["x", "y"]),
    ],
)
def test_a_plain_layout_settles_it(students, files, expected):
    assert students(files, layout="plain") == expected


@pytest.mark.parametrize("again", ["(1)", " (2)", "-1"])
def test_a_module_that_is_there_twice_is_asked_about(tmp_path, again):
    files = {"ep.py": WITH_HELPER, "b.py": WITH_HELPER, "apoio.py": "", f"apoio{again}.py": ""}
    write_all(tmp_path, files)
    for paths in ([tmp_path], list(tmp_path.iterdir())):
        with (
            pytest.raises(OptionError, match="folder of their own"),
            find_submissions(paths, HOMEWORK, layout="plain"),
        ):
            pass


def test_a_second_ep_py_gets_a_helper_only_if_the_teacher_says_so(students):
    files = {"ep.py": WITH_HELPER, "ep(1).py": WITH_HELPER, "apoio.py": HELPER}
    assert students(files) == "whose_module"
    assert students(files, layout="plain") == ["ep(1)", "ep"]


def test_files_that_were_saved_again_need_no_question_if_they_stand_alone(students):
    files = {"ep.py": RIGHT, "ep(1).py": "import dice\n" + WRONG, "dice.py": "", "dice(1).py": ""}
    assert students(files) == ["dice(1)", "ep(1)", "ep"]


@pytest.mark.slow
@pytest.mark.parametrize(
    "files",
    [
        VENV | {"ep.py": RIGHT},
        inside("venv", VENV | {"ep.py": RIGHT}),
        {"x/" * 20 + "ep.py": RIGHT},
    ],
    ids=["in a venv", "in a venv inside", "deep"],
)
def test_work_is_found_wherever_the_student_kept_it(tmp_path, files):
    write_all(tmp_path, files)
    report = check(tmp_path)
    assert (report.ok, report.notes) == (True, [])


@pytest.mark.slow
def test_work_that_is_too_deep_is_named(tmp_path):
    write_all(tmp_path, {"x/" * 35 + "ep.py": RIGHT})
    assert "30 folders deep" in repr(check(tmp_path))


@pytest.mark.slow
def test_a_run_says_how_it_was_read_and_who_was_late(console, tmp_path):
    files = {"a_7_9001_f.py": RIGHT, "a_7_9002_g.py": OTHER, "b_LATE_8_9003_f.py": RIGHT}
    write_all(tmp_path / "all", files | {"c.py": RIGHT, "notes.pdf": ""})
    done = console("check", "all")
    first, second, *rest = done.stdout.splitlines()
    assert first == "Canvas download: 2 students, 3 files."
    assert second.endswith("1 student, 1 file.")
    assert "Late" in rest[rest.index("1/1     b") + 1]
    assert "notes.pdf" in done.stderr
    reports = json.loads(console("check", "all", "--json").stdout)
    assert [(report["id"], report["late"]) for report in reports] == [
        ("7", False),
        ("8", True),
        (None, None),
    ]


@pytest.mark.parametrize(
    ("files", "arguments", "advice"),
    [
        (LIKE_CANVAS, ["check", "."], "--layout plain"),
        (LIKE_CANVAS, ["hog", "contest", "."], "--layout plain"),
        (THREE, ["check", ".", "--layout", "moodle"], "leave out --layout"),
        (THREE, ["check", ".", "--layout", "plain", "--one"], "cannot go with --one"),
        ({"a_7_9001_f.py": RIGHT, "b_8_9002_f.py": RIGHT}, ["check"], "ludoteca check ."),
        ({"list.txt": "https://example.org/a.git\n"}, ["check", "list.txt"], "--repos list.txt"),
    ],
)
def test_the_command_stops_before_it_marks_the_wrong_people(
    console, tmp_path, files, arguments, advice
):
    write_all(tmp_path, files)
    done = console(*arguments)
    assert (done.returncode, done.stdout) == (2, "")
    assert advice in done.stderr


NAMES = st.sampled_from(
    [
        *[
            "a",
            "b",
            "tests",
            "hog",
            "dice",
            "apoio",
            ".hidden",
            "__MACOSX",
            "lib",
            "anon_aB3xK_91_f",
        ],
        *["a_7_9001_f", "a_7_9002_g", "b_LATE_8_9003_f", "ep_2024_11111_a", "ep_2024_22222_b"],
        *["A_55_assignsubmission_file", "Default group_assignsubmission_file_f"],
        *[f"EP_al_{student}_attempt_2026-03-01-10-00-00_f" for student in "ab"],
    ]
)
TEXTS = st.sampled_from([RIGHT, OTHER, "import apoio\n", "def (", ""])
FILES = st.tuples(st.sampled_from([".py", ".py", ".pdf", ".zip", "/pyvenv.cfg"]), TEXTS)
TREES = st.recursive(
    st.dictionaries(NAMES, FILES, min_size=1, max_size=4),
    lambda trees: st.dictionaries(
        NAMES, FILES | st.tuples(st.sampled_from(["/", ".zip"]), trees), min_size=1, max_size=4
    ),
    max_leaves=6,
)


def laid_out(tree):
    """Return the files to write, and the path of each file with every zip taken as a folder."""
    files, paths = {}, []
    for name, (ending, content) in tree.items():
        if isinstance(content, str):
            files[name + ending] = content
            paths.append(Path(name + ending))
            continue
        inner_files, inner_paths = laid_out(content)
        files |= (
            inside(name, inner_files) if ending == "/" else {f"{name}.zip": zipped(inner_files)}
        )
        paths += [Path(name + ending) / path for path in inner_paths]
    return files, paths


@pytest.mark.slow
@given(TREES, st.sampled_from([None, None, "plain", "canvas", "moodle"]), st.booleans())
def test_every_file_is_one_students_or_is_named_as_left_out(tree, layout, is_zipped):
    files, paths = laid_out(tree)
    with TemporaryDirectory() as name:
        top = Path(name) / ("all.zip" if is_zipped else "all")
        write_all(top.parent, {top.name: zipped(files)} if is_zipped else inside("all", files))
        try:
            with find_submissions([top], HOMEWORK, layout=layout) as roster:
                places = [Path(label) for labels in roster.left_out.values() for label in labels]
                for work in roster.submissions:
                    entries = work.uploads or [work.path]
                    places += [Path(work.label).with_name(entry.name) for entry in entries]
        except OptionError:
            assert layout is None
            return
    for path in paths:
        assert sum((top / path).is_relative_to(place) for place in places) == 1
    assert set(Counter(work.student for work in roster.submissions).values()) <= {1}
