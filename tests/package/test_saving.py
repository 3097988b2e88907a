"""Seeds and saved forms are promises: never change a pinned value, only add to them."""

import base64
import copy
import json
import pickle

import pytest
from hypothesis import given

from ludoteca import BowlingGame, DominoGame, HogGame, NotationError, bowling, hog
from ludoteca.dominoes import Bot, Match, Rules
from tests.bowling.games import bowling_games
from tests.games import domino_games, play_on

GAME_V1 = (
    '{"format":"ludoteca-dominoes","version":1,"rules":{"draw":true,"teams":false,"opening":"'
    'highest_double","scoring":"opponents"},"seed":null,"hands":[[[1,4],[6,6]],[[0,0],[0,1]]]'
    ',"boneyard":[[4,6]],"starter":0,"forced_lead":true,"moves":[[6,6,"left"]]}'
)
MATCH_V1 = (
    '{"format":"ludoteca-dominoes","version":1,"rules":{"draw":false,"teams":false,"opening":'
    '"any","scoring":"opponents"},"seed":9716232063330790915,"hands":[[[0,0],[0,2],[1,1],[1,4'
    '],[2,2],[3,5],[6,6]],[[0,5],[1,2],[2,3],[2,4],[2,6],[3,3],[5,5]]],"boneyard":[[1,5],[2,5'
    '],[3,6],[5,6],[0,1],[0,6],[4,4],[4,6],[1,3],[0,4],[3,4],[0,3],[4,5],[1,6]],"starter":0,"'
    'forced_lead":false,"moves":[],"match":{"target":100,"seed":1,"earlier_moves":[[[0,6,"lef'
    't"],[0,0,"left"],[1,6,"right"],[0,3,"left"],[1,3,"left"],[1,1,"left"],[1,2,"left"],[2,3,'
    '"left"],[1,5,"right"],[5,6,"right"],[6,6,"right"],[4,6,"right"],[4,5,"right"]]]},"oppone'
    'nts":["expert"]}'
)
FIVES_V2 = (
    '{"format":"ludoteca-dominoes","version":2,"rules":{"draw":true,"teams":false,"opening":"'
    'any","scoring":"fives","tiles":"double_nine","spinner":true},"seed":null,"hands":[[[1,1]'
    ',[3,9],[9,9]],[[0,9],[2,6],[2,9]]],"boneyard":[],"starter":0,"forced_lead":false,"moves"'
    ':[[9,9,"left"],[2,9,"left"],[3,9,"right"],[0,9,"up"]]}'
)
MATCH_V2 = (
    '{"format":"ludoteca-dominoes","version":2,"rules":{"draw":false,"teams":true,"opening":"'
    'highest_double","scoring":"batida","hand_size":6,"block":"player","finishes":[1,2,3,6]},'
    '"seed":1,"hands":[[[0,0],[0,3],[1,1],[1,5],[4,5],[6,6]],[[0,6],[1,2],[1,3],[1,6],[2,3],['
    '5,6]],[[0,5],[2,4],[2,5],[2,6],[3,4],[4,6]],[[0,1],[0,4],[1,4],[2,2],[3,6],[5,5]]],"bone'
    'yard":[[3,3],[0,2],[3,5],[4,4]],"starter":0,"forced_lead":true,"moves":[],"match":{"targ'
    'et":6,"seed":1,"earlier_moves":[]}}'
)
PICKLES_V1 = {
    "bowling": (
        "gASVTgAAAAAAAACMEGx1ZG90ZWNhLmJvd2xpbmeUjAtCb3dsaW5nR2FtZZSTlCl9lIwHc2NvcmluZ5SMDWN1cnJl"
        "bnRfZnJhbWWUc5KUjAZYIEYvIDOUYi4="
    ),
    "hog": (
        "gASVYQAAAAAAAACMDGx1ZG90ZWNhLmhvZ5SMB0hvZ0dhbWWUk5QpfZQojARnb2FslEsyjAVib251c5SMDWZ1enp5"
        "X2ZhY3RvcnOUjARzZWVklEsBjARkaWNllE51kpRdlF2UKEsFSwVlYWIu"
    ),
    "dominoes": (
        "gASVTAEAAAAAAACMCGJ1aWx0aW5zlIwHZ2V0YXR0cpSTlIwRbHVkb3RlY2EuZG9taW5vZXOUjApEb21pbm9HYW1l"
        "lJOUjAlmcm9tX2pzb26UhpRSlIz6eyJmb3JtYXQiOiJsdWRvdGVjYS1kb21pbm9lcyIsInZlcnNpb24iOjEsInJ1"
        "bGVzIjp7ImRyYXciOnRydWUsInRlYW1zIjpmYWxzZSwib3BlbmluZyI6ImhpZ2hlc3RfZG91YmxlIiwic2Nvcmlu"
        "ZyI6Im9wcG9uZW50cyJ9LCJzZWVkIjpudWxsLCJoYW5kcyI6W1tbMSw0XSxbNiw2XV0sW1swLDBdLFswLDFdXV0s"
        "ImJvbmV5YXJkIjpbWzQsNl1dLCJzdGFydGVyIjowLCJmb3JjZWRfbGVhZCI6dHJ1ZSwibW92ZXMiOltbNiw2LCJs"
        "ZWZ0Il1dfZSFlFKULg=="
    ),
    "rules": (
        "gASVXQAAAAAAAACMEWx1ZG90ZWNhLmRvbWlub2VzlIwFUnVsZXOUk5QpfZQojARkcmF3lIiMBXRlYW1zlIiMB29w"
        "ZW5pbmeUjANhbnmUjAdzY29yaW5nlIwJb3Bwb25lbnRzlHWSlC4="
    ),
    "bot": (
        "gASVQAAAAAAAAACMEWx1ZG90ZWNhLmRvbWlub2VzlIwDQm90lJOUKX2UKIwEbmFtZZSMBnJhbmRvbZSMBHNlZWSU"
        "SwF1kpRLAWIu"
    ),
    "table": (
        "gASVUwAAAAAAAACMCGJ1aWx0aW5zlIwHZ2V0YXR0cpSTlIwMbHVkb3RlY2EuaG9nlIwIU3RyYXRlZ3mUk5SMCF9y"
        "ZXN0b3JllIaUUpQoSwJDBAMDAwOUiU50lFKULg=="
    ),
    "solved": (
        "gASVXwAAAAAAAACMCGJ1aWx0aW5zlIwHZ2V0YXR0cpSTlIwMbHVkb3RlY2EuaG9nlIwIU3RyYXRlZ3mUk5SMCF9y"
        "ZXN0b3JllIaUUpQoSwRDEAMDAwMDAwMDAwMDAwMDAwOUiE50lFKULg=="
    ),
}


