"""A sheet gives the right standings, or says what keeps it from giving any."""

import json
import pickle

import pytest

from ludoteca import NotationError, bowling

MISSES = "--" * 10
HEADER = "Week,Team,Bowler,G1,G2\n"
WEEK = [["Week", "Bowler", "G1", "G2"], [1, "A", 150, 160], [1, "B", 120, 130]]
NEXT_WEEK = [WEEK[0], [2, "A", 170, 180]]


def bowlers(sheet):
    return {it.bowler: (it.games, it.pins) for it in sheet.standings()}


def teams(sheet):
    return {it.team: it.pins for it in sheet.teams()}


def problems(sheet):
    assert all(it.problem.message("pt") != str(it.problem) for it in sheet if it.problem)
    return [(row.line_number, row.problem.reason) for row in sheet if row.problem]


def refusal(read, *text, **options):
    with pytest.raises(NotationError) as caught:
        read(*text, **options)
    assert caught.value.message("pt") != caught.value.message("en")
    return caught.value.reason


@pytest.mark.parametrize("labels", ["Owls,Owls", ",Owls", "Owls,OWLS."])
def test_a_subtotal_named_after_its_team_is_skipped(read, labels):
    sheet = read(f"{HEADER}1,Owls,A,100,110\n1,Owls,B,120,130\n1,{labels},220,240\n")
    assert (teams(sheet), problems(sheet)) == ({"Owls": 460}, [])
    assert sheet.skipped == [(None, 4, "skipped_summary")]


@pytest.mark.parametrize("name", ["Owls", "Team Owls"])
def test_a_subtotal_that_is_added_up_wrongly_is_a_problem(read, name):
    sheet = read(f"{HEADER}1,Owls,A,100,110\n1,Owls,B,120,130\n1,Owls,{name},220,250\n")
    assert teams(sheet) == {"Owls": 460}
    assert set(problems(sheet)) == {(4, "may_be_a_subtotal")}


def test_a_team_may_be_named_after_a_bowler(read):
    sheet = read(f"{HEADER}1,Ana,Ana,100,110\n1,Ana,B,120,130\n1,Ana,C,90,90\n")
    assert (teams(sheet), problems(sheet)) == ({"Ana": 640}, [])


@pytest.mark.parametrize("other", ["Jose", "JOSÉ", "José.", "Ｊｏｓｅ", "Jose\u0301"])
def test_spellings_of_a_name_are_one_name(read, other):
    sheet = read(f"{HEADER}1,Owls,José,100,110\n2,Owls.,{other},120,130\n")
    assert (bowlers(sheet), teams(sheet)) == ({"José": (4, 460)}, {"Owls": 460})


def test_numbers_in_names_stay_apart(read):
    assert len(read("Name,Score\nLane 1.1,100\nLane 11,110\n").standings()) == 2


def test_an_initial_is_no_part_of_the_first_name(read):
    assert bowlers(read("Name,Score\nDan A.,100\nDana,110\nDAN A,120\n")) == {
        "Dan A.": (2, 220),
        "Dana": (1, 110),
    }


@pytest.mark.parametrize(
    "text",
    [
        "Week,Team,Name,Score\n1,Owls,A,100\n1,Owls,B,120\n1,Bats,C,0\n,Owls,Owls,220\n",
        "Name,G1,G2,G3\nOwls,70,70,80\nA,30,35,35\nB,40,35,45\n",
        "Name,G1,G2,G3\nA,32,33,35\nB,,60,60\nOwls,32,93,95\n",
        "Team,Name,Score\nOwls,A,100\nOwls,B,120\nAverage,Owls,110\n",
        "Team,Name,G1,G2\nOwls,A,50,50\n,B,60,60\nOwls,Owls,110,110\n",
        "Name,Score\nA,100\nB,120\nHigh game,120\nPoints,45\n",
    ],
)
def test_other_rows_of_figures_are_no_bowlers(read, text):
    sheet = read(text)
    assert ({it.bowler: it.pins for it in sheet.standings()}, problems(sheet)) == (
        {"A": 100, "B": 120},
        [],
    )


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ([["Game", "A", "B"], [1, 170, 171], [2, 142, 143]], "column_holds_no_games"),
        ([["A", 170, 171, 172]], "not_a_sheet_without_titles"),
        ([["Quem", "Um", "Dois"], ["A", 151, 162]], "not_a_sheet"),
    ],
)
def test_no_tab_that_may_hold_games_is_dropped(read_tabs, rows, cause):
    assert refusal(read_tabs, games=WEEK, hidden=rows) == "games_are_hidden"
    assert refusal(read_tabs, games=WEEK, shown=rows) == cause


