import re
from html.parser import HTMLParser
from itertools import combinations, pairwise, product
from math import dist
from pathlib import Path
from urllib.request import urlopen
from xml.etree import ElementTree

import nbformat
import pandas as pd
import pytest
from hypothesis import assume, given

import ludoteca
from ludoteca import BowlingGame, DominoGame, HogGame, bowling, dominoes, hog
from ludoteca.dominoes import snake
from ludoteca.dominoes.console.drawing import draw_hand
from ludoteca.ui import markup
from tests.games import KATA, domino_games, full_set, laid, play_on

EXAMPLES = Path(__file__).parents[2] / "examples"
HOSTILE = '<img src="x">\x1b[2J&'


def drawn(thing):
    return ElementTree.fromstring(thing._repr_html_())


def elements(html):
    found, parser = [], HTMLParser()
    parser.handle_starttag = lambda name, attributes: found.append((name, dict(attributes)))
    parser.feed(html)
    return found


def image(html):
    """The only picture's drawing and its text alternative."""
    (attributes,) = (attributes for name, attributes in elements(html) if name == "img")
    assert attributes["src"].startswith("data:image/svg+xml,")
    with urlopen(attributes["src"]) as source:
        return ElementTree.parse(source).getroot(), attributes["alt"]


def pictured(thing):
    return image(thing._repr_html_())[0]


def gap(one, other):
    return max(
        abs(one.x - other.x) - (2 + abs(one.across) + abs(other.across)) / 2,
        abs(one.y - other.y) - (2 + abs(one.down) + abs(other.down)) / 2,
    )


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
        "sheet": lambda: bowling.read_sheet(path),
    }[request.param]()


def test_a_users_text_stays_text_in_tables(table):
    page = drawn(table)
    assert page.find(".//img") is None
    assert '<img src="x">' in "".join(page.find("table").itertext())
    assert '<img src="x">' in repr(table)
    assert "\x1b" not in repr(table)


def test_a_users_text_stays_text_in_a_picture():
    words = '\'><b a="1">&amp; %3C #1 lá-e-lô'
    html = markup.svg(10, 10, words, markup.label(0, 0, words))
    drawing, alternative = image(html)
    assert [name for name, _ in elements(html)] == ["img"]
    assert [*drawing.itertext(), alternative] == [words, words]


@pytest.mark.parametrize(
    "make", [lambda: DominoGame(2), dominoes.Match, HogGame, lambda: hog.optimal(goal=10)]
)
def test_a_picture_needs_nothing_that_an_untrusted_notebook_loses(make):
    html = make()._repr_html_()
    assert {name for name, _ in elements(html)} <= {"div", "p", "img"}
    drawing, alternative = image(html)
    assert "background:#fff" in drawing.get("style")
    assert alternative


def test_pandas_takes_the_records(table):
    assert len(pd.DataFrame(table.to_records())) == len(drawn(table).findall(".//tbody/tr")) > 0


def test_the_score_sheet_shows_marks_and_totals():
    page = drawn(BowlingGame.parse(KATA))
    frames = ["".join(frame.itertext()).replace(" ", "") for frame in page.iter("table")]
    assert frames[:1] + frames[-2:] == ["1X30", "99-152", "10XX8180"]
    assert KATA in page.get("aria-label")


def test_the_score_sheet_keeps_its_lines_in_an_untrusted_notebook():
    for frame in drawn(BowlingGame.parse(KATA)).iter("table"):
        assert "border:1px solid" in frame.get("style").split(";")


def test_the_text_sheet_is_ascii_and_square():
    lines = str(BowlingGame.parse(KATA)).splitlines()
    assert {len(line) for line in lines[1:]} == {75}
    assert "".join(lines).isascii()


@pytest.mark.slow
@given(domino_games())
def test_a_game_shows_every_pip_inside_the_picture_and_a_view_only_those_in_sight(game):
    page, seats_page = pictured(game), pictured(game.view(0))
    assert len(page.findall(".//{*}circle")) == sum(map(sum, full_set(game.rules)))
    assert len(seats_page.findall(".//{*}circle")) == sum(map(sum, laid(game) + game.hands[0]))
    width, height = map(float, page.get("viewBox").split()[2:])
    for tile in page.findall(".//{*}rect"):
        x, y, across, down = (float(tile.get(name)) for name in ("x", "y", "width", "height"))
        assert 0 <= x <= width - across
        assert 0 <= y <= height - down


@pytest.mark.slow
@given(domino_games())
def test_the_line_winds_on_the_page_and_only_neighbours_touch(game):
    placed = snake.wind(play_on(game).table)
    assert len(placed) == len(game.table)
    assert all(gap(*pair) == 0 for pair in pairwise(placed))
    assert all(gap(*pair) >= 0 for pair in combinations(placed, 2))
    assert all(0.5 <= tile.x <= snake.WIDTH - 0.5 for tile in placed)


