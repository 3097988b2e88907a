"""Reading a course site's export, and choosing the cells that change. No homework is run here."""

import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ludoteca.checker.gradebook.exports import read_export
from ludoteca.checker.gradebook.filling import comment, fill, most_points
from ludoteca.checker.report import Report, Result
from ludoteca.errors import NotationError

CANVAS = """\
Student,ID,SIS Login ID,Section,Notes,Week 1 (53),Week 10 (54),Week 10 extra (55),Week 1 Final Score
,,,,,Manual Posting,,Muted,
    Points Possible,,,,,20.00,5.00,0.00,(read only)
"Student, A",101,a@example.org,S1,,,,,
"Student, B",102,b@example.org,S1,,,,,
"Student, Test",109,0f3c,S1,,,,,
"""
MOODLE = """\
Identifier,"Full name",Status,Grade,"Maximum grade","Grade can be changed","Feedback comments"
"Participant 55","Student A","Submitted for grading - 2 hours 5 mins late",,100.00,Yes,
"Participant 56","Student B","No submission - Assignment is overdue by: 2 days",,100.00,Yes,
"""
GROUPS = """\
Identificador,"Nome completo",Status,Grupo,Nota,"Nota máxima","Última modificação (nota)"
"Participante1","Student A",Enviado,Dupla_1: azul,,"10,00",-
"Participante2","Student B",Enviado,Dupla_1: azul,,"10,00",-
"Participante3","Student C",Enviado,"Grupo padrão",,"10,00",-
"Participante4","Student D",Enviado,"Grupo padrão",,"10,00",-
"""
GERMAN = """\
ID,"Vollständiger Name",Status,Gruppe,Bewertung,Bestwertung,"Zuletzt geändert (Bewertung)"
Teilnehmer/in1,"Student A",Abgegeben,Paar,,"10,00",-
Teilnehmer/in2,"Student B",Abgegeben,Paar,,"10,00",-
Teilnehmer/in3,"Student C",Abgegeben,Solo,,"10,00",-
"""
BLACKBOARD = """\
"Last Name","First Name","Username","All [Total Pts: up to 5 Score]","EP1 [Total Pts: 5 Score] |2"
"A","Student","al_a","","Needs Grading"
"B","Student","al_b","","Needs Grading(3.00)"
"""


def work(user_id, points=1, out_of=3, student="Student", **more):
    result = Result("passed", points=points, out_of=out_of)
    return Report({"f": result}, student=student, id=user_id, **more)


def filled(text, *reports, column="", **options):
    """Return each student's cell in the marked copy, and what there is to tell."""
    export = read_export(text.encode())
    chosen = export.find_column(column)
    outcome = fill(export, chosen, reports, **options)
    copy = read_export(export.file.changed(outcome.cells))
    return [copy.cell(row, chosen.index) for row in copy.rows], outcome


def ids(rows):
    return [row.id for row in rows]


@pytest.mark.parametrize(
    ("text", "user_id", "column", "cell"),
    [
        (CANVAS, "101", "week 1", "6.67"),
        (CANVAS, "101", "Week 10", "1.67"),
        (CANVAS.replace("20.00", '"1,000.00"'), "101", "Week 1", "333.33"),
        (CANVAS.replace(",", ";").replace(".00", ",00"), "101", "Week 1", "6,67"),
        (
            CANVAS.replace("Points Possible", "Pontos").replace("Student,I", "Aluno,I"),
            "101",
            "Week 1",
            "6.67",
        ),
        (
            "LastName,FirstName,ID,Section,EP (5)\nPoints Possible,,,,9\nA,Student,7,S1\n",
            "7",
            "EP",
            "3",
        ),
        (MOODLE, "55", "Grade", "33.33"),
        (MOODLE.replace("100.00", '"10,00"'), "55", "", "3,33"),
        (BLACKBOARD, "AL_A", "EP1", "1.67"),
        ("Nome do usuário\tEP [Total de pontos: 10 Pontuação] |6\na\t\n", "a", "EP", "3,33"),
    ],
)
def test_a_third_of_the_points_is_written_as_the_file_writes_numbers(text, user_id, column, cell):
    cells, _ = filled(text, work(user_id), column=column)
    assert cells[0] == cell


