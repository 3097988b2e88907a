"""A league's report, and a night at the lanes."""

import errno
import json
import os

import openpyxl
import pytest

from ludoteca import bowling

SEASON = """Week,Team,Quem manda,Game 1,Game 2,Game 3,Notes
1,Owls,Lane 1,137,142,165,
1,Foxes,Lane 2,200,210,,late
Total,,,337,352,165,
"""
REPORT = ["bowling", "--file", "s.csv", "--column", "bowler=Quem manda", "--handicap", "90/220"]
SAVE = ["bowling", "--save", "night.csv"]
PERFECT = [*"X" * 9, "XXX"]
WORLD = """Date,Bowler,Line,Score,Scoring system
2026-01-02,Lane 2,X 9- 9- 9- 9- 9- 9- 9- 9- 9-,111,current_frame
"""


def saved(tmp_path):
    sheet = bowling.read_sheet(tmp_path / "night.csv")
    assert not any(row.problem for row in sheet)
    return [(row.bowler, row.score) for row in sheet]


@pytest.fixture
def piped(play):
    """Types the entries and then quits, and returns what was shown."""
    return lambda arguments, entries: play(arguments, [*entries, "q"], at_a_terminal=False)[1]


@pytest.fixture
def at_a_terminal(play):
    return lambda arguments, entries: play(arguments, [*entries, "q"])[1]


def test_a_report_has_the_figures_that_the_sheet_can_fill_and_says_what_it_left(console, write):
    write("s.csv", SEASON)
    shown = " ".join(console(*REPORT).stdout.split())
    assert "High Series Hcp Lane 2 Foxes 2 205 210 410 13 Lane 1 Owls 3 148 165 444 64" in shown
    assert "Owls 3 444 636 Foxes 2 410 436" in shown
    assert "bowler=Quem manda" in shown
    assert "not used: Notes Skipped 1 line of totals or averages: line 4" in shown
    report = json.loads(console(*REPORT, "--json").stdout)
    assert [standing["handicap"] for standing in report["standings"]] == [13, 64]
    assert report["teams"][0]["pins_with_handicap"] == 636
    assert report["skipped"] == [{"tab": None, "line_number": 4, "reason": "skipped_summary"}]


def test_a_report_names_its_tabs_and_joins_skipped_lines_into_ranges(console, tmp_path):
    book = openpyxl.Workbook()
    book.active.title = "May"
    for row in [("Name", "Score"), ("A", "-"), ("B", "-"), ("C", 301), ("D", "-")]:
        book.active.append(row)
    book.create_sheet("Notes").append(["See you on Tuesday"])
    book.save(tmp_path / "s.xlsx")
    shown = console("bowling", "--file", "s.xlsx").stdout.splitlines()
    assert "Tabs read: May" in shown
    assert "Tabs skipped, with no games that we can read: Notes" in shown
    assert "[May] Skipped 3 lines with no score: lines 2-3, 5" in shown
    assert "[May] Line 4 (C): a game scores 0 to 300, not 301" in shown


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["--file", "s.csv", "--handicap", "90"], "as in 90/220"),
        (["--file", "s.csv", "--handicap", "220/90"], "from 0 to 100"),
        (["--file", "s.csv", "--column", "bowler"], "with a title"),
        (["--handicap", "90/220"], "need --file"),
        (["X", "--save", "night.csv"], "live scoring"),
        (["--save", "nowhere/night.csv"], "nowhere"),
        (["X", "--file", "s.csv"], "not both"),
        (["--json"], "needs a score line"),
    ],
)
def test_a_bad_option_is_explained(console, write, arguments, complaint):
    write("s.csv", SEASON)
    done = console("bowling", *arguments)
    assert (done.returncode, done.stdout) == (2, "")
    assert complaint in done.stderr


@pytest.mark.slow
@pytest.mark.parametrize("lang", ["en", "pt"])
def test_six_bowlers_fit_the_screen(console, lang):
    names = ", ".join(f"Lane {number} {'w' * 23}" for number in range(6))
    typed = [names, *["9/"] * 54, "XXX", *["9/X"] * 5]
    screens = console("bowling", "--lang", lang, typed=typed).stdout.split("\n\n")
    assert len(screens) > 60
    assert max(len(screen.splitlines()) for screen in screens) <= 24
    assert max(map(len, "\n".join(screens).splitlines())) <= 80


def test_a_narrow_screen_shows_the_latest_frames(console, environment):
    environment["COLUMNS"] = "40"
    screens = console("bowling", typed=["Ana", *"XXXX"]).stdout.split("┌")[1:]
    headings = [screen.splitlines()[1].replace("│", " ").split() for screen in screens]
    assert headings[0] == ["1", "2", "3", "Max", "Series"]
    assert headings[-1] == ["3", "4", "5", "Max", "Series"]


