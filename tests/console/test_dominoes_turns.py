"""A turn of dominoes at the console: its pace, its screen, its help, and taking it back."""

import json
import re

import pytest
from hypothesis import given

from ludoteca.dominoes import DominoGame, Match, Rules
from ludoteca.dominoes.console.drawing import TableDrawing
from ludoteca.dominoes.console.saving import SaveFile
from ludoteca.ui.terminal import Terminal
from ludoteca.words import Words
from tests.games import domino_games, play_on
from tests.running import sit

FIVES = Rules.named("all_fives")


def after(game, *moves):
    for move in moves:
        game.play(*move)
    return game


def three_hands():
    hands = [[(6, 6), (1, 2), (1, 4)], [(5, 6), (0, 0)], [(4, 5), (3, 3)]]
    return DominoGame.from_deal(hands)


def cross():
    """Return a game of All Fives whose top arm has one tile."""
    hands = [[(5, 5), (3, 5), (1, 5), (4, 4)], [(2, 5), (0, 5), (2, 6), (0, 0)]]
    game = DominoGame.from_deal(hands, rules=FIVES)
    return after(game, ((5, 5), "left"), ((2, 5), "left"), ((3, 5), "right"), ((0, 5), "up"))


def top_or_right():
    """Return a game in which seat 0 may play [1|5] on the right or on the top."""
    hands = [[(2, 5), (1, 3), (1, 5), (4, 4)], [(5, 5), (3, 5), (2, 6), (0, 0)]]
    game = DominoGame.from_deal(hands, starter=1, rules=FIVES)
    return after(
        game,
        ((5, 5), "left"),
        ((2, 5), "left"),
        ((3, 5), "right"),
        ((1, 3), "right"),
        ((2, 6), "left"),
    )


@pytest.mark.parametrize(
    ("terminals", "pauses"), [(["stdin", "stdout"], 2), (["stdin"], 0), (["stdout"], 0)]
)
def test_each_bots_play_waits_only_if_a_person_is_watching(terminals, pauses):
    shown = sit(three_hands(), "66", terminals=terminals)
    assert shown.count("<pause>") == pauses
    assert ("[6|6].\n<pause>\nBot 1 plays [5|6] on the left.\n<pause>\n" in shown) == bool(pauses)


def test_the_tiles_laid_since_your_last_play_are_marked():
    shown = sit(three_hands(), "66")
    assert "the ends are 4 and 6 · * = new tile" in shown
    assert "*4│5**5│6*│6│6│" in shown


def test_fives_shows_the_sum_and_joins_each_arm_to_the_spinner():
    assert (
        "Table: the ends are 2, 3, 0 and 5 · Sum: 2 + 3 + 0 = 5 · * = new tile\n"
        "       ┌─*5|0* top end\n"
        "┌─┬─┐┌─┼─┐┌─┬─┐\n"
        "│2│5││5│5││5│3│\n"
        "└─┴─┘└─┼─┘└─┴─┘\n"
        "       └─ bottom end: takes any 5\n"
    ) in sit(cross())


def test_the_sum_shows_both_halves_of_a_double_once():
    game = DominoGame.from_deal([[(4, 6), (0, 0)], [(6, 6), (1, 1)]], starter=1, rules=FIVES)
    assert "Sum: (6+6) = 12" in sit(after(game, ((6, 6), "left")))


@pytest.mark.parametrize(
    ("width", "arm"), [(21, ["top end [0|5]─┐"]), (16, ["top end, from [5|5]:", "[5|0]"])]
)
def test_an_arm_with_no_room_on_the_right_goes_left_or_is_named(width, arm):
    hands = [[(5, 5), (3, 5), (2, 6), (0, 5), (4, 4)], [(2, 5), (1, 6), (0, 0)]]
    game = DominoGame.from_deal(hands, rules=FIVES)
    for move in [((5, 5), "left"), ((2, 5), "left"), ((2, 6), "left"), ((1, 6), "left")]:
        game.play(*move)
    after(game, ((3, 5), "right"), ((0, 5), "up"))
    rows = [row.plain for row in TableDrawing(game, (), Words(), width).rows(0)]
    start = [row.strip() for row in rows].index(arm[0])
    assert [row.strip() for row in rows[start : start + len(arm)]] == arm


@pytest.mark.slow
@given(domino_games())
def test_the_whole_table_is_drawn_in_few_rows(game):
    play_on(game)
    laid = sorted(event.tile for event in game.history if event.kind == "play")
    for width, most_rows in [(80, 8), (40, 13)]:
        rows = [row.plain for row in TableDrawing(game, (), Words(), width).rows(most_rows)]
        assert len(rows) <= most_rows
        assert max(map(len, rows)) <= width
        drawn = "".join(row for row in rows if "from" not in row)
        halves = re.findall(r"(\d)[|│](\d)", drawn)
        assert sorted(tuple(sorted(map(int, tile))) for tile in halves) == laid


def test_passes_add_up():
    hands = [[(6, 6), (5, 6), (4, 5), (1, 1)], [(0, 0)]]
    shown = sit(DominoGame.from_deal(hands), "66", "56", "l")
    assert re.findall("Bot 1 passed: .*", shown) == [
        "Bot 1 passed: has no 6",
        "Bot 1 passed: has no 5 or 6",
    ]