def test_tabs_of_fees_and_of_best_games_are_skipped(read_tabs):
    fees = [["Name", "Paid", "Due"], ["A", 120, 60], ["B", 180, 90]]
    best = [["Name", "Score"], ["A", 160], ["B", 130]]
    sheet = read_tabs(games=WEEK, fees=fees, **{"High games": best})
    assert (bowlers(sheet), problems(sheet)) == ({"A": (2, 310), "B": (2, 250)}, [])


def test_one_name_on_two_teams_is_two_bowlers_only_in_one_night(read):
    text = HEADER + "1,Owls,A,100,110\n{},Bats,A,120,130\n"
    assert bowlers(read(text.format(1))) == {"A (Owls)": (2, 210), "A (Bats)": (2, 250)}
    assert bowlers(read(text.format(2))) == {"A": (4, 460)}


def test_a_row_that_is_pasted_twice_counts_once(read):
    sheet = read(HEADER + "1,Owls,A,100,110\n" * 2 + "2,Owls,A,100,110\n")
    assert (bowlers(sheet), problems(sheet)) == ({"A": (4, 420)}, [(3, "row_repeated")])


@pytest.mark.parametrize("last", ["C,220,280", "Max,120,150"])
def test_a_row_that_may_be_a_figure_or_a_bowler_is_a_problem(read, last):
    sheet = read(f"Name,G1,G2\nA,100,150\nB,120,130\n{last}\n")
    assert (list(bowlers(sheet)), set(problems(sheet))) == (["A", "B"], {(4, "may_be_a_subtotal")})


def test_a_lone_total_of_all_the_single_games_is_a_problem(read):
    sheet = read("Name,Score\nA,100\nB,120\nOwls,220\n")
    assert (list(bowlers(sheet)), problems(sheet)) == (["B", "A"], [(4, "may_be_a_subtotal")])


def test_a_captain_is_no_subtotal_of_a_team_in_her_name(read):
    sheet = read(f"{HEADER}1,Team A,A,150,140\n1,Team A,B,140,150\n")
    assert (teams(sheet), problems(sheet)) == ({"Team A": 580}, [])


def test_a_numbered_game_that_is_pasted_twice_counts_once(read):
    sheet = read("Week,Name,Game,Score\n1,A,1,150\n1,A,2,160\n1,A,2,160\n1,A,3,160\n")
    assert (bowlers(sheet), problems(sheet)) == ({"A": (3, 470)}, [(4, "row_repeated")])


def test_childrens_low_games_with_no_header_are_games(read):
    assert bowlers(read("A 95 99 58\nB 47 28 38\nC 40 43 38\nD 72 118 106\n"))["B"] == (3, 113)


def test_a_row_number_does_not_make_a_copy_a_new_row(read):
    sheet = read("No,Name,G1,G2\n1,A,100,110\n2,B,90,95\n3,A,100,110\n")
    assert (bowlers(sheet)["A"], problems(sheet)) == ((2, 210), [(4, "row_repeated")])


def test_equal_games_in_two_rounds_both_count(read):
    sheet = read("Round,Name,G1,G2\n1,A,100,110\n1,B,90,95\n2,A,100,110\n2,B,80,85\n")
    assert (bowlers(sheet)["A"], problems(sheet)) == ((4, 420), [])


def test_single_games_that_are_pasted_twice_count_once(read):
    night = "{0},A,100\n{0},A,110\n{0},B,120\n{0},B,130\n"
    sheet = read("Week,Name,Score\n" + night.format(1) * 2 + night.format(2))
    assert bowlers(sheet) == {"A": (4, 420), "B": (4, 500)}
    assert problems(sheet) == [(line, "row_repeated") for line in range(6, 10)]


@pytest.mark.parametrize("count", [3, 4, 5, 9])
@pytest.mark.parametrize("times", [2, 3])
def test_single_games_with_no_night_that_are_pasted_again_count_once(read, count, times):
    games = "".join(f"A,{150 + 7 * game}\n" for game in range(count))
    sheet = read("Name,Score\n" + games * times)
    assert bowlers(sheet)["A"][0] == count
    assert len(problems(sheet)) == count * (times - 1)