def test_an_entry_is_read_as_in_a_score_line_and_is_all_or_nothing(console, tmp_path):
    refused = ["X5", "8 1 2", "85", "8?", "10 0", "|"]
    entries = ["81", "8 1", "S8", "/", "10", "1", "0", "1 0", "0 10", "(7),2", "F9", "10 10 7"]
    console(*SAVE, typed=["Lane 1", *refused, *entries])
    [row] = bowling.read_sheet(tmp_path / "night.csv")
    assert row.game.notation == "81 81 8/ X 1- 1- -/ 72 F9 XX7"


@pytest.mark.slow
def test_a_night_is_saved_with_its_names_and_series_through_undoing(console, tmp_path):
    first = [*["X", "--"] * 9, "XXX", "u", "XX9", "--", "3", "-5", "1"]
    typed = ["Total", "=Lane 1, Zé", *first, *["9-"] * 19]
    shown = console(*SAVE, typed=typed).stdout
    assert "'Total' would not be read" in shown
    assert "389│" in shown
    assert saved(tmp_path) == [("=Lane 1", 299), ("Zé", 5), ("=Lane 1", 90)]
    text = (tmp_path / "night.csv").read_text("utf-8")
    assert ",'=Lane 1," in text
    assert ",'-- --" in text
    assert bowling.read_sheet(tmp_path / "night.csv").standings()[0].high_series == 389


def test_a_sheet_that_a_spreadsheet_saved_again_still_grows(console, write, tmp_path):
    write("night.csv", "Data;Jogador;Jogadas;Placar\n01/02/2026;Lane 2;XXXXXXXXXXXX;300")
    console(*SAVE, typed=["Lane 1", *PERFECT])
    assert saved(tmp_path) == [("Lane 2", 300), ("Lane 1", 300)]


def test_a_full_disk_refuses_the_entry_and_leaves_no_half_row(piped, monkeypatch, tmp_path):
    def fail(descriptor):
        raise OSError(errno.ENOSPC, "No space left")

    fsync = os.fsync
    entries = [
        "Lane 1",
        *"X" * 9,
        lambda: monkeypatch.setattr(os, "fsync", fail),
        "XXX",
        lambda: monkeypatch.setattr(os, "fsync", fsync),
        "XX9",
    ]
    assert "The sheet could not be saved" in piped(SAVE, entries)
    assert saved(tmp_path) == [("Lane 1", 299)]


def test_undo_leaves_alone_a_sheet_that_another_program_has_changed(piped, tmp_path):
    def add_a_row():
        with (tmp_path / "night.csv").open("a") as file:
            file.write("2026-01-02,Lane 2,XXXXXXXXXXXX,300\n")

    assert "has changed since" in piped(SAVE, ["Lane 1", *PERFECT, add_a_row, "u"])
    assert saved(tmp_path) == [("Lane 1", 300), ("Lane 2", 300)]


@pytest.mark.slow
def test_bowlers_may_be_counted_and_may_tie(piped):
    shown = piped(["bowling", "--explain"], ["9", "2", *"X" * 18, "XXX", "XXX"])
    assert "A lane takes 1 to 8 bowlers." in shown
    assert "Bowler 2 Each frame: previous total" in shown
    assert "Tie at 300: Bowler 1 and Bowler 2." in shown


@pytest.mark.slow
def test_a_crash_keeps_the_finished_games(spawn, tmp_path):
    process = spawn("-u", "-m", "ludoteca", *SAVE)
    print("Lane 1", *PERFECT, sep="\n", file=process.stdin, flush=True)
    assert any("Score: 300" in line for line in process.stdout)
    process.kill()
    assert saved(tmp_path) == [("Lane 1", 300)]


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("hog.py", b""),
        ("night.xlsx", b"PK\x03\x04"),
        ("night.csv", b"PK\x03\x04\xff"),
        ("night.csv", SEASON.encode()),
        ("night.csv", "Date,Bowler,Line,Score\n".encode("utf-16")),
        ("night.csv", f"Date,Bowler,Line,Score\n{SEASON}".encode()),
    ],
    ids=range(6),
)
def test_another_file_is_refused_before_play(console, tmp_path, name, data):
    (tmp_path / name).write_bytes(data)
    done = console("bowling", "--save", name, typed=["Lane 1", *PERFECT])
    assert (done.returncode, done.stdout, (tmp_path / name).read_bytes()) == (2, "", data)
    assert "left alone" in done.stderr


@pytest.mark.parametrize(("title", "cell"), [("", ""), (",Scoring system", ",traditional")])
def test_games_are_added_to_a_night_in_which_excel_left_empty_columns(
    piped, write, tmp_path, title, cell
):
    row = f"2026-01-02,Lane 2,{'9-' * 10},90{cell},,a note"
    write("night.csv", f"Date,Bowler,Line,Score{title},,\n{row}\n")
    piped(SAVE, ["Lane 1", *PERFECT])
    assert saved(tmp_path) == [("Lane 2", 90), ("Lane 1", 300)]
    assert ",90,traditional,,a note" in (tmp_path / "night.csv").read_text("utf-8")


