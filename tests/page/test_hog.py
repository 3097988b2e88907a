"""Hog on the page, with no browser."""

import json
import re

import pytest

from ludoteca import hog

from .visitor import Visitor


def at_table(opponent, lang="en", dice=(), **options):
    state = {"opponent": opponent, "seed": 7, "dice": list(dice)}
    return Visitor("hog", lang, {"hog": json.dumps(state)}, **options)


def dice_of(visitor):
    return json.loads(visitor.stored["hog"])["dice"]


def marked_digits(visitor, element_id):
    """Return the marked digits from this element on, each with the name of its place."""
    html = visitor.html.partition(f'id="{element_id}"')[2].partition(' id="')[0]
    return re.findall(r'<mark class="(\w+)">(\d)</mark>', html)


@pytest.mark.parametrize(
    ("opponent", "lang"), [("easy", "en"), ("perfect", "pt"), ("person", "en")]
)
def test_a_game_ends_with_the_engines_scores_and_a_review(opponent, lang):
    visitor = at_table(opponent, lang)
    while visitor.offered("roll"):
        assert [action["dice"] for action in visitor.offered("roll")] == list(range(11))
        visitor.send("roll", dice=5).wait()
    game = hog.HogGame(seed=7)
    for dice in dice_of(visitor):
        game.roll(dice)
    assert game.is_over
    assert all(f"{score} / 100" in visitor.text for score in game.scores)
    assert {action["do"] for action in visitor.buttons} == {"speak", "go_to"}
    visitor.send("go_to", detail="review")
    assert {"en": "0 to 0 5", "pt": "0 × 0 5"}[lang] in visitor.text
    assert not re.search(r"\w_\w", visitor.text)
    visitor.send("go_to", detail="new").send("start", opponent=opponent)
    assert (dice_of(visitor), visitor.place) == ([], "hog")


def test_the_bot_plays_later_and_the_persons_roll_stays():
    visitor = at_table("easy").send("roll", dice=4)
    assert visitor.offered("roll") == []
    assert visitor.reply["announcement"].startswith("You roll 4 dice. Dice: ")
    visitor.wait()
    assert "You roll 4 dice." in visitor.text
    assert "Bot rolls 3 dice." in visitor.text
    assert visitor.reply["first_control"] == "dice-4"


def test_nobody_rolls_in_anothers_turn():
    assert dice_of(at_table("easy").send("bot")) == []
    assert dice_of(at_table("easy", dice=[4]).send("roll", dice=9)) == [4]


def test_only_a_new_roll_falls_and_a_reload_goes_on():
    visitor = at_table("perfect").send("roll", dice=4)
    assert visitor.html.count(" rolled") == 1
    reloaded = Visitor("hog", stored=visitor.stored)
    assert reloaded.text == visitor.text
    assert " rolled" not in reloaded.html
    assert len(dice_of(reloaded.wait())) == 2


def test_a_new_game_says_what_to_do():
    assert "The first to 100 wins." in Visitor("hog").send("start", opponent="easy").text


@pytest.mark.parametrize("dice", [[4, 3], [4, 3, 5]], ids=["first player", "second player"])
def test_boar_brawl_marks_the_same_digits_before_and_after_the_roll(dice):
    game = hog.HogGame(seed=7)
    for count in dice:
        game.roll(count)
    seat = game.current_player
    ones, tens = ("ones", str(game.scores[seat] % 10)), ("tens", str(game.scores[1 - seat] // 10))
    visitor = at_table("person", dice=dice)
    assert marked_digits(visitor, f"score-{seat}") == [ones]
    assert marked_digits(visitor, f"score-{1 - seat}") == [tens]
    assert sorted(marked_digits(visitor, "dice-0")) == [ones, tens]
    assert f"From {game.scores[seat]} to {game.roll(0).total}" in visitor.text
    visitor.send("roll", dice=0)
    assert sorted(marked_digits(visitor, f"turn-{seat}")) == [ones, ones, tens, tens]


def test_the_working_puts_the_higher_digit_first():
    assert "you 9 points: 2 1 4 6 3 × ( 4 − 1 ) = 9" in Visitor("hog").text


def test_the_odds_are_on_the_buttons():
    visitor = at_table("perfect").send("odds")
    best = hog.optimal()
    assert f"Roll {best(0, 0)} dice. {max(best.win_chances(0, 0)):.2%} (best)" in visitor.html
    assert "%" not in visitor.send("odds").text


@pytest.mark.parametrize(
    ("detail", "shown"), [("rules", "The first to reach 100"), ("new", "Who is your opponent?")]
)
def test_the_bot_waits_until_back_closes_a_screen(detail, shown):
    visitor = at_table("easy", dice=[4]).send("go_to", detail=detail)
    assert shown in visitor.text
    assert visitor.reply["later"] is None
    assert len(dice_of(visitor.back().wait())) == 2


@pytest.mark.parametrize("detail", ["review", "replace/nobody", "nothing"])
def test_an_address_with_no_screen_shows_the_game(detail):
    visitor = at_table("easy", dice=[4, 3]).send("go_to", detail=detail)
    assert visitor.place == "hog"
    assert visitor.offered("roll")


def test_an_unfinished_game_is_replaced_only_after_a_question():
    visitor = at_table("easy", dice=[4, 3]).send("start", opponent="person")
    assert dice_of(visitor) == [4, 3]
    visitor.send(**visitor.offered("replace")[0])
    assert (dice_of(visitor), visitor.place) == ([], "hog")
    assert "Player 2" in visitor.text


def test_a_state_with_the_screens_of_an_older_release_opens():
    state = {"opponent": "easy", "seed": 7, "dice": [4, 3], "panel": "odds", "is_choosing": True}
    visitor = Visitor("hog", stored={"hog": json.dumps(state)})
    assert len(dice_of(visitor.send("roll", dice=2))) == 3


@pytest.mark.parametrize(("opponent", "dice"), [("nobody", []), ("easy", [11]), ("easy", ["a"])])
def test_a_damaged_save_is_explained(opponent, dice):
    assert "damaged" in at_table(opponent, dice=dice, is_damaged=True).text