@pytest.mark.slow
@given(domino_games(scoring="fives", spinner=True, draw=True))
def test_a_spinners_branches_never_overlap_and_like_numbers_meet(game):
    def halves(place):
        if place.tile[0] == place.tile[1]:
            return [(place.tile[0], place.x, place.y)]
        return [
            (number, place.x + side * place.across, place.y + side * place.down)
            for number, side in zip(place.tile, (-0.5, 0.5), strict=True)
        ]

    assume(play_on(game).spinner)
    placed = snake.pinwheel(game.table, game.spinner, game.arms)
    assert len(placed) == len(laid(game))
    assert all(gap(*pair) >= 0 for pair in combinations(placed, 2))
    for before, place in pairwise(placed):
        inner = before if gap(before, place) == 0 else placed[0]
        assert gap(inner, place) == 0
        meeting = min(product(halves(inner), halves(place)), key=lambda h: dist(h[0][1:], h[1][1:]))
        assert meeting[0][0] == meeting[1][0]


def test_the_text_gives_the_arms_the_scores_and_the_finish():
    hands = [[(5, 5), (3, 5), (1, 1)], [(2, 5), (0, 5), (2, 6)]]
    game = DominoGame.from_deal(hands, rules=dominoes.Rules.named("all_fives"))
    for move in [((5, 5), "left"), ((2, 5), "left"), ((3, 5), "right"), ((0, 5), "up")]:
        game.play(*move)
    assert str(game).splitlines() == [
        "Table: [2|5] [5|5] [5|3]",
        "Up from [5|5]: [5|0]",
        "Down from [5|5]: no tiles",
        "Seat 0, 15 points: [1|1]",
        "Seat 1, 5 points, to play: [2|6]",
    ]
    game = DominoGame.from_deal(
        [[(3, 5), (5, 5)], [(0, 0)]], rules=dominoes.Rules(scoring="batida")
    )
    game.play((3, 5))
    game.play((5, 5))
    assert "Seat 0, wins 2 points (carroça)" in str(game)


@pytest.mark.parametrize("width", [40, 80])
@pytest.mark.parametrize("size", [10, 21])
def test_the_console_shows_a_long_hand_in_few_rows(size, width):
    tiles = full_set(dominoes.Rules(tiles="double_nine"))[-size:]
    rows = [row.plain for row in draw_hand(tiles, {(9, 9)}, width)]
    assert len(rows) <= 8
    assert max(map(len, rows)) <= width
    assert len(re.findall(r"\d[|│]\d", "".join(rows))) == size
    assert re.findall(r"┃(\d).(\d)┃", "".join(rows)) == [("9", "9")]


def test_hog_shows_the_last_dice_and_says_so():
    game = HogGame(dice=hog.make_test_dice(6, 2))
    game.roll(2)
    page, alternative = image(game._repr_html_())
    assert len(page.findall(".//{*}circle")) == 8
    assert "Seat 0 has 11" in alternative


@pytest.mark.parametrize("goal", [1, 100, 1000])
def test_the_heat_map_covers_every_position_and_stays_small(goal):
    picture = hog.optimal(goal=goal)._repr_html_()
    assert sum(map(int, re.findall(r"h(\d+)v1", picture))) == min(goal, 150) ** 2
    assert "Opponent's score" in image(picture)[0].itertext()
    assert len(picture) < 400_000


def test_reprs_say_where_things_stand():
    game = DominoGame.from_deal([[(1, 2)], [(2, 3)]])
    assert [
        repr(thing) for thing in (game, game.view(), HogGame(), dominoes.Match(), hog.Strategy(3))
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


@pytest.mark.parametrize("path", sorted(EXAMPLES.glob("*.ipynb")), ids=lambda path: path.name)
def test_an_example_notebook_reads_well_without_being_run(path):
    cells = [cell for cell in nbformat.read(path, 4).cells if cell.cell_type == "code"]
    outputs = [output for cell in cells for output in cell.outputs]
    assert [cell.execution_count for cell in cells] == list(range(1, len(cells) + 1))
    assert {"text/html", "image/png"} <= {
        kind for output in outputs for kind in output.get("data", [])
    }
    assert not [
        output
        for output in outputs
        if output.output_type == "error" or output.get("name") == "stderr"
    ]
    # A finished progress bar leaves an empty output.
    assert all(output.get("text") or output.data["text/plain"] for output in outputs)
    assert not any(cell.metadata for cell in cells)
    assert path.stat().st_size < 250_000


def test_a_finished_game_says_who_won_or_tied():
    game = HogGame(5, dice=hog.make_test_dice(6))
    game.roll(1)
    assert "Seat 0 wins." in image(game._repr_html_())[1]
    blocked = DominoGame.from_deal([[(6, 6), (1, 2)], [(0, 3)]])
    blocked.play((6, 6))
    assert str(blocked).count(", ties") == 2