@pytest.mark.parametrize("ending", ["q", "no"])
def test_a_night_from_the_menu_is_summed_up_and_may_be_saved(at_a_terminal, tmp_path, ending):
    games = [*PERFECT, "yes", *["9-"] * 10]
    shown = at_a_terminal([], ["7", "Total", "Lane 1", *games, ending, "yes", "night"])
    assert "'Total' would not be read" in shown
    assert "Lane 1 300, 90 390" in shown
    assert saved(tmp_path) == [("Lane 1", 300), ("Lane 1", 90)]


def test_the_command_for_the_averages_quotes_a_name_with_a_space(at_a_terminal):
    shown = at_a_terminal(["bowling"], ["", *PERFECT, "no", "yes", "my night"])
    assert shown.endswith('ludoteca bowling --file "my night.csv"')


def test_an_unfinished_game_is_saved_with_no_score(at_a_terminal, tmp_path):
    shown = at_a_terminal(["bowling"], ["2", "81", "q", "yes", ""])
    assert "Bowler 1 stopped in frame 2" in shown
    assert ",81,," in (tmp_path / "bowling.csv").read_text()
    sheet = bowling.read_sheet(tmp_path / "bowling.csv")
    assert (sheet, sheet.skipped[-1]) == ([], (None, 2, "skipped_unfinished"))


def test_the_offer_adds_to_a_sheet_and_leaves_other_files_alone(at_a_terminal, write, tmp_path):
    others = {"season.csv": SEASON, "world.csv": WORLD, "notes.py": "mine"}
    for name, text in others.items():
        write(name, text)
    at_a_terminal(SAVE, ["Lane 2", *PERFECT])
    names = [*others, "no/where", "\0", "night.csv"]
    shown = at_a_terminal(["bowling"], ["Lane 1", *PERFECT, "q", "yes", *names])
    assert shown.count("was left alone") == 3
    assert {name: (tmp_path / name).read_text() for name in others} == others
    assert saved(tmp_path) == [("Lane 2", 300), ("Lane 1", 300)]


@pytest.mark.parametrize("answers", [["no"], ["q"], ["yes", "q"]])
def test_a_night_that_is_not_saved_says_so(at_a_terminal, tmp_path, answers):
    assert "The games were not saved." in at_a_terminal(["bowling"], ["", "X", "q", *answers])
    assert list(tmp_path.iterdir()) == []


def test_piped_input_is_not_told_that_an_unfinished_game_is_saved(console):
    assert "The unfinished games were not saved." in console("bowling", typed=["", "X"]).stdout


def test_there_is_no_offer_for_piped_input_or_for_an_empty_night(console, at_a_terminal):
    shown = console("bowling", typed=["", *PERFECT, "q", "yes"]).stdout
    assert ("The night's scores" in shown, "Save" in shown) == (True, False)
    assert "Save" not in at_a_terminal(["bowling"], [""])


@pytest.mark.slow
@pytest.mark.parametrize("lang", ["en", "pt"])
def test_a_sheet_keeps_its_scoring_system(console, tmp_path, lang):
    game = ["Lane 1", "X", *["9-"] * 9]
    console(*SAVE, "--scoring", "current_frame", "--lang", lang, typed=game)
    console(*SAVE, typed=game)
    assert saved(tmp_path) == [("Lane 1", 111)] * 2
    report = json.loads(console("bowling", "--file", "night.csv", "--json").stdout)
    assert (report["bowlers"][0]["average"], report["problems"]) == (111, [])


@pytest.mark.parametrize("option", ["--file", "--save"])
def test_an_option_that_contradicts_the_sheet_is_refused(console, write, option):
    path = write("world.csv", WORLD)
    done = console("bowling", option, "world.csv", "--scoring", "traditional")
    assert (done.returncode, done.stdout, path.read_text()) == (2, "", WORLD)
    assert "current_frame, and" in done.stderr


def test_a_row_with_another_scoring_system_is_a_problem(write):
    sheet = bowling.read_sheet(write("s.csv", f"{WORLD}2026-01-02,B,{'9-' * 10},90,traditional\n"))
    assert (sheet.scoring, [row.score for row in sheet]) == ("current_frame", [111, None])
    assert sheet[1].problem.reason == "mixed_scoring"


def test_a_leagues_own_column_on_scoring_is_not_taken_for_ours(write):
    sheet = bowling.read_sheet(write("s.csv", f"Name,Line,Scoring system\nA,{'9-' * 10},scratch\n"))
    assert (sheet[0].score, sheet.scoring, sheet.unused) == (90, None, ["Scoring system"])
