"""Which student and file each name in a course site's download stands for."""

import pytest

from ludoteca.checker.classroom.sites import ClassList, Upload, count_students, parse_upload_names

WHEN = "2024-03-03-11-00-00"


@pytest.mark.parametrize(
    ("name", "student", "identity", "file", "number"),
    [
        ("studenta_101_9001_ep.py", "studenta", "101", "ep.py", 9001),
        ("studenta_LATE_101_9001_ep.py", "studenta", "101", "ep.py", 9001),
        ("studenta_late_101_9001_ep.py", "studenta", "101", "ep.py", 9001),
        ("student_a_101_9001_my_ep-1.py", "student_a", "101", "my_ep-1.py", 9001),
        ("student--a_101_9001_ep 2.zip", "student--a", "101", "ep 2.zip", 9001),
        # This student may also be "studenta_101_9001_ep", with the id 202.
        ("studenta_101_9001_ep_202_2024_b.py", "studenta", None, "ep_202_2024_b.py", 9001),
        ("studenta_101_text.html", "studenta", "101", "text.html", 0),
        ("studenta_LATE_101_link.html", "studenta", "101", "link.html", 0),
        ("studenta_7_9001_ep.py", "studenta", "7", "ep.py", 9001),
        ("2ndgroup_101_9001_ep.py", "2ndgroup", "101", "ep.py", 9001),
        ("anon_aB3xK_9001_ep.py", "anon_aB3xK", None, "ep.py", 9001),
        ("LATE_anon_12345_9001_2_3000_ep.py", "anon_12345", None, "2_3000_ep.py", 9001),
        ("anon_aB3xK_text.html", "anon_aB3xK", None, "text.html", 0),
    ],
)
def test_a_canvas_name(name, student, identity, file, number):
    upload = parse_upload_names([name])[name]
    assert (upload.site, upload.student, upload.id) == ("canvas", student, identity)
    assert (upload.file, upload.number, upload.late) == (file, number, "late" in name.lower())


@pytest.mark.parametrize(
    ("names", "ids", "expected"),
    [
        ("team_12_5501_88001_f.py team_12_5501_88002_g.py", "", "5501 5501"),
        ("team_12_5501_88001_f.py team_13_5502_88002_f.py", "", "5501 5502"),
        ("team_12_101_9001_f.py", "", "101"),
        ("team_12_5501_88001_f.py team_12_5501_text.html", "", "5501 5501"),
        ("g_2024_1_5501_88001_f.py g_2024_2_5502_88002_f.py", "5501", "5501 5502"),
        ("team_12_5501_88001_f.py team_12_5501_88002_g.py", "12", "5501 5501"),
        ("team_12_5501_88001_f.py", "12 5501", "None"),
        # Here it is the student's own file name that starts with a number.
        ("a_101_9001_2024_f.py a_101_9002_2024_g.py a_102_9003_f.py", "", "101 101 102"),
        ("a_101_9001_2024_f.py a_102_9002_2024_f.py", "101 102", "101 102"),
        ("a_101_9001_2024_f.py b_102_9002_2024_f.py", "101 102", "101 102"),
        ("a_101_9001_2024_f.py b_102_9002_2024_f.py", "", "None None"),
        ("a_7_12_2024_f.py a_7_13_g.py", "8", "7 7"),
    ],
)
def test_where_a_canvas_name_that_ends_in_a_number_stops(names, ids, expected):
    class_list = ClassList("canvas", frozenset(ids.split())) if ids else None
    uploads = parse_upload_names(names.split(), class_list=class_list)
    assert [str(upload.id) for upload in uploads.values()] == expected.split()


