"""Bowling in the browser."""

from pathlib import Path

import pytest
from conftest import SIZES, device_of, is_whole, settle, tap, tap_twice
from playwright.sync_api import expect

from ludoteca.bowling import read_sheet

WORKBOOK = Path(__file__).parents[2] / "tests" / "bowling" / "workbooks" / "league.xlsx"
LINE_WORTH_180 = "X X X 72 8/ F9 X 7/ 9- XX8"
# Whether the middle of the element can be seen and tapped, with no scrolling.
IS_IN_SIGHT = """element => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}"""
DROP = """bytes => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], "league.xlsx"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
}"""


def press(page, keys):
    for key in keys:
        page.keyboard.press(key)
        settle(page)


def night(*rounds):
    """Return the page's storage for a night, with each round's score lines."""
    names = [f"Bowler {number + 1}" for number in range(len(rounds[0]))]
    saved = {"date": "2026-01-01", "scoring": "traditional", "names": names, "rounds": rounds}
    return {"bowling": {"night": saved}}


def frame(place):
    return f"[data-action*='correct/{place}\"']"


def choose_file(page, data):
    page.set_input_files("#files", {"name": "a.csv", "mimeType": "text/csv", "buffer": data})


def test_a_night_is_kept_and_downloaded_and_a_workbook_is_dropped(visit, tmp_path):
    page = visit("bowling")
    page.fill("#bowlers", "Ana, Zé")
    tap(page, "#start")
    tap(page, "#ball-7")
    expect(page.locator("#ball-4")).to_be_disabled()
    press(page, "ux9")

    page.reload()
    expect(page.locator("#prompt")).to_contain_text("Frame 1, 1 pin standing")
    press(page, "0" + "x90" * 8 + "xxx9/f")
    expect(page.locator("#prompt")).to_have_text("Ana wins with 300!")
    assert is_whole(page)
    with page.expect_download() as download:
        tap(page, "#download")
    download.value.save_as(tmp_path / "night.csv")
    rows = [(row.bowler, row.score) for row in read_sheet(tmp_path / "night.csv")]
    assert rows == [("Ana", 300), ("Zé", 91)]

    page.evaluate(DROP, list(WORKBOOK.read_bytes()))
    expect(page.locator("#standings")).to_contain_text("Pista é")
    assert is_whole(page)


def test_a_line_is_scored_as_it_is_typed_and_the_night_is_left_alone(visit):
    page = visit("bowling", stored=night(["X 7"]))
    tap(page, "#score-a-line")
    page.keyboard.type("X X X 78")
    expect(page.locator("#line-result")).to_contain_text("Frame 4: only 3 pins are standing")
    page.keyboard.press("Backspace")
    page.keyboard.type(LINE_WORTH_180.removeprefix("X X X 7"))
    expect(page.locator("#line-result")).to_have_text("Score: 180")
    page.reload()
    expect(page.locator("#line")).to_have_value(LINE_WORTH_180)
    expect(page.locator(".sums")).to_contain_text("= 180")
    page.go_back()
    expect(page.locator("#prompt")).to_contain_text("Frame 2, 3 pins standing")


def test_a_correction_survives_a_reload_and_keeps_the_later_balls(visit):
    page = visit("bowling", stored=night([LINE_WORTH_180.replace("72", "X")]))
    tap(page, frame("1/1/1"))
    press(page, ["5", "Escape"])
    tap(page, frame("1/1/4"))
    tap(page, "#ball-7")
    page.reload()
    expect(page.locator("#prompt")).to_contain_text("Enter ball 2")
    press(page, ["2", "Enter"])
    expect(page.locator("#prompt")).to_have_text("Score: 180")


def test_a_double_tap_on_a_ball_or_on_any_start_is_one_action(visit):
    page = visit("bowling", device=device_of("phone"))
    marks = page.locator(".marks span:not(:empty)")
    page.fill("#bowlers", "2")
    tap_twice(page, "#start")
    expect(page.locator(".bowler")).to_have_count(2)
    expect(marks).to_have_count(0)
    tap_twice(page, "#ball-X")
    expect(marks).to_have_count(1)

    press(page, "x" * 22)
    tap_twice(page, "#ball-X")
    expect(page.locator("#prompt")).to_contain_text("Tie at 300")
    tap_twice(page, "#again")
    expect(page.locator("main h1")).to_have_text("Game 2")
    expect(marks).to_have_count(0)

    choose_file(page, b"Date,Bowler,Line,Score\n2026-01-01,Bowler 1,7,\n")
    tap_twice(page, "#go-on")
    expect(marks).to_have_text(["7"])
    tap(page, "#new")
    tap_twice(page, "#start")
    expect(page.locator(".bowler")).to_have_count(2)
    expect(marks).to_have_count(0)


def test_a_line_typed_with_its_spaces_after_another_game_is_worth_180(visit):
    page = visit("bowling", stored=night(["X" * 12]))
    tap(page, "#again")
    page.keyboard.type(f"{LINE_WORTH_180} ", delay=40)
    settle(page)
    expect(page.locator("#prompt")).to_have_text("Score: 180")


def test_back_returns_to_the_game(visit):
    page = visit("bowling", stored=night(["X" * 12], ["7"]))

    def go_back_from(selector):
        expect(page.locator(selector)).to_be_visible()
        settle(page)
        page.go_back()
        expect(page.locator(selector)).to_have_count(0)
        expect(page.locator("#prompt")).to_contain_text("Frame 1, 3 pins standing")

    choose_file(page, b"Bowler,Score\nAna,150\n")
    go_back_from("#standings")
    for unreadable in b"a,b\nc,d\n", bytes(5_000_001):
        choose_file(page, unreadable)
        go_back_from("#error")
    tap(page, "#new")
    go_back_from("#start")
    tap(page, "#earlier")
    go_back_from("#later")
    tap(page, frame("2/1/1"))
    go_back_from("#save")
    tap(page, "#earlier")
    tap(page, frame("1/1/1"))
    tap(page, "#ball-5")
    go_back_from("#save")
    expect(page.locator("#night")).to_contain_text("300")


@pytest.mark.parametrize("size", SIZES)
def test_the_turn_and_the_keys_stay_in_sight_with_one_bowler_or_eight(visit, size):
    page = visit("bowling", device=device_of(size))
    for bowlers in 1, 8:
        page.fill("#bowlers", str(bowlers))
        tap(page, "#start")
        press(page, "x" * (bowlers - 1) + "7")
        for selector in "#score-a-line", ".frame.now", "#ball-1", "#undo":
            assert page.locator(selector).evaluate(IS_IN_SIGHT)
        assert is_whole(page)
        tap(page, ".frame.now")
        for selector in ".frame.now", "#ball-1", "#cancel":
            assert page.locator(selector).evaluate(IS_IN_SIGHT)
        tap(page, "#cancel")
        tap(page, "#new")
