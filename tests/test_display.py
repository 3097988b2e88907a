import re
from itertools import combinations, pairwise
from xml.etree import ElementTree

import pandas as pd
import pytest
from hypothesis import given

import ludoteca
from games import KATA, domino_games, play_on
from ludoteca import BowlingGame, DominoGame, HogGame, bowling, dominoes, hog
from ludoteca.display import snake

HOSTILE = '<img src="x">\x1b[2J&'


def drawn(thing):
    return ElementTree.fromstring(thing._repr_html_())


def named_bot(view):
    return view.legal_moves()[0]


@pytest.fixture(params=["standings", "summary", "report", "sheet"])
def table(request, tmp_path):
    named_bot.__name__ = HOSTILE
    (path := tmp_path / "league.txt").write_text(f"{HOSTILE}: {KATA}")
    return {
        "standings": lambda: hog.tournament({HOSTILE: 4, "six": 6}),
        "summary": lambda: dominoes.simulate([named_bot, "random"], 10),
        "report": lambda: ludoteca.check({"soma_pecas": lambda pecas: HOSTILE}),
        "sheet": lambda: bowling.read_csv(path),
    }[request.param]()


def test_a_users_text_stays_text_in_tables(table):
    page = drawn(table)
    assert page.find(".//img") is None
    assert '<img src="x">' in "".join(page.find("table").itertext())
    assert '<img src="x">' in repr(table)
    assert "\x1b" not in repr(table)


def test_pandas_takes_the_records(table):
    assert len(pd.DataFrame(table.to_records())) == len(drawn(table).findall(".//tbody/tr")) > 0


def test_the_score_sheet_shows_marks_and_totals():
    page = drawn(BowlingGame.parse(KATA))
    frames = ["".join(frame.itertext()).replace(" ", "") for frame in page.iter("table")]
    assert frames[:1] + frames[-2:] == ["1X30", "99-152", "10XX8180"]
    assert KATA in page.get("aria-label")


def test_the_text_sheet_is_ascii_and_square():
    lines = str(BowlingGame.parse(KATA)).splitlines()
    assert {len(line) for line in lines[1:]} == {75}
    assert "".join(lines).isascii()


@given(domino_games())
def test_a_game_shows_every_pip_and_a_view_only_those_in_sight(game):
    def pips(thing):
        return len(drawn(thing).findall(".//{*}circle"))

    assert pips(game) == 168
    assert pips(game.view(0)) == dominoes.soma_pecas(game.table + game.hands[0])


@given(domino_games())
def test_the_line_winds_on_the_page_and_only_neighbours_touch(game):
    def gap(one, other):
        return max(
            abs(one.x - other.x) - (2 + abs(one.across) + abs(other.across)) / 2,
            abs(one.y - other.y) - (2 + one.down + other.down) / 2,
        )

    placed = snake.wind(play_on(game).table)
    assert all(gap(*pair) == 0 for pair in pairwise(placed))
    assert all(gap(*pair) >= 0 for pair in combinations(placed, 2))
    assert all(0.5 <= tile.x <= snake.WIDTH - 0.5 for tile in placed)


def test_hog_shows_the_last_dice_and_says_so():
    game = HogGame(dice=hog.make_test_dice(6, 2))
    game.roll(2)
    page = drawn(game)
    assert len(page.findall(".//{*}circle")) == 8
    assert "Seat 0 has 11" in page.get("aria-label")


@pytest.mark.parametrize("goal", [1, 100, 1000])
def test_the_heat_map_covers_every_position_and_stays_small(goal):
    picture = hog.optimal(goal=goal)._repr_html_()
    assert sum(map(int, re.findall(r"h(\d+)v1", picture))) == min(goal, 150) ** 2
    assert "Opponent&#x27;s score" in picture
    assert len(picture) < 400_000


def test_reprs_say_where_things_stand():
    game = DominoGame.from_deal([[(1, 2)], [(2, 3)]])
    assert [
        repr(it) for it in (game, game.view(), HogGame(), dominoes.Match(), hog.Strategy(3))
    ] == [
        "<DominoGame for 2: 0 on the table, seat 0 to play>",
        "<View from seat 0: hand [(1, 2)], an empty table>",
        "<HogGame to 100: scores (0, 0), seat 0 to roll>",
        "<Match to 100: game 1, scores [0, 0]>",
        "<Strategy to 100: opens by rolling 3>",
    ]
    for thing in (
        BowlingGame(),
        BowlingGame([10], scoring="current_frame"),
        dominoes.Rules(draw=False),
    ):
        assert eval(repr(thing), {"BowlingGame": BowlingGame, "Rules": dominoes.Rules}) == thing
