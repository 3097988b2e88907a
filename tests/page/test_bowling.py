"""Bowling on the page, with no browser."""

import json
import random
import tempfile
from pathlib import Path

import pytest

from ludoteca.bowling import read_sheet
from ludoteca.bowling.messages import league as league_messages
from ludoteca.bowling.page import league

from .visitor import Visitor

WORKBOOK = Path(__file__).parents[1] / "bowling" / "workbooks" / "league.xlsx"


def at_lane(names="Ana", marks="", scoring="traditional", lang="en"):
    visitor = Visitor("bowling", lang).send("start", names=names, scoring=scoring)
    for mark in marks:
        visitor.send("ball", mark=mark)
    return visitor


def rounds_of(visitor):
    return json.loads(visitor.stored["bowling"])["night"]["rounds"]


def with_file(data, name="league.csv"):
    return Visitor("bowling").send("league", files={name: data})


def correct(visitor, place, marks):
    """Tap the frame at "game/bowler/frame", and enter these balls."""
    visitor.send(**visitor.buttons[visitor.buttons.index(opening(place))])
    for mark in marks:
        assert {"do": "new_ball", "mark": mark} in visitor.buttons
        visitor.send("new_ball", mark=mark)
    return visitor


def opening(place):
    return {"do": "go_to", "detail": f"correct/{place}"}


def download_of(visitor):
    return visitor.send("download").downloaded()


@pytest.mark.parametrize(
    ("line", "sentence", "last_sum"),
    [
        ("X X X 72 8/ F9 X 7/ 9- XX8", "Score: 180", "152 + 10 + (10 + 8) = 180"),
        ("10,7,3,9", "the next ball is in frame 3", "39 + 9 + ? = ?"),
        ("X 72 85 X", "Frame 3: only 2 pins are standing", "28 + 8 + ? = ?"),
        ("X 72 8 X", "Frame 3 has only one ball", "19 + 9 = 28"),
        ("72 <b>", "Frame 2: '<' is not a bowling mark", "0 + 9 = 9"),
        ("X" * 13, "the game is over", "= 300"),
        ("72" + " " * 1500, "at most 1,000 characters", "0 + 9 = 9"),
        ("/", "cannot be a spare", ""),
        (" , ", "X is a strike", ""),
    ],
)
def test_a_typed_line_shows_its_frames_so_far_and_a_sentence(line, sentence, last_sum):
    visitor = Visitor("bowling").send("line", line=line)
    assert sentence in visitor.reply["announcement"]
    assert last_sum in visitor.text
    assert visitor.text.index("Score a line") < visitor.text.index("Keep score")
    assert Visitor("bowling", stored=visitor.stored).html == visitor.html


def test_a_typed_line_has_its_own_scoring_and_leaves_the_night():
    visitor = at_lane(marks="X7").send("go_to", detail="line").send("line", line="7/" * 10)
    assert "Score: 170" in visitor.send("line_scoring", name="current_frame").text
    assert "Traditional scoring" in visitor.back().text
    assert rounds_of(visitor) == [["X 7"]]


@pytest.mark.parametrize(
    ("names", "bowled", "place", "marks", "lines"),
    [
        ("1", "72X81X", "1/1/1", "X", ["X X 81 X"]),
        ("1", "XX7", "1/1/2", "1-", ["X 1- 7"]),
        ("1", "XX7", "1/1/1", "73", ["7/ X 7"]),
        ("1", "X7", "1/1/2", "F", ["X F"]),
        ("2", "X7", "1/2/1", "X", ["X", "X"]),
        ("3", "X72X81X4", "1/2/1", "F/", ["X 81", "F/ X", "X 4"]),
        ("1", "X" * 9 + "72", "1/1/10", "7/X", ["X " * 9 + "7/X"]),
        ("1", "X" * 12, "1/1/10", "9-", ["X " * 9 + "9-"]),
        ("1", "X" * 11, "1/1/10", "9/", ["X " * 9 + "9/"]),
    ],
)
def test_a_correction_keeps_every_other_frame(names, bowled, place, marks, lines):
    visitor = correct(at_lane(names, bowled), place, marks)
    assert rounds_of(visitor.send(**visitor.offered("save")[0])) == [lines]
    assert visitor.place == "bowling"


@pytest.mark.parametrize(("place", "marks"), [("1/1/1", ""), ("1/1/1", "7"), ("1/1/10", "7/")])
def test_a_finished_frame_cannot_be_saved_with_a_ball_missing(place, marks):
    visitor = correct(at_lane(marks="X" * 12), place, marks)
    assert visitor.offered("save") == []
    assert rounds_of(visitor.send("save")) == [["X " * 9 + "XXX"]]


def test_a_correction_survives_a_reload_and_changes_nothing_until_it_is_saved():
    visitor = at_lane(marks="XX")
    before = dict(visitor.stored)
    correct(visitor, "1/1/1", "7/")
    assert "Before: X · Now: 7 /" in Visitor(visitor.place, stored=visitor.stored).text
    assert "Enter ball 2" in visitor.send("undo_new_ball").text
    assert visitor.send("go_to", detail="").stored == before


