"""Dominoes on the page, played through the buttons that it offers."""

import json
import re

import pytest

from ludoteca.dominoes import DominoGame, Match, Rules
from ludoteca.dominoes.console import saving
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
    visitor.send("go", screen="review").wait()
    games = [go for go in visitor.offered("go") if "game" in go]
    assert len(games) == match.game_number > 1
    assert re.search(f"· (Game|Mão) {len(games)}", visitor.send(**games[-1]).wait().text)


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
    visitor = opened(with_a_choice()).send("go", screen="menu").send("download")
    path = tmp_path / visitor.reply["download"]["name"]
    path.write_text(visitor.reply["download"]["text"])
    session = saving.load(path, Words())
    assert (session.game, session.players) == (with_a_choice(), ["person", "greedy", "greedy"])


def test_an_unfinished_game_is_replaced_only_after_a_question():
    visitor = opened(with_a_choice()).send("play", tile=[2, 6])
    before = saved(visitor)
    visitor.send("go", screen="menu").send("start", game="cuban", players="2", level="random")
    assert saved(visitor) == before
    assert saved(visitor.send(**visitor.offered("replace")[0])).target == 100


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("{", "<b>.json is damaged"),
        (Session(DominoGame(), ["person"] * 2, Words()).to_save(), "has 2 people"),
    ],
    ids=["damaged", "two people"],
)
def test_a_file_that_cannot_be_played_leaves_the_game_as_it_was(text, message):
    visitor = opened(with_a_choice()).send("open", {"<b>.json": text.encode()})
    assert message in visitor.text
    assert saved(visitor) == with_a_choice()


def test_the_rules_are_those_of_the_game():
    visitor = opened(Match(4, seed=1, rules=Rules.named("cuban"))).send("go", screen="rules")
    assert "[9|9], and each player gets 10" in visitor.text
    assert visitor.reply["later"] is None


@pytest.mark.slow
def test_the_review_names_the_better_move():
    visitor = finish(opened(DominoGame(2, seed=1), bot="expert")).send("go", screen="review").wait()
    mistakes = int(re.search(r"and (\d+) could have been better", visitor.text)[1])
    assert visitor.text.count("Better was") == mistakes > 0
