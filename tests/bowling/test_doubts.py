"""What a sheet says of the things that it could not use, and of what it did."""

import pickle
from datetime import date

import pytest

from ludoteca import NotationError, bowling

LINE = "X 7/ 9- X -8 8/ -6 X X X81"
SCORES = [["Bowler", "Score"], ["Lane 1", 150]]


def games(sheet):
    return [(row.bowler, row.score, row.problem and row.problem.reason) for row in sheet]


def notes(sheet):
    assert all(note.message("pt") != note.message("en") for note in sheet.notes)
    return [(note.reason, note.line_numbers) for note in sheet.notes]


def refusal(read, *text, **options):
    with pytest.raises(NotationError) as caught:
        read(*text, **options)
    assert caught.value.message("pt") != caught.value.message("en")
    return str(caught.value)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Team,Name,Score\nReds,A,100\n,B,100\n", []),
        ("Name,Score\nZé,100\nZe,110\nZÉ,120\n", []),
        ("Quem,Score\nAna,100\nBia,110\n", [("note_names_not_found", ())]),
        ("Name,Team,Week,Score\nA,X,1,150\nA,Y,1,160\n", [("note_namesakes", ())]),
        ("Date,Score\n2026-03-03,100\n", []),
    ],
)
def test_a_note_tells_what_was_done(read, text, expected):
    sheet = read(text)
    assert notes(sheet) == expected
    assert all(note.message() in repr(sheet) for note in sheet.notes)


def test_games_with_no_team_never_lead_the_table(read):
    sheet = read("Team,Name,Score\nReds,A,100\nReds,B,100\n,C,300\n")
    assert [team.team for team in sheet.teams()] == ["Reds", None]


def test_an_empty_line_ends_a_team_that_was_written_once(read):
    sheet = read("Team,Name,Score\nReds,A,100\n,B,100\n\n,Sub,120\n")
    assert [row.team for row in sheet] == ["Reds", "Reds", None]


def test_a_missing_name_is_not_taken_from_the_line_above(read):
    sheet = read("Name,Score\nA,100\nB,110\n,215\nC,90\nD,80\n,175\n")
    assert games(sheet)[2] == (None, 215, "no_bowler")


def test_a_handicap_that_is_no_number_is_a_problem(read):
    assert games(read("Team,Name,Hcp,Score\nReds,A,ten,100\n")) == [
        ("A", 100, "handicap_not_a_number")
    ]


def test_a_given_handicap_replaces_the_sheets_own_and_the_screen_says_which(read, console):
    sheet = read("Week,Team,Name,Hcp,G1,G2\n1,Reds,A,50,100,100\n2,Reds,A,10,200,200\n")
    assert sheet.teams()[0].pins_with_handicap == 720
    assert sheet.teams(handicap=bowling.Handicap(200, 100))[0].pins_with_handicap == 800
    command = ["bowling", "--file", "league.csv"]
    assert "its own, from the column Hcp" in console(*command).stdout
    assert "The column Hcp was not used" in console(*command, "--handicap", "100/200").stdout


def test_teams_alone_have_no_bowler_and_may_pass_300(read):
    sheet = read("Team,Game 1,Game 2\nReds,650,700\nBlues,200,100\n")
    assert sheet.teams() == [("Reds", 2, 1350, 1350), ("Blues", 2, 300, 300)]
    assert sheet.standings() == sheet.bowlers() == sheet.nights() == []


@pytest.mark.parametrize(
    "line", ["Lane A,Night,Final,150", "Lane A,Night,Final,9", "Player,Night,Final,150"]
)
def test_a_line_with_a_game_is_no_header(read, line):
    sheet = read(f"Bowler,Session,Round,Score\n{line}\nLane B,Day,Semi,120\n")
    assert [row.score for row in sheet] == [int(line.split(",")[-1]), 120]


