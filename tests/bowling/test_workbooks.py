"""The files in workbooks/ are two small leagues, each saved three ways by LibreOffice."""

import random
import zipfile
from pathlib import Path

import openpyxl
import pytest

from ludoteca import NotationError, bowling

SAVED = sorted((Path(__file__).parent / "workbooks").glob("league.*"))
each_kind = pytest.mark.parametrize("saved", SAVED, ids=lambda path: path.suffix)


def refusal(path):
    with pytest.raises(NotationError) as caught:
        bowling.read_sheet(path)
    return caught.value.reason


def ods_with(rows, path):
    """The league, with more rows at the end of its last tab."""
    with zipfile.ZipFile(SAVED[0]) as old, zipfile.ZipFile(path, "w") as new:
        for name in old.namelist():
            data = old.read(name)
            if name == "content.xml":
                above, end, below = data.rpartition(b"</table:table>")
                data = above + rows.encode() + end + below
            new.writestr(name, data)
    return path


def ods_rows(rows, columns, text=""):
    value = f'office:value-type="string" office:string-value="{text}"' if text else ""
    cells = f'<table:table-cell table:number-columns-repeated="{columns}" {value}/>'
    return f'<table:table-row table:number-rows-repeated="{rows}">{cells}</table:table-row>'


@each_kind
def test_cells_read_as_a_spreadsheet_shows_them(saved):
    rows = bowling.read_sheet(saved)[:3]
    assert [(row.line_number, row.bowler, row.night, row.score) for row in rows] == [
        (4, "Lane 1", "2024-03-05", 150),
        (6, "Pista é", "2024-03-05", 110),
        (2, "Lane 3", None, 90),
    ]
    assert [row.cells["Note"] for row in rows[:2]] == ["#DIV/0!", "2.5"]


@each_kind
def test_a_frame_that_became_a_date_is_named(saved):
    problem = bowling.read_sheet(saved)[3].problem
    assert (problem.reason, problem.details["cell"]) == ("frame_is_date", "2024-07-01")


@each_kind
def test_tabs_without_games_are_skipped_and_named(saved):
    sheet = bowling.read_sheet(saved)
    assert sheet.tabs == ["Totals", "Frames"]
    assert sheet.skipped == [("Notes", None, "skipped_tab")]
    assert [record["tab"] for record in sheet.to_records()] == ["Totals"] * 2 + ["Frames"] * 2


@pytest.mark.slow
@each_kind
def test_damage_is_a_notation_error_and_never_a_panic(saved, tmp_path, capfd):
    data, path, chance = saved.read_bytes(), tmp_path / "damaged", random.Random(1)
    path.write_bytes(data[: len(data) // 2])
    assert refusal(path) == "workbook_unreadable"
    for _ in range(200):
        damaged = bytearray(data)
        for _ in range(5):
            damaged[chance.randrange(8, len(data))] = chance.randrange(256)
        path.write_bytes(damaged)
        try:
            bowling.read_sheet(path)
        except NotationError as error:
            assert error.message("pt") != error.message("en")
    assert capfd.readouterr().err == ""


@pytest.mark.slow
@pytest.mark.parametrize(
    ("size", "reason"), [(10, "workbook_unreadable"), (100_000_001, "workbook_too_large")]
)
def test_a_zip_is_measured_unpacked_and_must_hold_a_workbook(tmp_path, size, reason):
    with zipfile.ZipFile(tmp_path / "a.xlsx", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as file:
        file.writestr("notes.txt", bytes(size))
    assert refusal(tmp_path / "a.xlsx") == reason


def test_a_lone_cell_in_the_far_corner_costs_no_game(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Bowler", "Score"])
    book.active.append(["Lane 1", 150])
    book.active["XFD1048576"] = "stray"
    book.save(tmp_path / "a.xlsx")
    assert bowling.read_sheet(tmp_path / "a.xlsx")[0].score == 150


def test_repeated_empty_rows_cost_nothing(tmp_path):
    path = ods_with(ods_rows(1_048_000, 16_384), tmp_path / "a.ods")
    assert len(bowling.read_sheet(path)) == 4


@pytest.mark.parametrize(
    "rows",
    [
        ods_rows(1_000_000, 90, "x"),
        ods_rows(1_000_000, 1) + ods_rows(1, 90, "x"),
        ods_rows(100_000, 1, "x" * 30_000),
    ],
    ids=["cells", "gap", "text"],
)
def test_repeats_count_towards_the_limit(tmp_path, rows):
    assert refusal(ods_with(rows, tmp_path / "a.ods")) == "workbook_too_large"


def test_damage_that_makes_the_parser_panic_prints_nothing(tmp_path, capfd):
    data = bytearray(SAVED[1].read_bytes())
    data[3425] = 0
    (tmp_path / "a.xls").write_bytes(data)
    assert refusal(tmp_path / "a.xls") == "workbook_unreadable"
    assert capfd.readouterr().err == ""


@pytest.mark.parametrize("suffix", [".ods", ".xls", ".xlsx"])
def test_merged_cells_hidden_tabs_and_formulas_in_each_kind(suffix):
    sheet = bowling.read_sheet(SAVED[0].with_name(f"merged{suffix}"))
    assert [(team.team, team.games, team.pins) for team in sheet.teams()] == [
        ("Reds", 15, 1590),
        ("Blues", 4, 740),
    ]
    assert sheet.nights()[0] == ("Lane 1", "Week 1", 2, 210, 105)
    assert sheet.skipped[-1] == ("Weeks Copy", None, "skipped_hidden")
    assert (sheet.notes, [row.problem for row in sheet if row.problem]) == ([], [])


def test_an_ods_formula_with_no_value_is_a_problem(tmp_path):
    saved, path = SAVED[0].with_name("merged.ods"), tmp_path / "a.ods"
    with zipfile.ZipFile(saved) as old, zipfile.ZipFile(path, "w") as new:
        for name in old.namelist():
            new.writestr(
                name, old.read(name).replace(b'5)"><text:p/></table:table-cell>', b'5)"/>')
            )
    problems = [
        (row.line_number, row.problem.reason) for row in bowling.read_sheet(path) if row.problem
    ]
    assert problems == [(6, "formula_without_value")]