@pytest.mark.parametrize(
    "detail", ["game/1", "correct/2/1/1", "correct/1/2/1", "correct/1/1/2", "correct/1/1/1/XX"]
)
def test_an_address_that_does_not_fit_the_night_shows_the_game(detail):
    assert at_lane(marks="X").send("go_to", detail=detail).place == "bowling"


def test_an_earlier_game_is_shown_and_corrected():
    visitor = at_lane(marks="X" * 12).send("again").send("ball", mark="7")
    assert visitor.send("go_to", detail="game/1").offered("ball") == []
    correct(visitor, "1/1/1", "9-").send("save")
    assert (visitor.place, "Score: 279" in visitor.text) == ("bowling/game/1", True)
    assert "Frame 1, 3 pins standing" in visitor.back().text


@pytest.mark.parametrize(
    ("names", "marks", "scoring", "lang"),
    [
        ("Ana, -Zé, Bia", "-7", "traditional", "pt"),
        ("2", "X" * 20 + "+X1-7", "current_frame", "en"),
        ("2", "X" * 24 + "+7", "traditional", "en"),
    ],
)
def test_a_downloaded_night_goes_on_where_it_stopped(names, marks, scoring, lang):
    visitor = at_lane(names, scoring=scoring, lang=lang)
    for mark in marks:
        visitor.send("again" if mark == "+" else "ball", mark=mark)
    other = with_file(download_of(visitor))
    assert other.send(**other.offered("go_on")[0]).stored["bowling"] == visitor.stored["bowling"]


def test_a_file_replaces_the_night_only_after_a_yes():
    visitor = at_lane(marks="X").send("league", files={"a.csv": download_of(at_lane(marks="72"))})
    assert "Erase the saved night and go on" in visitor.text
    assert b",Ana,X," in download_of(visitor)
    assert rounds_of(visitor) == [["X"]]
    assert rounds_of(visitor.send("go_on")) == [["72"]]


@pytest.mark.parametrize(
    ("rows", "scoring", "rounds"),
    [
        ("1,Ana,X,\n2,Bia,72,", "traditional", [["72"]]),
        (f"1,Ana,{'X' * 10},300", "current_frame", [["X " * 9 + "X"]]),
        (
            "1,Ana,72,\n1,ANA,X X X,\n1,Bia,8,",
            "traditional",
            [["72", ""], ["X X X", "8"], ["", ""]],
        ),
    ],
)
def test_the_latest_night_of_a_file_with_four_columns_goes_on(rows, scoring, rounds):
    visitor = with_file(f"Date,Bowler,Line,Score\n{rows}\n".encode()).send("go_on")
    assert json.loads(visitor.stored["bowling"])["night"]["scoring"] == scoring
    assert rounds_of(visitor) == rounds
    was_left_unfinished = "Not everyone finished" in visitor.send("go_to", detail="game/1").text
    assert was_left_unfinished == (len(rounds) > 1)


def test_a_night_in_which_excel_left_empty_columns_goes_on():
    visitor = with_file(b"Date,Bowler,Line,Score,Scoring system,,\n1,Ana,X,,traditional,,\n")
    assert rounds_of(visitor.send("go_on")) == [["X"]]


def test_a_night_with_an_illegal_game_does_not_go_on():
    visitor = with_file(b"Date,Bowler,Line,Score\n1,Ana,X,\n1,Bia,78,\n")
    assert "cannot go on with this night. Line 3" in visitor.text
    assert visitor.offered("go_on") == []


def test_the_screen_that_an_earlier_release_stored_is_ignored():
    state = json.loads(at_lane(marks="X").stored["bowling"]) | {"screen": "league", "league": "a"}
    assert Visitor("bowling", stored={"bowling": json.dumps(state)}).offered("ball")


@pytest.mark.parametrize(
    ("marks", "legal"),
    [
        ("", "123456789-XF"),
        ("7", "123-/F"),
        ("F", "123456789-/F"),
        ("X" * 10 + "8", "12-/F"),
        ("X" * 9 + "8/", "123456789-XF"),
        ("X" * 12, ""),
    ],
)
def test_the_keypad_offers_only_legal_balls(marks, legal):
    assert "".join(action["mark"] for action in at_lane(marks=marks).offered("ball")) == legal


def test_a_one_and_a_miss_are_not_ten():
    assert rounds_of(at_lane("Ana, Bia", "1-73")) == [["1-", "7/"]]


@pytest.mark.slow
@pytest.mark.parametrize("scoring", ["traditional", "current_frame"])
def test_undo_retraces_every_step_of_two_games(scoring):
    chance, visitor, steps = random.Random(1), at_lane("3", scoring=scoring), []
    while actions := visitor.offered("ball") or (
        len(rounds_of(visitor)) == 1 and visitor.offered("again")
    ):
        steps.append(rounds_of(visitor))
        visitor.send(**chance.choice(actions + actions[-2:] * 3))
    assert len(rounds_of(visitor)) == 2
    for step in reversed(steps):
        assert rounds_of(visitor.send(**visitor.offered("undo")[0])) == step
    assert visitor.offered("undo") == []