def test_rounding_never_passes_the_most_points():
    assert filled(MOODLE.replace("100.00", "6.6667"), work("55", 3))[0][0] == "6.6667"


@pytest.mark.parametrize(
    ("text", "column", "said"),
    [
        ("", "", "no students"),
        ("name,mark\nStudent 1,3\n", "", 'has "name", "mark"'),
        (CANVAS.replace(",ID,", ",Number,"), "", 'lacks the column "ID"'),
        (CANVAS.replace("    Points Possible", ""), "", 'lacks the row "Points Possible"'),
        (CANVAS, "Week 2", 'starts with "Week 2".*"Week 1 .53."'),
        (CANVAS.replace("Week 1 (", "Quiz ("), "Week 1", 'starts with "Week 1"'),
        (CANVAS, "Week", "several columns"),
        (CANVAS, "Week 10 extra", 'gives "0.00"'),
        (CANVAS.replace("20.00", '"1,000"'), "Week 1", 'gives "1,000"'),
        (CANVAS.replace('"Student, B"', "Student, B") + "x,1,,,,,,,,9\n", "", "row 7 has more"),
        (CANVAS.replace('B"', "B"), "", "line 5 opens a quote"),
        (MOODLE.replace("Maximum grade", "Scale").replace("100.00", '"No\nYes"'), "", '"No Yes"'),
        (MOODLE.replace("Maximum grade", "Other"), "", 'lacks the column "Maximum grade"'),
        (MOODLE.replace("100.00", "10.00", 1), "", 'gives "10.00 / 100.00"'),
        (MOODLE.replace("Participant 56", "Average"), "", 'row 3 has "Average"'),
        (MOODLE, "Status", 'starts with "Status"'),
        (BLACKBOARD.replace("Username", "Login"), "EP1", 'lacks the column "Username"'),
        (BLACKBOARD, "All", 'gives "up to 5 Score"'),
        (BLACKBOARD.replace(": 5 Score", ": 5 Percentage"), "EP1", 'gives "5 Percentage"'),
    ],
)
def test_an_export_that_cannot_take_marks_is_refused_with_its_cause(text, column, said):
    with pytest.raises(NotationError, match=said) as refusal:
        most_points(read_export(text.encode()).find_column(column))
    assert refusal.value.message("pt") != refusal.value.message("en")


@pytest.mark.parametrize("student", ["A@example.org", "Student, A", "A Student"])
def test_work_with_no_id_matches_an_exact_name(student):
    assert filled(CANVAS, work(None, 3, student=student), column="Week 1")[0] == ["20", "", ""]


@pytest.mark.parametrize(
    "report",
    [
        work(None, student="a"),
        work(None, student=""),
        work(None, student="Student, A"),
        work("7", student="101"),
    ],
    ids=["part of a login", "no name", "namesakes", "another id"],
)
def test_weaker_evidence_matches_nobody(report):
    cells, outcome = filled(CANVAS.replace("Student, B", "Student, A"), report, column="Week 1")
    assert (cells, outcome.unmatched, ids(outcome.no_work)) == ([""] * 3, [report], ["101", "102"])


def test_two_submissions_or_no_mark_leave_the_cell_alone():
    reports = [
        work("101"),
        work(None, student="a@example.org"),
        work("102", error_source="machine"),
    ]
    cells, outcome = filled(CANVAS, *reports, column="Week 1")
    assert cells == [""] * 3
    assert [(row.id, len(both)) for row, both in outcome.several] == [("101", 2)]
    assert (ids(outcome.no_mark), outcome.no_work) == (["102"], [])