def test_three_games_may_come_again_by_chance_among_unknown_nights(read):
    sheet = read("Name,Score\nA,150\nA,160\nA,170\nA,99\nA,98\nA,150\nA,160\nA,170\nA,97\nA,96\n")
    assert (bowlers(sheet)["A"][0], problems(sheet)) == (10, [])


def test_a_total_beside_a_handicap_is_a_question(read, read_tabs):
    assert refusal(read, "Name,Hcp,Total\nA,40,207\n") == "total_may_have_handicap"
    assert (
        refusal(read_tabs, games=WEEK, more=[["Name", "Hcp", "Total"], ["C", 40, 207]])
        == "total_may_have_handicap"
    )
    assert bowlers(read("Name,Hcp,Score,Total\nA,40,167,207\n")) == {"A": (1, 167)}


def test_score_lines_under_lines_of_names_are_refused(read):
    assert refusal(read, "".join(f"Lane {n}\n{'9-' * 10}\n" for n in "ABC")) == "text_among_games"


def test_a_title_and_a_footer_are_no_names(read):
    sheet = read(f"Tuesday league\nWeek 3\n{'9-' * 10}\n{'8-' * 10}\nThe end\n")
    assert [row.score for row in sheet if row.score] == [90, 80]


@pytest.mark.parametrize("title", ["Tot", "Final", "Game Total", "Soma"])
def test_any_word_for_a_total_may_include_the_handicap(read, title):
    assert refusal(read, f"Name,Hcp,{title}\nA,40,207\n") == "total_may_have_handicap"
    assert bowlers(read("Name,Hcp,Scratch Total\nA,40,207\n")) == {"A": (1, 207)}


def test_a_summary_with_handicaps_is_only_skipped(read):
    sheet = read("Name,G1,G2\nA,100,110\nB,120,130\n\nName,Hcp,Total\nA,40,210\nB,20,250\n")
    assert bowlers(sheet) == {"A": (2, 210), "B": (2, 250)}


def test_games_under_titles_that_we_half_know_are_a_question(read):
    text = "Name,Doubles 1,Doubles 2,Game 1,Game 2\nA,100,110,120,130\n"
    assert refusal(read, text) == "other_column_of_games"
    assert bowlers(read(text, columns={"games": "Game 1,Game 2"})) == {"A": (2, 250)}


def test_a_score_with_no_frames_counts_unless_it_may_be_something_else(read):
    frames, nines = ",".join(f"Frame {number}" for number in range(1, 11)), ",9-" * 10
    sheet = read(f"Name,Score,{frames}\nA,90{nines}\nA,170\n")
    assert (bowlers(sheet), problems(sheet)) == ({"A": (2, 260)}, [])
    assert problems(read(f"Name,Total,{frames}\nA,90{nines}\nA,170\n")) == [(3, "no_throws")]
    sheet = read(f"Name,Hcp,Score,{frames}\nA,20,110{nines}\nB,20,110\n")
    assert problems(sheet) == [(3, "no_throws")]
    sheet = read(f"Name,Score,{frames}\nA,90{nines}\nB,90{nines}\nOwls,180\n")
    assert problems(sheet) == [(4, "may_be_a_subtotal")]
    assert refusal(read, f"Name,Hcp,Total,{frames}\nA,20,110\n") == "total_may_have_handicap"


@pytest.mark.parametrize("title", ["Total 1", "Total of 2", "Goal 2026"])
def test_other_numbered_columns_are_no_games(read, title):
    assert bowlers(read(f"Name,Game 1,Game 2,{title}\nA,100,110,210\n")) == {"A": (2, 210)}


def test_a_header_is_found_under_much_text(read):
    assert bowlers(read("Some words\n" * 60 + "Name,Score\nA,150\n")) == {"A": (1, 150)}


def test_a_night_may_lack_one_of_its_games(read):
    text = "Name,Week 1,,Week 2,\n,G1,G2,G1,G3\nA,100,110,120,130\n"
    assert bowlers(read(text)) == {"A": (4, 460)}


def test_a_saved_night_does_not_hide_the_copies_of_another_table(read):
    night = f"Date,Bowler,Line,Score\n2026-01-05,B,{'9-' * 10},90\n\n"
    sheet = read(night + "Date,Name,G1,G2\n" + "2026-01-12,A,150,160\n" * 2)
    assert problems(sheet) == [(6, "row_repeated")]


def test_whole_games_under_the_numbers_of_frames_are_refused(read):
    text = "Name," + ",".join(map(str, range(1, 11))) + "\nA" + ",150,161" * 5
    assert refusal(read, text) == "column_holds_no_games"