def pinned_game():
    hands, rules = [[(6, 6), (1, 4)], [(0, 0), (0, 1)]], Rules(opening="highest_double")
    game = DominoGame.from_deal(hands, [(4, 6)], rules=rules)
    game.play((6, 6))
    return game


def test_a_seed_always_gives_the_same_deal_and_dice():
    game = DominoGame(2, seed=1)
    assert game.hands[0] == [(0, 0), (0, 3), (1, 1), (1, 2), (1, 5), (4, 5), (6, 6)]
    assert (game.boneyard[:3], game.starter) == ([(2, 6), (3, 4), (0, 5)], 1)
    last_seed = DominoGame(4, seed=2**64 - 1)
    assert last_seed.hands[3] == [(0, 6), (1, 3), (2, 4), (3, 4), (4, 5), (4, 6), (6, 6)]
    assert HogGame(seed=1).roll(10).dice == [5, 5, 1, 5, 2, 4, 6, 4, 1, 1]


def test_format_1_is_read_and_saved_again_as_format_2():
    assert json.loads(DominoGame.from_json(GAME_V1).to_json())["version"] == 2
    assert DominoGame.from_json(GAME_V1) == pinned_game()
    match = Match.from_json(MATCH_V1)
    assert (match.scores, match.game_number, match.target) == ([6, 0], 2, 100)
    assert DominoGame.from_json(MATCH_V1) == match.game


def with_every_rule(save):
    """A save in format 2 may leave out the rules that have their defaults. Ours leave out none."""
    record = json.loads(save)
    usual = {"tiles": "double_six", "hand_size": None, "block": "side", "spinner": False}
    record["rules"] = usual | {"finishes": [1, 2, 3, 4]} | record["rules"]
    return record