def test_the_turn_the_working_and_a_reload():
    visitor = at_lane("Ana, <i>Bia</i>", "X7")
    assert visitor.reply["announcement"].endswith("<i>Bia</i>: Frame 1, 3 pins standing.")
    assert "strike: adds the next two balls" in visitor.send("working").text
    assert "<i>" not in visitor.html
    assert Visitor("bowling", stored=visitor.stored).html == visitor.html


@pytest.mark.parametrize(
    ("names", "message"),
    [("9", "1 to 8 bowlers"), ("Ana, Ana", "a different name"), ("Total", "would not be read")],
)
def test_a_refused_name_keeps_the_old_night(names, message):
    visitor = at_lane(marks="X").send("go_to", detail="new")
    assert "download it first" in visitor.text
    assert message in visitor.send("start", names=names, scoring="traditional").text
    assert rounds_of(visitor) == [["X"]]


@pytest.mark.slow
@pytest.mark.parametrize("lang", ["en", "pt"])
def test_the_console_adds_to_the_download(lang, tmp_path, console):
    visitor = at_lane("Zé", "-9" + "X" * 9, "current_frame", lang).send("again")
    download = visitor.send("ball", mark="7").send("download").reply["download"]
    path = tmp_path / download["name"]
    path.write_bytes(visitor.downloaded())
    console("bowling", "--save", str(path), typed=["Bia", *"X" * 10, "2"])
    rows = [(row.bowler, row.score) for row in read_sheet(path)]
    assert rows == [("Zé", 279), ("Bia", 300)]
    assert ",Zé,7,,current_frame\r\n" in visitor.downloaded().decode()


def test_a_workbook_gets_the_consoles_report_and_leaves_the_night():
    visitor = at_lane(marks="X").send("league", files={"a.xlsx": WORKBOOK.read_bytes()})
    for text in "Lane 1 1 150", "Tabs read: Totals", "not used: Note", "[Frames] Line 3 (Lane 4)":
        assert text in visitor.text
    assert len(visitor.stored["bowling"]) < 300
    assert "Abas lidas" in visitor.send("speak", language="pt").text
    assert visitor.back().offered("undo")


def test_teams_and_the_trend():
    visitor = with_file(b"Week,Team,Bowler,Score\n1,Red,<b>,100\n2,Red,<b>,150\n2,Blue,Bia,90\n")
    assert "Red 2 250" in visitor.text
    assert "&lt;b&gt;: the average went from 100 to 150" in visitor.html
    assert "<b>" not in visitor.html


def test_problems_stand_above_charts_that_show_each_value():
    rows = "".join(f"{week},Ana,{100 + 3 * week}\n" for week in range(1, 31))
    html = with_file(f"Week,Bowler,Score\n{rows}31,Ana,301\n".encode()).html
    assert html.index("notice warning") < html.index("not 301") < html.index("<table")
    assert [week for week in range(1, 31) if f">{100 + 3 * week}</text>" not in html] == []


@pytest.mark.parametrize("lang", ["en", "pt"])
def test_no_message_about_a_sheet_sends_people_to_an_option(lang):
    messages = getattr(league_messages, lang.upper())
    assert {key for key, text in messages.items() if "--" in text} == set(league._WITHOUT_OPTIONS)
    for data in b"Bowler,Games,Pins\nAna,3,280\nBia,3,290\n", b"Zork,Score\nAna,150\nBia,120\n":
        text = Visitor("bowling", lang).send("league", files={"a.csv": data}).text
        assert {"en": "title", "pt": "título"}[lang] in text
        assert "--" not in text


def test_a_note_is_shown():
    assert "No column is known to name" in with_file(b"Quem,Score\nAna,181\n").text


def test_unknown_titles_are_named_with_what_settles_them():
    visitor = with_file(b"Zork's one,Blip\nAna,150\nBia,120\nCaio,133\n")
    assert "Zork's one, Blip. If there are games, use titles such as Bowler" in visitor.text
    assert tempfile.gettempdir() not in visitor.html


@pytest.mark.parametrize(
    "data", [b"", b"PK\x03\x04broken", b"\x89PNG\0\0\xff", b"a,b\nc,d\n", None]
)
def test_an_unreadable_file_is_explained(data):
    visitor = with_file(data)
    assert "could not be read" in visitor.text
    assert tempfile.gettempdir() not in visitor.html


def test_a_sheet_that_mostly_fails_has_no_standings():
    text = with_file(b"Bowler,Line\n" + b"Ana,XX\n" * 30).text
    assert "30 of the 30 rows" in text
    assert "--json" not in text


def test_a_damaged_save_is_explained():
    stored = {"bowling": at_lane(marks="7").stored["bowling"].replace('"7"', '"78"')}
    assert "damaged" in Visitor("bowling", stored=stored, is_damaged=True).text