def test_a_table_in_which_no_row_is_a_game_is_refused(read):
    rows = "".join(f"Lane {frame % 5},{frame},10,\n" for frame in range(1, 11))
    assert (
        refusal(read, "Name,Frame,Ball 1,Ball 2\n" + rows.replace("Lane 1,1,10,\n", ""))
        == "no_row_is_a_game"
    )


def test_a_sponsor_called_abs_is_no_absence(read):
    sheet = read("Name,Sponsor,Score\nA,ABS,150\n")
    assert (bowlers(sheet), problems(sheet)) == ({"A": (1, 150)}, [(2, "remark_unclear")])


@pytest.mark.parametrize("name", ["", "Lane,"])
def test_a_game_that_starts_with_1_and_2_is_no_header(read, name):
    games = ["4,0,5,0,0,0,2,2,3,3,1,0,4,2,0,4,5,1,1,1", "1,2,2,0,5,4,4,2,1,1,1,4,5,0,2,4,5,4,5,1"]
    assert [row.score for row in read("".join(f"{name}{it}\n" for it in games))] == [38, 53]


def test_other_balls_with_the_same_scores_are_no_copy(read):
    games = zip("ABCABC", ["9-", "8-", "7-", "81", "44", "52"], strict=True)
    assert problems(read("".join(f"{name}: {frame * 10}\n" for name, frame in games))) == []


@pytest.mark.parametrize(
    ("title", "cell"), [("", ""), (",Scoring system", ",traditional"), (",,", ",,")]
)
def test_a_saved_night_may_hold_the_same_games_again(read, title, cell):
    games = "".join(f"2026-01-05,Lane {n},{f'{n}-' * 10},{10 * n}{cell}\n" for n in (7, 8, 9))
    sheet = read(f"Date,Bowler,Line,Score{title}\n{games}{games}")
    assert (bowlers(sheet)["Lane 9"], problems(sheet)) == ((2, 180), [])


@pytest.mark.parametrize("titles", ["Date,Name,Line,Score", "Week,Bowler,Line,Score"])
def test_a_sheet_that_is_only_like_a_saved_night_counts_a_paste_once(read, titles):
    games = "".join(f"2026-01-05,Lane {n},{f'{n}-' * 10},{10 * n}\n" for n in (7, 8, 9))
    sheet = read(f"{titles}\n{games}{games}")
    assert bowlers(sheet)["Lane 9"] == (1, 90)
    assert problems(sheet) == [(line, "row_repeated") for line in (5, 6, 7)]


def test_a_name_on_two_teams_over_unknown_nights_is_a_question(read):
    text = "Team,Name,G1,G2\nOwls,A,100,110\nBats,A,120,130\n"
    assert list(bowlers(read(text))) == ["A (Bats)", "A (Owls)"]
    assert refusal(read, text + "Bats,A,140,150\n") == "name_on_two_teams"


def test_everyone_may_change_team_between_two_seasons(read_tabs):
    def season(team, pins):
        return [["Week", "Team", "Name", "Score"], [1, team, "A", pins], [1, team, "B", pins + 1]]

    sheet = read_tabs(spring=season("Owls", 100), autumn=season("Bats", 150))
    assert (bowlers(sheet), len(sheet.nights())) == ({"A": (2, 250), "B": (2, 252)}, 4)


def test_a_subtotal_of_single_games_is_a_problem_under_any_name(read):
    sheet = read("Name,Score\nA,100\nB,120\nOwls,220\nC,90\nD,80\nBats,170\n")
    assert list(bowlers(sheet)) == ["B", "A", "C", "D"]
    assert problems(sheet) == [(4, "may_be_a_subtotal"), (7, "may_be_a_subtotal")]


@pytest.mark.parametrize(
    "rows",
    [
        "A,100\nA,120\nA,220\n",
        "A,100\nB,120\nC,220\nD,150\nE,155\nF,160\nG,165\n",
        "A,100\nB,150\nMax,160\nMin,90\n",
        "A,100\nB,150\nMax,100\n",
        "A,116\nB,78\nC,54\nD,132\n",
    ],
)
def test_a_game_that_only_looks_like_a_figure_counts(read, rows):
    sheet = read("Name,Score\n" + rows)
    assert (sum(it.games for it in sheet.standings()), problems(sheet)) == (rows.count(","), [])


