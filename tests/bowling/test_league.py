import pickle

import pytest

from ludoteca import NotationError, OptionError, bowling

LINE = "X 7/ 9- X -8 8/ -6 X X X81"
RUNNING = [20, 39, 48, 66, 74, 84, 90, 120, 148, 167]
BALLS = ["10,", "7,3", "9,0", "10,", "0,8", "8,2", "0,6", "10,", "10,", "10,8"]
ROLLS = ",".join(f"Roll {number}" for number in range(1, 22))
FRAMES = ",".join(map(str, range(1, 11)))
SEASON = """Friday league
Week,Team,Bowler,Game 1,Game 2,Game 3,Total
1,Owls,A,137,142,165,444
1,Bats,B,230,221,,451
2,Owls,A,150,150,150,450
3,Owls,A,151,151,151,453
"""


def games(sheet):
    return [(row.bowler, row.score, row.problem and row.problem.reason) for row in sheet]


def refusal(read, text, **options):
    with pytest.raises(NotationError) as caught:
        read(text, **options)
    assert caught.value.message("pt") != caught.value.message("en")
    return caught.value


def app_export(running):
    titles = [f"Frame{frame}Ball{ball}" for frame in range(1, 11) for ball in (1, 2)]
    titles += ["Frame10Ball3", *(f"Frame{frame}Score" for frame in range(1, 11))]
    cells = [*BALLS, "1", *map(str, running)]
    return f"Frame1Ball1Bowler,{','.join(titles)}\nA,{','.join(cells)}\n"


def row_per_frame(running):
    rows = (
        f"1,{n},A,{balls},{at}\n"
        for n, (balls, at) in enumerate(zip(BALLS, running, strict=True), 1)
    )
    titles = "game_no,frame_no,bowler,first_ball,second_ball,accumulated_score\n"
    return titles + "".join(rows).replace("10,8,", "10,,") + "1,11,A,8.0,1.0,\n"


@pytest.mark.parametrize(
    "text",
    [
        "Date,Player Name,Final Score\n2025-01-03,A,167\n",
        "year,name,game,score\n2025,A,1,167\n",
        "Nome do jogador;Placar\nA;167,0\nB;-\n",
        "Name,Points,Score\nA,2,167\n",
        "Jogador;Jogo 1;Jogo 2;Total\nA;;167;167\n",
        "Name,G1,G2,Pts\nA,167,-,3\n",
        "Name,G1,G2,Result,Total\nA,167,,W,167\n",
        f"bowler,line,handicap,total\nA,{LINE},40,207\n",
        "# Exported: 2025-01-03 10:15:00\n# Day: 2025-01-03\nName,Score\nA,167\n",
        "Name,Game\nA,167\n",
        f"Name,{ROLLS}\nA,{','.join(BALLS)},1\n",
        f"Name,{ROLLS}\nA,10,7,3,9,0,10,0,8,8,2,0,6,10,10,10,8,1\n",
        "Name,Score\nA,167\nB,N/A\n",
        app_export([20, 19, 9, 18, 8, 10, 6, 30, 28, 19]),
        app_export(RUNNING),
        row_per_frame(RUNNING),
    ],
    ids=lambda text: text[:30],
)
def test_each_layout(read, text):
    assert games(read(text)) == [("A", 167, None)]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("First name,Last name,Score\nAna,Lima,167\n", ["Ana Lima"]),
        (f"Line,Score\nAna: {LINE},167\n", ["Ana"]),
        (f"Ana,{LINE}\n", ["Ana"]),
    ],
    ids=["two columns", "before the line", "first cell"],
)
def test_each_way_to_write_a_name(read, text, names):
    assert games(read(text)) == [(name, 167, None) for name in names]


@pytest.mark.parametrize(("titles", "team"), [("Jogador,Time", "Owls"), ("Bowler,Time", None)])
def test_time_is_the_team_only_in_a_portuguese_header(read, titles, team):
    assert read(f"{titles},Score\nA,Owls,167\n")[0].team == team