def test_format_2_is_written_and_read():
    hands = [[(9, 9), (3, 9), (1, 1)], [(2, 9), (0, 9), (2, 6)]]
    game = DominoGame.from_deal(hands, rules=Rules.named("all_fives", tiles="double_nine"))
    for move in [((9, 9), "left"), ((2, 9), "left"), ((3, 9), "right"), ((0, 9), "up")]:
        game.play(*move)
    assert json.loads(game.to_json()) == with_every_rule(FIVES_V2)
    assert DominoGame.from_json(FIVES_V2).scores == game.scores == [5, 25]
    match = Match(4, seed=1, rules=Rules.named("pernambucano", finishes=(1, 2, 3, 6)))
    assert match.to_json() == Match.from_json(MATCH_V2).to_json()
    assert json.loads(match.to_json()) == with_every_rule(MATCH_V2)


@pytest.mark.slow
@given(domino_games())
def test_every_save_is_in_format_2_and_opens_whole(game):
    assert json.loads(game.to_json())["version"] == 2
    loaded = DominoGame.from_json(game.to_json())
    assert (loaded, loaded.history, loaded.scores) == (game, game.history, game.scores)


def test_the_first_pickles_still_load():
    old = {name: pickle.loads(base64.b64decode(text)) for name, text in PICKLES_V1.items()}
    assert old["bowling"] == BowlingGame.parse("X F/ 3", scoring="current_frame")
    assert (old["hog"].goal, old["hog"].bonus, old["hog"].scores) == (50, "fuzzy_factors", (10, 0))
    assert old["hog"].roll(3).dice == [1, 5, 2]
    assert (old["dominoes"], old["rules"]) == (pinned_game(), Rules(teams=True))
    assert repr(old["bot"]) == "Bot('random', seed=1)"
    assert old["table"] == hog.Strategy(3, goal=2)
    assert old["solved"].to_records() == hog.best_response(3, goal=4, bonus=None).to_records()


@pytest.mark.slow
@given(domino_games() | bowling_games(finished=False))
def test_a_game_pickles_and_copies_and_the_copy_goes_its_own_way(game):
    for protocol in (0, pickle.HIGHEST_PROTOCOL):
        assert pickle.loads(pickle.dumps(game, protocol)) == game
    twin = copy.copy(game)
    if getattr(game, "table", True):
        twin.undo()
        assert twin != game


def test_copies_keep_the_dice_the_choices_and_the_deals_to_come():
    game = HogGame(dice=hog.make_test_dice(2, 3, 4))
    game.roll(1)
    assert copy.deepcopy(game).roll(4) == game.roll(4)
    bot, view = Bot("random"), DominoGame().view()
    bot(view)
    twin = copy.copy(bot)
    assert [twin(view) for _ in range(20)] == [bot(view) for _ in range(20)]
    match = Match(3, 500)
    play_on(match.game)
    assert copy.copy(match).next_game() == match.next_game()


def test_a_file_that_an_editor_has_touched_still_loads():
    pretty = "\ufeff" + json.dumps(json.loads(GAME_V1), indent=2, sort_keys=True)
    assert DominoGame.from_json(pretty.replace("\n", "\r\n").encode()) == pinned_game()


@pytest.mark.parametrize(
    ("text", "old", "new", "reason"),
    [
        (GAME_V1, "]]}", "", "damaged_save"),
        (GAME_V1, '"starter"', '"first"', "damaged_save"),
        (GAME_V1, '"seed":null', '"seed":-1', "damaged_save"),
        (GAME_V1, '"version":1', '"version":3,"new":0', "unknown_version"),
        (GAME_V1, "ludoteca-dominoes", "chess", "not_a_save"),
        (GAME_V1, "[0,1]", "[0,0]", "illegal_saved_deal"),
        (GAME_V1, '[6,6,"left"]', '[1,4,"left"]', "illegal_saved_move"),
        (GAME_V1, '"seed":null', '"seed":1', "saved_deal_differs"),
        (GAME_V1, '"starter":0', '"starter":1', "saved_deal_differs"),
        (GAME_V1, "]]}", "]]}" + " " * 10**6, "save_too_large"),
        (MATCH_V1, '"seed":1,', '"seed":2,', "illegal_saved_move"),
        (MATCH_V1, '"target":100', '"target":1', "illegal_saved_deal"),
        (FIVES_V2, '"up"', '"down"', "illegal_saved_move"),
        (FIVES_V2, '"tiles":"double_nine",', "", "illegal_saved_deal"),
        (FIVES_V2, '"fives"', '"all"', "illegal_saved_deal"),
    ],
    ids=range(15),
)
def test_a_damaged_or_edited_save_is_refused_with_the_cause(text, old, new, reason):
    assert old in text
    with pytest.raises(NotationError) as caught:
        DominoGame.from_json(text.replace(old, new))
    assert caught.value.reason == reason