def test_a_new_draw_outdates_what_an_earlier_one_told():
    hands = [[(6, 6), (2, 6), (2, 3), (1, 1)], [(0, 0)]]
    game = DominoGame.from_deal(hands, [(4, 6), (5, 6), (2, 4), (3, 3)])
    shown = sit(game, "66", "26", lang="pt")
    assert (5, 6) in game.hands[1]
    assert re.findall("Bot 1 comprou: .*", shown) == [
        "Bot 1 comprou: não tem 6",
        "Bot 1 comprou: não tem 2 nem 4",
    ]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "players"),
    [("assignment", 2), ("assignment", 3), ("all_fives", 4), ("pernambucano", 4), ("cuban", 4)],
)
def test_each_turn_and_each_page_of_help_or_review_fits_a_screen(name, players):
    match = Match(players, 5, seed=1, rules=Rules.named(name))
    between, ending = iter(["help", "?"]), iter(["3", "no"])

    def answer(question):
        if "Enter" in question:
            return ""
        if match.is_over:
            return next(ending)
        if match.game.is_over:
            return "yes"
        tile, end = match.game.legal_moves()[-1]
        return end if question.endswith("): ") else next(between, "{}{}".format(*tile))

    shown = sit(match, answer=answer, lang="pt", terminals=["stdin", "stdout"])
    assert match.is_over
    assert max(map(len, shown.replace("<typed>", "").splitlines())) <= 80
    # A turn ends with an answer, or with a pass.
    for screen in re.split(
        "<typed>\n|Você não tem .* passa a vez.\n", shown.replace("<pause>\n", "")
    ):
        assert len(screen.strip().splitlines()) <= 24, screen


@pytest.mark.parametrize("word", ["u", "undo", "Desfazer", "voltar"])
def test_undo_takes_back_your_play_and_the_replies_and_the_save_follows(tmp_path, word):
    game, path = three_hands(), tmp_path / "game.json"
    shown = sit(game, "66", word, word, save_file=SaveFile(Terminal(Words()), path))
    assert "You take back [6|6].\nThe plays after it are taken back too.\n\nThe table is" in shown
    assert shown.count("There is nothing to undo") == 1
    assert game.history == json.loads(path.read_text())["moves"] == []


def test_a_play_that_ended_the_match_can_be_taken_back():
    match = Match(2, 1, seed=1)
    plays = len(play_on(match.game).table)
    assert match.is_over
    shown = sit(match, "u")
    assert (match.is_over, match.scores) == (False, [0, 0])
    assert plays - 2 <= len(match.game.table) < plays
    assert "Which tile?" in shown.split("You take back")[1]


def test_at_one_keyboard_a_play_is_taken_back_only_before_the_handover():
    game = three_hands()
    shown = sit(game, "", "66", "u", "", "66", "", "u", "56", "", "u", people=2)
    assert "Player 1 takes back [6|6].\nPlayer 1, press Enter" in shown
    assert shown.count("There is nothing to undo") == 1
    assert "It is too late to undo: Player 2 has played since you did." in shown
    assert len(game.table) == 3


def test_undo_at_the_question_of_ends_only_puts_the_tile_down():
    game = DominoGame.from_deal([[(2, 6), (1, 2), (5, 5)], [(1, 6), (0, 0)]])
    after(game, ((2, 6), "left"), ((1, 6), "right"))
    shown = sit(game, "12", "u")
    assert (shown.count("Which tile?"), len(game.table)) == (2, 2)


def test_u_for_a_tile_that_fits_the_top_is_up_to_a_program_and_a_question_to_a_person():
    assert "You play [1|5] on the top" in sit(top_or_right(), "15", "u")
    shown = sit(top_or_right(), "15", "u", terminals=["stdin"])
    assert "u could mean up or undo" in shown
    assert "You play" not in shown


@pytest.mark.parametrize(
    ("playing", "said", "unsaid"),
    [
        (DominoGame(2), ["gets 7", "you draw", "the opponents' pips"], ["match", "pair"]),
        (DominoGame(4), ["If none fits, you pass."], ["boneyard", "out of play"]),
        (
            Match(4, 9, rules=Rules.named("pernambucano", finishes=(1, 2, 3, 6))),
            ["gets 6", "highest double", "the one hand", "6 with a double that", "with 9 or"],
            ["boneyard"],
        ),
        (Match(3, rules=FIVES), ["gets 5", "top end", "nearest 5", "with 150 or"], ["pair"]),
        (DominoGame(2, rules=Rules(scoring="fives")), ["add up to 5"], ["top end"]),
        (Match(4, rules=Rules.named("cuban")), ["[9|9]", "out of play", "the pair with"], ["draw"]),
    ],
)
def test_help_gives_the_rules_of_the_game_being_played(playing, said, unsaid):
    before, rules, _ = sit(playing, "", "help", people=4).rsplit("<typed>", 2)
    rules = " ".join(rules.split())
    assert "help for the rules" in before
    assert [phrase for phrase in said + unsaid if phrase in rules] == said