@pytest.mark.parametrize(("high", "low"), [("High", "Low"), ("Melhor", "Pior")])
def test_rows_of_the_highest_and_lowest_games_are_no_bowlers(read, high, low):
    sheet = read(f"Name,G1,G2\nA,100,150\nB,120,130\n{high},120,150\n{low},100,130\n")
    assert (bowlers(sheet), problems(sheet)) == ({"A": (2, 250), "B": (2, 250)}, [])


@pytest.mark.parametrize(
    "text",
    [
        "A,45,150,160\nB,62,140,141\n",
        "A,80,90,142\nB,100,93,97\nC,142,40,38\nD,60,150,140\n",
        "A 1 150 160\nA 2 140 141\nB 1 99 98\nB 2 97 96\n",
    ],
)
def test_untitled_handicaps_and_weeks_are_no_games(read, text):
    assert refusal(read, text).startswith("not_a_sheet")


def test_a_remark_that_only_starts_like_an_absence_is_a_problem(read):
    sheet = read("Nome,Placar,Obs\nA,150,falta pagar\n")
    assert (bowlers(sheet), problems(sheet)) == ({"A": (1, 150)}, [(2, "remark_unclear")])


def test_a_bowler_may_score_one_game_twice(read):
    assert bowlers(read("Week,Name,Score\n1,A,100\n1,A,100\n")) == {"A": (2, 200)}


@pytest.mark.parametrize(
    "name", ["Blind", "VACANT", "Vacant 2", "Ausente", "B (absent)", "Blind B"]
)
def test_an_absentee_counts_only_for_the_team_and_may_repeat(read, name):
    sheet = read(f"{HEADER}1,Owls,A,100,110\n" + f"1,Owls,{name},120,120\n" * 2)
    assert (bowlers(sheet), teams(sheet), problems(sheet)) == ({"A": (2, 210)}, {"Owls": 690}, [])


@pytest.mark.parametrize(
    ("title", "here", "away", "columns"),
    [
        ("Present", "yes", "no", {}),
        ("Presença", "P", "F", {}),
        ("Absent", "", "x", {}),
        ("", "", "Absent.", {}),
        ("Remark", "", "blind", {}),
        ("Veio", "sim", "não", {"present": "Veio"}),
    ],
)
def test_a_row_that_is_marked_absent_is_in_no_average(read, title, here, away, columns):
    text = f"Team,Name,Score,{title}\nOwls,A,150,{here}\nOwls,A,140,{away}\n"
    sheet = read(text, columns=columns)
    assert (bowlers(sheet), teams(sheet)) == ({"A": (1, 150)}, {"Owls": 290})


def test_an_empty_cell_does_not_say_that_a_bowler_came(read):
    assert problems(read("Name,Score,Present\nA,150,x\nB,140,\n")) == [(3, "presence_unclear")]


def test_a_bare_zero_is_no_game_but_a_line_of_misses_is(read):
    assert bowlers(read(f"{HEADER}1,Owls,A,100,0\n")) == {"A": (1, 100)}
    assert bowlers(read("Name,Score\nA,100\nA,0\n")) == {"A": (1, 100)}
    assert bowlers(read(f"Name,Line\nA,{MISSES}\n")) == {"A": (1, 0)}


def test_one_week_of_two_seasons_is_two_nights(read, read_tabs):
    in_a_column = read("Season,Week,Name,Score\n2025,1,A,100\n2026,1,A,110\n")
    assert [(it.night, it.pins) for it in in_a_column.nights()] == [
        ("2025, 1", 100),
        ("2026, 1", 110),
    ]
    in_tabs = read_tabs(spring=WEEK[:2], autumn=[WEEK[0], [1, "A", 100, 110]])
    assert [it.pins for it in in_tabs.nights()] == [310, 210]


@pytest.mark.parametrize("copy", [WEEK, [WEEK[0], WEEK[2], [1, "A", 150, 165]]])
def test_a_copied_tab_counts_once(read_tabs, copy):
    sheet = read_tabs(games=WEEK, copy=copy)
    assert bowlers(sheet) == {"A": (2, 310), "B": (2, 250)}
    assert problems(sheet) == [(2, "tab_repeated")]
    assert problems(read_tabs(games=WEEK, hidden=WEEK)) == []


@pytest.mark.slow
def test_a_hidden_tab_with_games_of_its_own_is_a_question(read_tabs, console):
    assert refusal(read_tabs, games=WEEK, hidden=NEXT_WEEK) == "games_are_hidden"
    command = ["bowling", "--file", "league.xlsx", "--json"]
    assert console(*command).returncode == 2
    for tabs, games in [(["--tab", "games"], 2), (["--tab", "GAMES", "--tab", "hidden"], 4)]:
        assert json.loads(console(*command, *tabs).stdout)["standings"][0]["games"] == games