def test_a_bad_frame_number_costs_only_its_own_line(read):
    sheet = read(row_per_frame(RUNNING) + "1,13,A,5,3,\n")
    assert games(sheet) == [("A", None, "no_such_frame"), ("A", 167, None)]


def test_the_final_score_may_stand_beside_the_bonus_balls(read):
    [row] = read(row_per_frame([*RUNNING[:9], ""]).removesuffix("\n") + "167\n")
    assert (row.score, row.recorded, row.problem) == (167, 167, None)


def test_a_bowler_who_missed_the_night_is_skipped(read):
    sheet = read("Name,G1,G2\nA,100,110\nB,-,-\n")
    assert ([row.score for row in sheet], sheet.skipped) == (
        [100, 110],
        [(None, 3, "skipped_empty")],
    )


def test_an_unknown_table_of_games_is_refused_beside_a_known_one(read):
    error = refusal(read, "Quem,Fez\nA,150\nB,160\nName,Score\nC,170\n")
    assert (error.reason, error.details["titles"]) == ("not_a_sheet", ["Quem", "Fez"])


def test_a_series_may_be_written_in_one_cell(read):
    sheet = read('Name,Games,Total\nA,"137,142,165",444\nB,100-110,211\n')
    assert [row.score for row in sheet] == [137, 142, 165, 100, 110]
    assert sheet[-1].problem.reason == "series_differs"


@pytest.mark.parametrize("layout", [app_export, row_per_frame])
def test_a_wrong_running_total_names_its_frame(read, layout):
    [row] = read(layout([*RUNNING[:4], 64, *RUNNING[5:]]))
    assert str(row.problem) == "frame 5: the sheet's running total is 64, but the game's is 74"


def test_a_second_header_keeps_the_games_above_it(read):
    sheet = read(f"Name,Line\nA,{LINE}\n\nSecond night\nScore,Name\n150,B\n301,C\n")
    assert games(sheet) == [("A", 167, None), ("B", 150, None), ("C", None, "impossible_total")]


def test_a_summary_under_the_games_is_skipped(read):
    sheet = read("Name,Score\nA,150\nName,Games,Total\nA,9,1347\n")
    assert games(sheet) == [("A", 150, None)]
    assert sheet.skipped == [(None, 3, "skipped_table"), (None, 4, "skipped_table")]


def test_a_ditto_mark_repeats_the_cell_above(read):
    sheet = read('Date,Name,Score\n3 May,A,100\n",B,110\n",",120\n')
    assert [(row.night, row.bowler) for row in sheet] == [("3 May", name) for name in "ABB"]


def test_an_unknown_title_is_told_and_can_be_named(read):
    text = f"Quem,Line,Fez\nA,{LINE},176\n"
    sheet = read(text)
    assert (sheet.columns, sheet.unused) == ({"line": "Line"}, ["Quem", "Fez"])
    named = read(text, columns={"bowler": "quem", "score": "Fez"})
    assert games(named) == [("A", 167, "score_differs")]
    assert refusal(read, text, columns={"bowler": "Qem"}).reason == "no_such_column"
    with pytest.raises(OptionError):
        read(text, columns={"who": "Quem"})
    with pytest.raises(TypeError, match="roles to titles"):
        read(text, columns={"bowler": 0})


def test_columns_can_name_a_series(read):
    sheet = read("Name,Early,Late\nA,100,110\n", columns={"games": "Early, Late"})
    assert sheet.standings()[0].high_series == 210


@pytest.mark.parametrize("name", ["S", "Su", "Gus"])
def test_a_name_is_not_read_as_marks(read, name):
    assert games(read(name + ",9,0" * 10)) == [(name, 90, None)]