@pytest.mark.parametrize(
    ("name", "student", "identity", "file"),
    [
        ("Student A_901_assignsubmission_file_ep.py", "Student A", "901", "ep.py"),
        ("Student A_901_assignsubmission_file_", "Student A", "901", ""),
        ("Student A_901_assignsubmission_file", "Student A", "901", ""),
        ("Student A_7_assignsubmission_onlinetext_", "Student A", "7", ""),
        ("student_a_901_assignsubmission_file_my_ep.py", "student_a", "901", "my_ep.py"),
        ("Student E\u0301_901_assignsubmission_file_ep.py", "Student \u00c9", "901", "ep.py"),
        ("Default group_assignsubmission_file_ep.py", "Default group", None, "ep.py"),
        # The student's own file name looks like one of Canvas's.
        (
            "Student A_901_assignsubmission_file_a_101_9001_b.py",
            "Student A",
            "901",
            "a_101_9001_b.py",
        ),
    ],
)
def test_a_moodle_name(name, student, identity, file):
    expected = Upload(student, identity or "", file, site="moodle", id=identity)
    assert parse_upload_names([name]) == {name: expected}


@pytest.mark.parametrize(
    ("name", "identity", "file"),
    [
        (f"EP_studenta_attempt_{WHEN}_ep.py", "EP_studenta", "ep.py"),
        (f"EP_studenta_tentativa_{WHEN}_ep.py", "EP_studenta", "ep.py"),
        (f"EP_studenta_intento_{WHEN}_ep.py", "EP_studenta", "ep.py"),
        (f"EP 2_part_1_studenta_attempt_{WHEN}_my_ep.py", "EP 2_part_1_studenta", "my_ep.py"),
        (f"EP_studenta_attempt_{WHEN}.txt", "EP_studenta", ""),
        (f"EP_studenta_attempt_{WHEN}", "EP_studenta", ""),
    ],
)
def test_a_blackboard_name(name, identity, file):
    assert parse_upload_names([name])[name][:4] == ("studenta", identity, file, WHEN)


@pytest.mark.parametrize(
    ("start", "usernames", "ids"),
    [
        ("EP", [], ["a", "b"]),
        ("EP_al", [], [None, None]),
        ("EP_al", ["al_a", "al_b", "al_c"], ["al_a", "al_b"]),
        ("EP_al", ["a", "c"], ["a", "b"]),
        ("EP_al", ["al_a", "b"], [None, None]),
    ],
)
def test_a_blackboard_user_name_is_an_id_only_if_we_know_where_it_starts(start, usernames, ids):
    names = [f"{start}_{student}_attempt_{WHEN}_ep.py" for student in "ab"]
    uploads = parse_upload_names(names, class_list=ClassList("blackboard", frozenset(usernames)))
    assert [upload.id for upload in uploads.values()] == ids


@pytest.mark.parametrize(
    ("title", "students"),
    [("EP", ["a", "b"]), ("EP_2", ["a_x", "b_x"]), ("EP_2", ["student_a", "student_b", "c"])],
)
def test_a_blackboard_title_is_what_every_name_starts_with(title, students):
    names = [f"{title}_{student}_attempt_{WHEN}_ep.py" for student in students]
    assert [upload.student for upload in parse_upload_names(names).values()] == students


@pytest.mark.parametrize(
    "name",
    [
        "",
        "ep.py",
        "student_a.py",
        "student_a_12345678.py",
        "student_a_12345678_ep.py",
        "ep_2024_03_15_final.py",
        "studenta_101_9001",
        "studenta_101_notes.html",
        "EP_studenta_attempt_2.py",
        "EP_studenta_attempt_2024-03-03_ep.py",
    ],
)
def test_a_name_that_no_site_gave(name):
    assert parse_upload_names([name]) == {}


A, B = "a_101_9001_ep.py", "b_102_9002_ep.py"


@pytest.mark.parametrize(
    ("paths", "count"),
    [
        ([], 0),
        ([A, B], 2),
        ([A, "a_101_9003_helper.py"], 1),
        ([A, "a_102_9003_ep.py"], 2),
        ([A, B, "index.html"], 2),
        ([f"x/y/{A}", f"x/y/{B}", ".DS_Store", f"__MACOSX/x/y/._{A}"], 2),
        (["a_901_assignsubmission_file/ep.py", "a_901_assignsubmission_file/helper.py"], 1),
        (["ep/ep.py"], 0),
        ([A, "ep.py"], 0),
        ([f"x/{A}", f"y/{B}"], 0),
        (["x/" * 40 + A], 0),
    ],
)
def test_students_are_counted_where_most_names_are_a_sites(paths, count):
    assert count_students([path.split("/") for path in paths]) == count