@pytest.mark.parametrize(
    ("old", "new", "replaced", "closed"),
    [("7.00", "20", 1, 0), ("20.00", "20.00", 0, 0), ("EX", "EX", 0, 1), ("N/A", "N/A", 0, 1)],
)
def test_a_cell_that_held_something(old, new, replaced, closed):
    text = CANVAS.replace("S1,,", f"S1,,{old}", 1)
    cells, outcome = filled(text, work("101", 3), column="Week 1", replace_marks=True)
    assert (cells[0], len(outcome.replaced), len(outcome.closed)) == (new, replaced, closed)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Needs Grading", "5"),
        ("see me", "see me"),
        ("Em andamento", "5"),
        ("Needs Grading(3.00)", "Needs Grading(3.00)"),
        ("0.00", "0.00"),
        ("B+", "B+"),
        ("ok", "ok"),
    ],
)
def test_only_blackboards_own_words_are_written_over(old, new):
    text = BLACKBOARD.replace('"Needs Grading"', f'"{old}"')
    cells, outcome = filled(text, work("al_a", 3), column="EP1")
    assert (cells[0], len(outcome.kept_marks)) == (new, old == new)


def test_a_mark_that_is_kept_gets_no_comment_of_ours():
    outcome = filled(MOODLE.replace(",,100", ",90.00,100"), work("55"))[1]
    assert (outcome.cells, outcome.marked) == ({}, [])
    assert [(row.id, old, new) for row, old, new in outcome.kept_marks] == [
        ("55", "90.00", "33.33")
    ]


def test_an_assignments_column_has_exactly_its_name():
    assert read_export(CANVAS.encode()).column_of("week  10").title == "Week 10 (54)"
    with pytest.raises(NotationError, match='is called "EP"'):
        read_export(BLACKBOARD.replace("EP1", "EP Quiz").encode()).column_of("EP")
    with pytest.raises(NotationError, match="several columns are called"):
        read_export(CANVAS.replace(" extra", "").encode()).column_of("Week 10")


@pytest.mark.parametrize(
    ("text", "column"),
    [
        (CANVAS.replace(",101,", ",101.0,"), "Week 10"),
        (CANVAS.replace(",101,", ',"101,00",'), "Week 10"),
        (BLACKBOARD.replace("al_a", "101.0"), "EP1"),
    ],
)
def test_an_id_that_a_spreadsheet_took_for_a_number(text, column):
    assert filled(text, work("101", 3), column=column)[0][0] == "5"


@pytest.mark.parametrize("row", ['"aluno, Testar",109,0f3c', f'"prueba, De",109,{"0f3c" * 10}'])
def test_canvas_test_student_is_not_missing_in_any_language(row):
    text = CANVAS.replace('"Student, Test",109,0f3c', row)
    assert ids(filled(text, work("101"), column="Week 1")[1].no_work) == ["102"]


@pytest.mark.parametrize(
    ("titles", "row", "word"),
    [
        ("Identificador,Status,Nota,Nota máxima", "Participante{},Enviado,,9", "Participante"),
        ("Identifier,Status,Group,Grade,Maximum grade", "Participant {},Sent,G,,9", "Participant"),
        (
            "Identificador,Estado,Calificación,Calificación máxima,Cambio (calificación)",
            "Participante{},Enviado,,9,-",
            "Participante",
        ),
    ],
)
def test_anonymous_marking_in_moodle(titles, row, word):
    text = "\n".join([titles, row.format(55), row.format(56)])
    assert filled(text, work("56", student=f"{word} (56)"))[0] == ["", "3"]
    assert filled(text, work("55", student=word))[0] == ["3", ""]
    assert filled(text, work("55", student="Another person"))[0] == ["", ""]


def test_moodle_says_who_is_late_and_whose_mark_is_locked():
    assert [row.is_late for row in read_export(MOODLE.encode()).rows] == [True, False]
    outcome = filled(MOODLE.replace("Yes", "No"), work("55"))[1]
    assert (outcome.cells, ids(outcome.closed)) == ({}, ["55"])


@pytest.mark.parametrize(
    ("text", "report", "cells"),
    [
        (GROUPS, work("3", student="Dupla 1 azul"), ["3,33", "3,33", "", ""]),
        (GROUPS, work("3", student="Dupla 2"), [""] * 4),
        (GROUPS, work(None, student="Grupo padrão"), [""] * 4),
        (GROUPS, work("2", student="Dupla 1 azul-Student B"), ["", "3,33", "", ""]),
        (GERMAN, work("3", student="Paar"), ["3,33", "3,33", ""]),
        (GERMAN, work("3", student="Trio"), [""] * 3),
        (GERMAN, work("3", student="Student C"), ["", "", "3,33"]),
    ],
)
def test_a_groups_number_is_never_taken_for_a_students(text, report, cells):
    assert filled(text, report)[0] == cells