def test_a_record_from_before_a_new_field_gets_its_default():
    turn = pickle.loads(
        b"ccopy_reg\n_reconstructor\np0\n(cludoteca.values\nTurn\np1\nc__built"
        b"in__\nobject\np2\nNtp3\nRp4\n(lp5\nI0\na(lp6\nI6\naaI6\naI1\naI7\nab."
    )
    assert (turn, turn.rules) == (hog.Turn(0, [6], 6, 1, 7), [])


# Two nights that `bowling --save` wrote in release 0.2. The second had `--scoring current_frame`.
NIGHT = (
    b"\xef\xbb\xbfData,Jogador,Jogadas,Placar\r\n"
    b"2026-12-29,Z\xc3\xa9,X 7/ 9- X -8 8/ -6 X X X81,167\r\n"
    b"2026-12-29,'=Lane 2,'-- -- -- -- -- -- -- -- -- -5,5\r\n"
)
CURRENT_FRAME_NIGHT = (
    b"\xef\xbb\xbfDate,Bowler,Line,Score\r\n2026-12-29,Lane 1,X 7/ 9- 9- 9- 9- 9- 9- 9- X,140\r\n"
)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("data", "options", "games", "new_score"),
    [
        (NIGHT, {}, [("Zé", 167), ("=Lane 2", 5)], 100),
        (CURRENT_FRAME_NIGHT, {"scoring": "current_frame"}, [("Lane 1", 140)], 111),
    ],
    ids=["traditional", "current_frame"],
)
def test_a_released_night_opens_whole_and_grows(console, tmp_path, data, options, games, new_score):
    def read():
        sheet = bowling.read_sheet(path, **options)
        assert not any(row.problem for row in sheet)
        return [(row.bowler, row.score) for row in sheet]

    path = tmp_path / "night.csv"
    path.write_bytes(data)
    assert read() == games
    console("bowling", "--save", path, typed=["Lane 3", "X", *["9-"] * 9])
    assert read() == [*games, ("Lane 3", new_score)]
    titles, *old_rows = data.splitlines()
    new_titles, *new_rows, added = path.read_bytes().splitlines()
    scoring = options.get("scoring", "traditional")
    assert new_titles.removeprefix(titles).decode() in (",Scoring system", ",Sistema de pontuação")
    assert new_rows == [row + f",{scoring}".encode() for row in old_rows]
    assert added.endswith(f",{new_score},{scoring}".encode())


@pytest.mark.slow
def test_a_night_of_four_columns_changes_only_when_a_game_is_added(console, tmp_path):
    path = tmp_path / "night.csv"
    path.write_bytes(before := NIGHT + b"good night\r\n")
    console("bowling", "--save", path, typed=["Lane 3", "q"])
    assert path.read_bytes() == before
    console("bowling", "--save", path, typed=["Lane 3", *["9-"] * 10])
    assert b",5,traditional\r\ngood night\r\n" in path.read_bytes()


@pytest.mark.slow
def test_no_scoring_system_is_guessed_for_a_night_that_fits_none(console, tmp_path):
    path = tmp_path / "night.csv"
    path.write_bytes(mistyped := CURRENT_FRAME_NIGHT.replace(b"140", b"141"))
    game = ["Lane 3", *["9-"] * 10]
    done = console("bowling", "--save", path, typed=game)
    assert (done.returncode, "--scoring" in done.stderr, path.read_bytes()) == (2, True, mistyped)
    console("bowling", "--save", path, "--scoring", "current_frame", typed=game)
    assert [row.score for row in bowling.read_sheet(path)] == [140, 90]
