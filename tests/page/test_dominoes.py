"""Dominoes on the page, played through the buttons that it offers."""

import json
import re

import pytest

from ludoteca.dominoes import DominoGame, Match, Rules
from ludoteca.dominoes.console import saving
from ludoteca.dominoes.reviewing import decisions
from ludoteca.dominoes.session import Session
from ludoteca.words import Words
from tests.page.visitor import Visitor


def opened(game, lang="en", bot="greedy"):
    players = ["person"] + [bot] * (getattr(game, "game", game).players - 1)
    files = {"game.json": Session(game, players, Words()).to_save().encode()}
    return Visitor("dominoes", lang).send("open", files)


def saved(visitor):
    return Session.from_save(json.loads(visitor.stored["dominoes"])["save"], Words()).game_or_match


def step(visitor):
    later = visitor.reply["later"]
    return visitor.send(**(later["action"] if later else visitor.offered("play")[0]))


def finish(visitor):
    while not visitor.offered("next"):
        step(visitor)
    return visitor


def reviews_offered(visitor):
    return [go["detail"] for go in visitor.offered("go_to") if go["detail"].startswith("review")]


def in_its_third_game():
    """Return a match in which everyone has made the first legal move, to the third game's start."""
    match = Match(2, 500, seed=1)
    while match.game_number < 3:
        while not match.game.is_over:
            match.game.play(match.game.legal_moves()[0])
        match.next_game()
    return match


def counted_choices(visitor):
    return int(re.search(r"You made (\d+) choice", visitor.text)[1])


def with_a_choice():
    """Return a game in which [1|2] fits both ends, and [5|5] fits neither."""
    hands = [[(1, 2), (5, 5), (2, 6)], [(1, 3), (2, 4), (0, 1)], [(2, 3), (4, 4), (1, 6)]]
    game = DominoGame.from_deal(hands, starter=1)
    game.play((1, 3))
    game.play((2, 3))
    return game


@pytest.mark.parametrize(
    ("name", "players", "target"),
    [("assignment", 3, None), ("pernambucano", 4, 6), ("all_fives", 2, 150), ("cuban", 4, 100)],
)
def test_the_menu_deals_each_game(name, players, target):
    visitor = Visitor("dominoes").send("start", game=name, players="3", level="random")
    game = getattr(saved(visitor), "game", saved(visitor))
    assert (game.rules, game.players) == (Rules.named(name), players)
    assert getattr(saved(visitor), "target", None) == target
    assert "Bots: easy" in visitor.text


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "players", "target", "lang"),
    [("pernambucano", 4, 3, "pt"), ("all_fives", 2, 70, "en"), ("cuban", 4, 100, "pt")],
)
def test_a_whole_match_shows_no_hidden_tile_and_can_be_reviewed(name, players, target, lang):
    visitor = opened(Match(players, target, seed=3, rules=Rules.named(name)), lang)
    while not (match := saved(visitor)).is_over:
        if match.game.is_over:
            visitor.send("next")
            continue
        shown = visitor.html + visitor.reply["announcement"]
        named = re.findall(r"\[(\d)(?:\||, )(\d)\]", shown)
        tiles = {tuple(sorted(map(int, halves))) for halves in named}
        assert tiles >= set(match.game.hands[0])
        assert tiles.isdisjoint(set(match.game.boneyard).union(*match.game.hands[1:]))
        step(visitor)
    assert "Total {} {}".format(*match.scores) in visitor.text
    visitor.send("go_to", detail="review").wait()
    assert len(reviews_offered(visitor)) == match.game_number > 1
    assert re.search(f'id="review-of-{match.game_number}"[^>]*aria-expanded="true"', visitor.html)


def test_an_end_is_asked_for_only_if_there_is_a_choice():
    visitor = opened(with_a_choice())
    assert [play["tile"] for play in visitor.offered("play")] == [[1, 2], [2, 6]]
    visitor.send("play", tile=[1, 2])
    assert [play["end"] for play in visitor.offered("play") if "end" in play] == ["left", "right"]
    assert len(saved(visitor).table) == 2
    assert "You play [2|6]" in visitor.send("play", tile=[2, 6]).reply["announcement"]


def test_a_hint_marks_its_tile():
    visitor = opened(with_a_choice()).send("hint").wait()
    low, high = re.search(r"Hint: play \[(\d)\|(\d)\]", visitor.text).groups()
    assert re.findall(r'class="tile hinted"[^>]* id="([^"]+)"', visitor.html) == [
        f"tile-{low}-{high}"
    ]


def test_undo_takes_back_the_replies_too():
    visitor = opened(with_a_choice())
    assert not visitor.offered("undo")
    visitor.send("play", tile=[2, 6]).wait().send("undo")
    assert saved(visitor) == with_a_choice()
    assert "You take back [2|6]" in visitor.text


def test_a_reload_goes_on_in_the_middle_of_the_bots_turns():
    visitor = opened(with_a_choice(), bot="random").send("play", tile=[2, 6])
    reloaded = Visitor("dominoes", stored=visitor.stored)
    assert reloaded.reply["later"]
    assert saved(reloaded.wait()) == saved(visitor.wait())