def test_a_teachers_comment_is_kept():
    text = MOODLE.replace("Yes,", "Yes,Well done", 1)
    outcome = filled(text, work("55"), work("56"))[1]
    assert (ids(outcome.kept_comments), sorted(outcome.cells)) == (["55"], [(1, 3), (2, 3), (2, 6)])


def test_a_comment_is_short_text_that_hides_what_is_hidden():
    results = {
        "f": Result("failed", call="f(77)", expected="78", got="79", hidden=True),
        "g": Result("failed", call="g(1)", expected="2", got="<script>\n" + "x" * 9000),
    }
    text = comment(Report(results))
    assert text.startswith(
        "Exercises passed: 0 of 2. Failed: f, g. call: g(1); expected: 2; got: &lt;"
    )
    assert len(text) < 300
    assert not set(text) & set("7<\n")
    assert comment(Report({}, error="=1+1")).startswith("Exercises")


@pytest.mark.parametrize(
    ("encoding", "name", "written"),
    [("ascii", "Student A", "é →".encode()), ("cp1252", "Estudante Até Então", b"\xe9 &#8594;")],
)
def test_a_comment_fits_the_files_encoding(encoding, name, written):
    export = read_export(MOODLE.replace("Student A", name).encode(encoding))
    outcome = fill(export, export.columns[0], [work("55", student=name, error="é →")])
    assert written in export.file.changed(outcome.cells)


@pytest.mark.slow
@given(
    notes=st.lists(st.text('ação ,;\t"\r\n=1', max_size=6), min_size=1, max_size=4),
    marks=st.lists(st.none() | st.integers(0, 20), min_size=4, max_size=4),
    encoding=st.sampled_from(["utf-8", "utf-16-le", "utf-16-be", "cp1252"]),
    has_mark=st.booleans(),
    delimiter=st.sampled_from(",;\t"),
    newline=st.sampled_from(["\n", "\r\n", "\r"]),
    ends_in_newline=st.booleans(),
    quoting=st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
)
def test_only_the_marks_bytes_change(
    *, notes, marks, encoding, has_mark, delimiter, newline, ends_in_newline, quoting
):
    def line(cells):
        text = io.StringIO()
        csv.writer(text, delimiter=delimiter, quoting=quoting).writerow(cells)
        return text.getvalue().removesuffix("\r\n")

    def saved(cells):
        rows = [
            ["Student", "ID", "Section", "Lição (5)", "Notes"],
            ["Points Possible", "", "", 20, ""],
        ]
        rows += [["Student, A", at, note, cells[at], note] for at, note in enumerate(notes)]
        text = newline.join(map(line, rows)) + (newline if ends_in_newline else "")
        if encoding.startswith("utf-16") or (has_mark and encoding == "utf-8"):
            text = "\ufeff" + text
        return text.encode(encoding)

    export = read_export(saved([None] * 4))
    reports = [work(str(at), mark, 20) for at, mark in enumerate(marks) if mark is not None]
    assert export.file.changed(fill(export, export.columns[0], reports).cells) == saved(marks)


@pytest.mark.slow
@given(
    st.sampled_from([CANVAS, MOODLE, GERMAN, BLACKBOARD]),
    st.integers(0, 400),
    st.integers(0, 30),
    st.text(',"\n(1', max_size=3),
)
def test_a_damaged_export_is_refused_or_keeps_its_bytes(text, start, length, added):
    data = (text[:start] + added + text[start + length :]).encode()
    try:
        export = read_export(data)
    except NotationError:
        assert data != text.encode()
        return
    assert export.file.changed({}) == data


def test_a_number_that_fits_by_chance_gives_nobody_a_mark():
    by_chance = [work(None, student="55"), work("56", student="Another person")]
    cells, outcome = filled(MOODLE, *by_chance)
    assert (cells, outcome.unmatched) == (["", ""], by_chance)


def test_a_draft_is_marked_and_listed():
    cells, outcome = filled(MOODLE.replace("No submission", "Draft (not submitted)"), work("56"))
    assert (cells[1], ids(outcome.drafts)) == ("33.33", ["56"])