def test_a_team_or_a_remark_named_like_a_total_is_a_game(read):
    sheet = read("Name,Team,Score,Mood\nA,Media,100,\nB,Total Chaos,110,average\n")
    assert [row.score for row in sheet] == [100, 110]


def test_a_name_that_holds_a_word_for_average_is_a_name(read):
    text = "Team,Name,Score\nReds,Joe,150\nAverage Joe's,Mean Joe,200\nMean Team,B,190\n"
    assert [row.score for row in read(text)] == [150, 200, 190]


def test_two_rows_may_number_frames_and_balls(read):
    upper = "Name," + ",".join(f"Frame {frame}," for frame in range(1, 11)) + ","
    assert games(read(f"{upper}\n,{'1,2,' * 10}3\nA{',9,0' * 10}\n")) == [("A", 90, None)]


@pytest.mark.parametrize("upper", ["Name,Scratch,,With handicap,\n,", "Name,"])
def test_games_that_stand_twice_with_no_nights_are_refused(read, upper):
    assert "'G1' twice" in refusal(read, f"{upper}G1,G2,G1,G2\nA,100,110,140,150\n")


def test_a_summary_is_told_from_numbered_games(read):
    assert "summary" in refusal(read, "Name,Games played,Pins\nA,2,290\nB,1,150\n")
    assert "summary" in refusal(read, "Jogador,J,Pinos,Média\nAna,2,290,145\n")
    assert len(read("Name,Games,Pins\nA,1,140\nA,2,150\nB,1,150\n")) == 3


@pytest.mark.parametrize(
    "text",
    [
        "Lane 1 181 100\n",
        "Lane 1: 181 100\n",
        "Lane 1 \t181  100\n",
        "Lane 1;181;100;281\nTotal;181;100;281\n",
    ],
)
def test_names_and_totals_with_no_header(read, text):
    assert games(read(text)) == [("Lane 1", 181, None), ("Lane 1", 100, None)]


@pytest.mark.parametrize("text", ["A,1,181,200\nB,2,120,95\n", "A,100,110,105\nB,120,140,130\n"])
def test_untitled_numbers_that_may_not_be_games_are_refused(read, text):
    assert "add a line of titles" in refusal(read, text)


@pytest.mark.parametrize("text", ["Quem,Fez\nAna,150\n", "Item,Price\nShoes,5\n"])
def test_a_refusal_names_the_titles_and_suggests_no_command(read, text):
    message = refusal(read, text)
    assert "ludoteca" not in message
    assert text.split(",")[0] in message


def test_a_titles_control_characters_are_escaped(read):
    table = repr(read("Name,Score,\x1b[2Jnote\nA,100,x\n"))
    for shown in (table, refusal(read, "\x1b[2JQuem,Fez\nAna,150\n")):
        assert "\x1b" not in shown
        assert r"\x1b[2J" in shown


def test_a_file_that_mostly_fails_gets_one_message(read, console):
    read("Name,Line\n" + "A,X 56\n" * 40 + f"B,{LINE}\n")
    done = console("bowling", "--file", "league.csv")
    assert (done.returncode, done.stdout.count("only 5 pins")) == (1, 1)
    assert "40 of the 41 rows" in done.stdout


def test_a_formula_with_no_value_spoils_only_its_own_game(read_tabs):
    sheet = read_tabs(games=[["Bowler", "G1", "G2"], ["A", 150, "=100+60"]])
    assert games(sheet) == [("A", 150, None), ("A", None, "formula_without_value")]


def test_a_merged_score_is_one_game(read_tabs):
    rows = [["Bowler", "Score", "Note"], ["A", 150, 1], [None, None, 2]]
    assert games(read_tabs(["A2:A3", "B2:B3"], games=rows)) == [("A", 150, None)]