def test_a_late_action_makes_no_move_for_another_seat():
    visitor = opened(with_a_choice()).send("bot")
    assert saved(visitor) == with_a_choice()
    before = saved(visitor.send("play", tile=[2, 6]))
    assert saved(visitor.send("play", tile=[0, 1])) == before


def test_the_download_opens_at_the_console(tmp_path):
    visitor = opened(with_a_choice()).send("go_to", detail="menu").send("download")
    path = tmp_path / visitor.reply["download"]["name"]
    path.write_bytes(visitor.downloaded())
    session = saving.load(path, Words())
    assert (session.game, session.players) == (with_a_choice(), ["person", "greedy", "greedy"])


def test_an_unfinished_game_is_replaced_only_after_a_question():
    visitor = opened(with_a_choice()).send("play", tile=[2, 6])
    before = saved(visitor)
    visitor.send("go_to", detail="menu").send("start", game="cuban", players="2", level="random")
    assert (saved(visitor), visitor.place) == (before, "dominoes/replace")
    assert saved(visitor.send(**visitor.offered("replace")[0])).target == 100
    assert visitor.place == "dominoes"


def test_back_from_the_question_forgets_the_game_that_was_waiting():
    visitor = opened(with_a_choice()).send("play", tile=[2, 6])
    before = saved(visitor)
    visitor.send("go_to", detail="menu").send("start", game="cuban", players="2", level="random")
    assert saved(visitor.back().send("replace")) == before


@pytest.mark.parametrize("detail", ["review", "review/1", "review/x", "replace", "nothing"])
def test_an_address_with_no_screen_shows_the_game(detail):
    visitor = opened(with_a_choice()).send("go_to", detail=detail)
    assert visitor.place == "dominoes"
    assert visitor.offered("play")


@pytest.mark.parametrize(
    "older",
    [
        {"screen": "review", "game": 1, "findings": [None]},
        {"screen": "menu", "waiting": "{}"},
        {"screen": "rules"},
    ],
)
def test_a_state_with_the_screens_of_an_older_release_shows_its_game(older):
    state = json.loads(opened(with_a_choice()).stored["dominoes"]) | older
    visitor = Visitor("dominoes", stored={"dominoes": json.dumps(state)})
    assert saved(visitor) == with_a_choice()
    assert visitor.offered("play")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("{", "<b>.json is damaged, or is not a saved game of dominoes."),
        (json.dumps(json.loads(DominoGame().to_json()) | {"version": 99}), "newer Ludoteca"),
        (Session(DominoGame(), ["person"] * 2, Words()).to_save(), "has 2 people"),
    ],
    ids=["damaged", "from a later release", "two people"],
)
def test_a_file_that_cannot_be_played_leaves_the_game_as_it_was(text, message):
    visitor = opened(with_a_choice()).send("open", {"<b>.json": text.encode()})
    assert message in visitor.text
    assert saved(visitor) == with_a_choice()


def test_the_rules_are_those_of_the_game():
    visitor = opened(Match(4, seed=1, rules=Rules.named("cuban"))).send("go_to", detail="rules")
    assert "[9|9], and each player gets 10" in visitor.text
    assert visitor.reply["later"] is None


@pytest.mark.slow
def test_the_review_names_the_better_move():
    visitor = (
        finish(opened(DominoGame(2, seed=1), bot="expert")).send("go_to", detail="review").wait()
    )
    mistakes = int(re.search(r"and (\d+) could have been better", visitor.text)[1])
    assert visitor.text.count("Better was") == mistakes > 0


@pytest.mark.slow
def test_each_finished_game_of_a_match_has_its_own_review():
    match = in_its_third_game()
    visitor = opened(match)
    stored = dict(visitor.stored)
    latest = visitor.send("go_to", detail="review").wait().text
    assert reviews_offered(visitor) == ["review/1", "review/2"]
    for number, game in enumerate(match.games[:2], 1):
        visitor.send("go_to", detail=f"review/{number}").wait()
        plays = {decision.number for decision in decisions(game, 0)}
        assert counted_choices(visitor) == len(plays)
        assert set(map(int, re.findall(r"Play (\d+)", visitor.text))) <= plays
    assert visitor.text == latest
    assert visitor.stored == stored
    assert visitor.send("go_to", detail="review/3").place == "dominoes"


@pytest.mark.slow
def test_a_review_after_an_undo_judges_the_new_plays():
    visitor = finish(opened(DominoGame(2, seed=15)))
    assert "You played [4|5]" in visitor.send("go_to", detail="review").wait().text
    assert "Play 12" in visitor.text
    visitor.back().send("undo")
    assert visitor.send("go_to", detail="review").place == "dominoes"
    finish(visitor.send("play", tile=[4, 6], end="right")).send("go_to", detail="review").wait()
    assert "Play 12" not in visitor.text
    assert counted_choices(visitor) == len(list(decisions(saved(visitor), 0)))