@pytest.mark.parametrize("date", ["7-Jan", "01/07/2025", "2025-07-01", "45839"])
def test_a_frame_turned_into_a_date_is_named(read, date):
    [row] = read(f"{FRAMES}\nX,{date},X,X,X,X,X,X,X,XXX\n")
    assert (row.problem.reason, row.problem.details["frame"]) == ("frame_is_date", 2)


@pytest.mark.parametrize("label", ["Total", "Team total", "Média", "All Events"])
def test_a_row_of_totals_is_skipped_and_told(read, label):
    sheet = read(f"Name,Score\nA,100\n{label},100\nB,110\n")
    assert games(sheet) == [("A", 100, None), ("B", 110, None)]
    assert sheet.skipped == [(None, 3, "skipped_summary")]


@pytest.mark.parametrize(
    ("titles", "cells", "reason"),
    [
        ("Quem,Fez", "A,150", "not_a_sheet"),
        ("Quem,Fez,Outro,Mais,Tudo", "A,131,142,161,434", "not_a_sheet"),
        ("Quando,Ano,Fez", "2021-12-01,2021,150", "not_a_sheet"),
        ("Name,Games,Total", "A,9,1347", "column_may_be_sums"),
        ("Name,Score", "A,1347", "column_holds_no_games"),
    ],
)
def test_a_table_that_we_cannot_use_gets_one_message(read, titles, cells, reason):
    error = refusal(read, titles + f"\n{cells}" * 9)
    assert error.reason == reason
    assert titles.split(",")[-1] in str(error)


@pytest.mark.slow
@pytest.mark.parametrize("start", ["", LINE, f"Name,Line\nA,{LINE}", "Name,Score\nA,100"])
def test_a_large_file_that_is_no_sheet_is_refused(read, start):
    assert refusal(read, start + "\na" * 100_000).reason in ("not_a_sheet", "too_many_problems")


def test_the_leagues_figures(read):
    sheet, handicap = read(SEASON), bowling.Handicap(base=220, percent=90)
    assert sheet.standings(handicap=handicap) == [
        ("B", "Bats", 2, 451, 225, 230, 451, 0),
        ("A", "Owls", 9, 1347, 149, 165, 453, 63),
    ]
    assert sheet.teams(handicap=handicap) == [("Owls", 9, 1347, 1914), ("Bats", 2, 451, 451)]
    assert sheet.bowlers()[0].strike_rate is None
    with pytest.raises(TypeError, match="expected a Handicap"):
        sheet.standings(handicap=90)


def test_a_night_is_one_value_of_the_date(read):
    sheet = read("Date,Name,Score\n3 May,A,137\n3 May,A,142\n4 May,A,200\n3 May,A,165\n")
    assert sheet.standings()[0].high_series == 444


def test_a_sheet_and_its_tables_survive_pickling(read):
    sheet = read(SEASON)
    copy, table = pickle.loads(pickle.dumps((sheet, sheet.standings())))
    assert (copy, vars(copy)) == (sheet, vars(sheet))
    assert (table, table._repr_html_()) == (sheet.standings(), sheet.standings()._repr_html_())


def test_a_sheet_and_its_tables_go_into_pandas(read):
    pandas = pytest.importorskip("pandas")
    sheet = read(SEASON)
    by_team = pandas.DataFrame(sheet.to_records()).groupby("Team")["score"].sum()
    assert by_team.to_dict() == {"Bats": 451, "Owls": 1347}
    assert list(pandas.DataFrame(sheet.standings().to_records())["average"]) == [225, 149]


@pytest.mark.parametrize("name", ["Bowler A", "Player"])
def test_a_row_of_small_numbers_and_a_name_like_a_title_is_no_header(tmp_path, name):
    path = tmp_path / "league.csv"
    path.write_text(f"Week,Lane,Jogador(a),1º jogo,2º jogo\n1,7,{name},137,142\n", "utf-8")
    assert [(row.bowler, row.score) for row in bowling.read_sheet(path)] == [
        (name, 137),
        (name, 142),
    ]