@pytest.mark.parametrize(
    "rows",
    [
        [["Quem", "Fez"], ["Ana", 160], ["Bia", 150]],
        [["Bowler", "Score", "Score"], ["A", 100, 110]],
    ],
)
def test_a_tab_that_may_hold_games_is_read_or_refused(read_tabs, rows):
    assert "in the tab 'other'" in refusal(read_tabs, games=SCORES, other=rows)
    assert games(read_tabs(tabs=["games"], games=SCORES, other=rows)) == [("Lane 1", 150, None)]


def test_games_that_are_only_in_a_hidden_tab_are_named(read_tabs):
    assert "hidden tab 'hidden'" in refusal(read_tabs, notes=[["See you"]], hidden=SCORES)


@pytest.mark.parametrize(
    ("written", "nights"),
    [
        (["10", "2", "02"], [2, 10]),
        (["17/03/2026 19h30", "3/3/2026", "03/03/2026"], [date(2026, 3, 3), date(2026, 3, 17)]),
        (["04/03/2026", "03/04/2026", "3/4/2026"], ["04/03/2026", "03/04/2026"]),
        (["28/03/26", "4/3/26", "04/03/26"], [date(2026, 3, 4), date(2026, 3, 28)]),
        (["Opening", "2", "OPENING"], ["Opening", "2"]),
    ],
)
def test_nights_are_in_order_of_time_where_that_is_clear(read, written, nights):
    sheet = read("Night,Name,Score\n" + "".join(f"{night},A,100\n" for night in written))
    assert [row.night for row in sheet.nights()] == nights


def test_nights_draw_a_trend_for_each_bowler(read):
    nights = read("Week,Name,Score\n1,<b>,100\n2,<b>,150\n1,B,120\n").nights()
    page = pickle.loads(pickle.dumps(nights))._repr_html_()
    assert (page.count("<img"), "<b>" in page) == (2, False)
    assert "the average went from 100 to 150" in page


WEEKS = ",G1,G2,G1,G2"


@pytest.mark.parametrize(
    ("text", "series"),
    [
        ("Date:,05/01/2026,,Lane 4\nTeam,Bowler,G1,G2\nReds,Ana,100,110\n", [210]),
        (f"Bowler,,Week 1,,Week 2\n{WEEKS}\nAna,100,110,1,2\n", [210, 3]),
        (f"Bowler,Week 1,,Week 2,,Points,\n{WEEKS},G1,G2\nAna,100,110,90,90,1,2\n", [210, 180]),
        (f",Week 1,,Week 2,\n{WEEKS}\nAna,100,110,90,90\n", [210, 180]),
        ("Date,Bowler,Score\n5 Jan - 19:00,Ana,100\n5 Jan 8pm,Ana,110\n", [210]),
        ("Bowler,G1,G2,,\nAna,100,110,Total,210\n", [210]),
        ("Team,Bowler,G1\nAzuis,Ana,210\nAzuis,Total dos AZUIS,210\n,Handicap,40\n", [210]),
        ("Bowler,G1,G2\nAna,100,110\n\nBowler,Total\nAna,210\n", [210]),
        ("Bowler,Games,Score\nAna,1,100\nAna,2,110\nBia,2,120\n", [210, 120]),
        ("Ana 100, 110\nAna - 90 90\n", [390]),
    ],
)
def test_sheets_that_look_like_other_sheets(read, text, series):
    sheet = read(text)
    assert [(row.bowler is None, row.problem) for row in sheet] == [(False, None)] * len(sheet)
    assert [row.pins for row in sheet.nights()] == series
    assert sheet.notes == []


def test_one_weeks_handicap_is_not_anothers(read):
    sheet = read(f"Team,Bowler,Week 1,,Week 2,,\n,{WEEKS},Hcp\nReds,Ana,100,100,100,100,10\n")
    assert sheet.teams()[0].pins_with_handicap == 420


def test_weeks_that_are_named_as_games_are_nights(read):
    sheet = read("Name,Week 1,Week 2\nAna,100,110\n", columns={"games": "Week 1,Week 2"})
    assert sheet.standings()[0].high_series == 110
