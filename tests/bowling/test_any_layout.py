"""One league gives the same figures however it is saved, and none of its cells is lost."""

import random
import re
from collections import Counter
from functools import cache

import pytest

from ludoteca import bowling
from tests.bowling import leagues, spoilers

FORMATS = {
    "a.csv": (",", "utf-8", "%Y-%m-%d"),
    "brazil.csv": (";", "cp1252", "%d/%m/%Y"),
    "unicode.txt": ("\t", "utf-16", "%m/%d/%Y"),
    "a.xlsx": None,
}


def read(written, name, folder):
    if FORMATS[name] is None:
        leagues.save_as_workbook(written, folder / name)
    else:
        leagues.save_as_text(written, folder / name, *FORMATS[name])
    return bowling.read_sheet(folder / name)


def expected_figures(all_series):
    bowlers, teams = {}, Counter()
    for one in all_series:
        pins = sum(game.score() for game in one.games)
        bowlers.setdefault((one.bowler, one.team), []).append(pins)
        teams[one.team] += pins + leagues.GAMES * one.handicap
    standings = {
        who: (leagues.GAMES * len(own), sum(own), max(own)) for who, own in bowlers.items()
    }
    return standings, dict(teams), [sum(game.score() for game in one.games) for one in all_series]


def figures(sheet):
    standings = {
        (it.bowler, it.team): (it.games, it.pins, it.high_series) for it in sheet.standings()
    }
    teams = {it.team: it.pins_with_handicap for it in sheet.teams()}
    return standings, teams, [it.pins for it in sheet.nights()]


@cache
def is_among(title, name):
    """Whether "Frame 4" is among the columns that "Frame 1 … Frame 10" names."""
    first, *others = (re.sub(r"[-/\d]+", "", part).split()[-1:] for part in name.split(" … "))
    return bool(others) and re.sub(r"\d+", "", title).split()[-1:] == first


def lost_cells(written, sheet):
    """Return each cell that is not used, and whose line and column are not named as left out."""
    tab = sheet.tabs[0] if sheet.tabs else None
    skipped = {it.line_number for it in sheet.skipped if it.tab == tab}
    starts = sorted({row.line_number for row in sheet})
    filled = [
        (n, row) for n, row in enumerate(written.rows, 1) if any(it is not None for it in row)
    ]
    header_lines = [n for n, _ in filled if n < starts[0] and n not in skipped]
    assert len(header_lines) <= 2
    header = written.rows[header_lines[-1] - 1]
    named = {*sheet.unused, *sheet.columns.values()}

    def titles_of(position):
        yield f"column {position + 1}"
        # Many columns of one role are named by the first and the last, and a night's by the night.
        title = header[position] if position < len(header) else None
        if title is None and len(header_lines) == 2:
            title = written.rows[header_lines[0] - 1][position]
        yield from (name for name in named if title and (title in name or is_among(title, name)))

    lost = []
    for number, row in filled:
        if number in skipped or number in header_lines:
            continue
        # A game that takes a line for each frame has its row at the first of them.
        lines_in_a_game = 10 if "frame" in sheet.columns else 1
        is_read = any(0 <= number - start < lines_in_a_game for start in starts)
        for position, cell in enumerate(row):
            is_named = any(title in named for title in titles_of(position))
            if cell is not None and not (is_read and is_named):
                lost.append((number, cell))
    return lost


@pytest.mark.slow
@pytest.mark.parametrize("layout", leagues.LAYOUTS)
def test_a_league_gives_the_same_figures_however_it_is_saved(layout, tmp_path):
    for seed, name in enumerate([*FORMATS] * 2):
        chance = random.Random(f"{layout} {seed}")
        all_series = leagues.league(chance)
        written = leagues.write_down(all_series, layout, chance)
        sheet = read(written, name, tmp_path)
        assert [row.problem for row in sheet if row.problem] == [], (seed, name)
        assert figures(sheet) == expected_figures(all_series), (seed, name)
        assert lost_cells(written, sheet) == [], (seed, name)
        assert ("Round" in sheet.unused) == any("Round" in row for row in written.rows)
        other_tabs = {"Games Copy", "Summary", "Teams", "Form"} if name == "a.xlsx" else set()
        assert {it.tab for it in sheet.skipped if it.line_number is None} == other_tabs


@pytest.mark.slow
@pytest.mark.parametrize("layout", leagues.LAYOUTS)
def test_a_spoiled_cell_changes_no_ones_games_in_silence(layout, tmp_path):
    for seed in range(15):
        chance = random.Random(f"{layout} {seed}")
        written = leagues.write_down(leagues.league(chance), layout, chance)
        before = read(written, "a.csv", tmp_path)
        row = written.rows[chance.choice(before).line_number - 1]
        row[chance.randrange(len(row))] = chance.choice(["Final", "Total", "Score", "#REF!", "?"])
        after = read(written, "a.csv", tmp_path)
        assert lost_cells(written, after) == [], seed
        is_told = any(it.problem for it in after) or after.skipped != before.skipped
        assert is_told or [it.score for it in after] == [it.score for it in before], seed


@pytest.mark.slow
@pytest.mark.parametrize("spoil", spoilers.ALL, ids=lambda spoil: spoil.__name__)
def test_a_spoiled_sheet_gives_the_right_figures(spoil, tmp_path):
    for seed in range(12):
        chance = random.Random(f"{spoil.__name__} {seed}")
        all_series = leagues.league(chance)
        header, *rows = leagues.LONG_LAYOUTS["series"](all_series)
        written = leagues.Written([header, *spoil(rows, chance)], [])
        sheet = read(written, chance.choice(list(FORMATS)), tmp_path)
        assert figures(sheet) == expected_figures(all_series), seed
