import pytest
from hypothesis import given
from hypothesis import strategies as st

from ludoteca import BowlingGame, NotationError
from tests.bowling.games import bowling_games, games_of_any_scoring

MARKS = "XxF/-–0123456789 ,;|[]()S⑧G*\t'"
# Plain st.text() first spends seconds on building a table of Unicode.
any_text = st.lists(st.integers(0, 0x10FFFF).map(chr), max_size=3).map("".join)


@pytest.mark.parametrize(
    ("line", "notation"),
    [
        ("x7/9-x", "X 7/ 9- X"),
        ("X|7/|9-||", "X 7/ 9-"),
        ("X, 81, 7-, 8F", "X 81 7- 8F"),
        ("X 7 / 9 - X", "X 7/ 9- X"),
        ("[10, 7, 3, 9, 0]", "X 7/ 9-"),
        ("10|7,3|9,0", "X 7/ 9-"),
        ("G5 9– 9— 9− 90", "-5 9- 9- 9- 9-"),
        ("* × S8/ (7)2 ⑧1", "X X 8/ 72 81"),
        ("73 X", "7/ X"),
        ("10 10 10", "X X X"),
        ("10 72 X", "1- 72 X"),
        ("10 72 00", "1- 72 --"),
        ("5/ " * 10 + "5", "5/ " * 9 + "5/5"),
        ("X|" * 10 + "|81", "X " * 9 + "X81"),
    ],
)
def test_each_spelling(line, notation):
    assert BowlingGame.parse(line).notation == notation


@pytest.mark.parametrize(
    ("line", "reason", "frame", "position"),
    [
        ("X 56", "too_many_pins", 2, 3),
        ("X5 72", "frame_too_long", 1, 1),
        ("72 /5", "spare_on_first_ball", 2, 3),
        ("72 5X", "strike_on_second_ball", 2, 4),
        ("72 7 81", "frame_with_one_ball", 2, 3),
        ("⑧/ ?", "unknown_mark", 2, 3),
        ("X \ud800", "unknown_mark", 2, 2),
        ("X||X", "empty_frame", 2, 2),
        ("[10, 12]", "impossible_pins", 2, 5),
        ("X" * 13, "no_balls_left", 10, 12),
        ("-- " * 9 + "X/5", "spare_on_first_ball", 10, 28),
        ("-- " * 9 + "12X", "no_balls_left", 10, 29),
    ],
    ids=ascii,
)
def test_an_impossible_line_names_the_cause_and_the_place(line, reason, frame, position):
    with pytest.raises(NotationError) as caught:
        BowlingGame.parse(line)
    error = caught.value
    assert (error.reason, error.details["frame"], error.details["position"]) == (
        reason,
        frame,
        position,
    )


def test_an_ambiguous_ten_shows_both_readings():
    with pytest.raises(NotationError, match=r"'X 72 8/'.*'1- 72 8/'"):
        BowlingGame.parse("10 72 8/")


@pytest.mark.parametrize(
    ("line", "reason"),
    [(" ", "no_throws"), (" " * 1000 + "X", "line_too_long")],
    ids=["empty", "long"],
)
def test_a_line_is_neither_empty_nor_endless(line, reason):
    with pytest.raises(NotationError) as caught:
        BowlingGame.parse(line)
    assert caught.value.reason == reason


@given(games_of_any_scoring(finished=False))
def test_a_game_survives_a_round_trip_in_any_spelling(game):
    scoring = game.scoring
    for gap in (" ", "", "|", ", ", ";", "\t"):
        assert BowlingGame.parse(game.notation.replace(" ", gap), scoring=scoring) == game
    for counts in (str(game.rolls), " ".join(map(str, game.rolls)), " ".join(game.notation)):
        assert BowlingGame.parse(counts, scoring=scoring).rolls == game.rolls


@pytest.mark.slow
@given(
    bowling_games(),
    st.integers(0, 30),
    st.integers(0, 30),
    st.text(MARKS, max_size=4) | any_text,
)
def test_mutated_text_gives_a_game_or_our_error(game, start, stop, junk):
    line = game.notation[:start] + junk + game.notation[stop:]
    try:
        read = BowlingGame.parse(line)
    except NotationError as error:
        assert line != game.notation
        assert 0 <= error.details["position"] <= len(line)
        assert error.message("pt") != error.message("en")
    else:
        assert BowlingGame.parse(read.notation) == read