def test_a_tab_that_is_not_there_is_named(read, read_tabs):
    assert refusal(read_tabs, tabs=["other"], games=WEEK) == "no_such_tab"
    assert refusal(read, "Name,Score\nA,100\n", tabs=["games"]) == "file_has_no_tabs"
    with pytest.raises(TypeError, match="list"):
        read_tabs(tabs="games", games=WEEK)


def test_an_empty_team_is_filled_in_only_where_each_team_stands_once(read):
    once = read(f"{HEADER}1,Owls,A,100,110\n1,,B,120,130\n1,Bats,C,90,90\n")
    assert (teams(once), problems(once)) == ({"Owls": 460, "Bats": 180}, [])
    twice = read(f"{HEADER}1,Owls,A,100,110\n1,,B,120,130\n1,Bats,C,90,90\n1,Owls,D,80,80\n")
    assert teams(twice)["Owls"] == 370
    assert set(problems(twice)) == {(3, "no_team_given")}


def test_a_missing_handicap_is_a_problem(read):
    sheet = read("Team,Name,Hcp,Score\nReds,A,9,100\nReds,B,,100\n")
    assert problems(sheet) == [(3, "no_handicap_given")]


def test_a_team_with_totals_and_no_bowlers_is_a_problem(read):
    sheet = read("Name,Team,Score\nA,X,150\n\nTeam,Score\nY,700\n")
    assert (teams(sheet), problems(sheet)) == ({"X": 150}, [(5, "team_has_no_bowlers")])


@pytest.mark.parametrize(
    ("text", "pins"), [("Ana 150 150 150\n", 450), ("Ana 28 150 160\nBia 90 100 110\n", 338)]
)
def test_equal_or_low_games_with_no_header_are_games(read, text, pins):
    assert bowlers(read(text))["Ana"] == (3, pins)


def test_scores_beside_empty_frames_are_read(read):
    frames = ",".join(f"Frame {number}" for number in range(1, 11))
    assert bowlers(read(f"Name,Score,{frames}\nA,150\n")) == {"A": (1, 150)}


def test_a_column_that_the_user_names_is_read_as_games(read):
    text = "Name,Pins,Average\nA,150,150\nB,120,120\n"
    assert refusal(read, text) == "column_may_be_sums"
    assert bowlers(read(text, columns={"score": "Pins"})) == {"A": (1, 150), "B": (1, 120)}


def test_two_columns_that_may_each_be_the_score_are_a_question(read):
    rows = "\nA,67,84\nA,71,90\n"
    assert refusal(read, "Name,Pins,Total" + rows) == "two_score_columns"
    assert bowlers(read("Name,Pins,Total" + rows, columns={"score": "Total"})) == {"A": (2, 174)}
    assert bowlers(read("Name,Pins,Score" + rows)) == {"A": (2, 174)}


def test_a_series_is_checked_and_not_the_total_that_runs_on(read):
    assert problems(read("Week,G1,G2,Series,Total\n1,100,110,210,210\n2,90,90,180,390\n")) == []


def test_a_row_for_each_ball_is_refused(read):
    rows = [f"A,1,{frame},{ball},0,4\n" for frame in range(1, 11) for ball in (1, 2)]
    assert (
        refusal(read, "Name,Game,Frame,Roll,Strike,Pins\n" + "".join(rows))
        == "row_is_part_of_a_game"
    )


def test_frames_that_each_take_two_columns_are_refused(read):
    header = "".join(f"{frame},," for frame in range(1, 11))
    assert refusal(read, f"{header}\n{'5,2,' * 10}\n") == "frame_takes_two_columns"
    with_totals = "".join(f"52,{7 * frame}," for frame in range(1, 11))
    assert [row.score for row in read(f"{header}\n{with_totals}\n")] == [70]


def test_a_heading_over_other_text_is_refused(read):
    assert refusal(read, "Score\nA fine evening\nSee you soon\n") == "column_holds_no_games"


def test_a_kept_sheet_still_tells_a_note_that_is_no_longer_written(read):
    sheet = read("Name,Score\nA,100\n")
    sheet.notes.append(bowling.Note("note_zeros", None, (2,), {}))
    assert "note_zeros, 2" in repr(pickle.loads(pickle.dumps(sheet)))
