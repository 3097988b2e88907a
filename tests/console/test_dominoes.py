"""The named games, bots and saves at the console."""

import json
import os
import re
import sys

import pytest

from ludoteca.dominoes import DominoGame, Match, Rules, play
from ludoteca.dominoes.console.game_loop import GameLoop
from ludoteca.dominoes.console.options import PERSON
from ludoteca.dominoes.session import Session
from ludoteca.ui.terminal import Terminal
from ludoteca.words import Words
from tests.console.menu import HOUSE_RULES
from tests.games import play_on

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs a pty")


@pytest.fixture
def resume(console, write):
    def resume(playing, *typed, lang="en"):
        write("game.json", playing.to_json())
        shown = console("dominoes", "--resume", "game.json", "--lang", lang, typed=typed).stdout
        return " ".join(shown.split())

    return resume


@pytest.fixture
def at_a_terminal(spawn):
    def run(*arguments, typed):
        keyboard, terminal = os.openpty()
        os.write(keyboard, "".join(f"{entry}\n" for entry in typed).encode())
        shown = spawn("-m", "ludoteca", *arguments, stdin=terminal).communicate(timeout=60)
        os.close(keyboard)
        os.close(terminal)
        assert shown[1] == ""
        return shown[0]

    return run


@pytest.mark.slow
@pytest.mark.parametrize(("lang", "width"), [("en", 80), ("pt", 40)])
@pytest.mark.parametrize(
    ("name", "target"), [("pernambucano", 6), ("all_fives", 150), ("cuban", 100)]
)
def test_a_named_game_is_a_whole_match_that_fits(monkeypatch, capsys, name, target, lang, width):
    rules = Rules.named(name)
    match = Match(4 if rules.teams else 2, seed=1, rules=rules)

    def answer(question):
        print(question)
        if match.game.is_over:
            return "no" if match.is_over else "yes"
        tile, end = match.game.legal_moves()[-1]
        return end if question.endswith("): ") else "{}{}".format(*tile)

    monkeypatch.setattr("builtins.input", answer)
    monkeypatch.setenv("COLUMNS", str(width))
    GameLoop(
        Terminal(Words(lang)),
        Session(match, [PERSON, *["random"] * (match.game.players - 1)], Words(lang)),
    ).play()
    shown = capsys.readouterr().out
    assert re.search(f"(Match to|Partida até) {target},", shown)
    assert re.search("The match is|wins? the match|(ganhou|ganharam) a partida", shown)
    assert max(map(len, shown.splitlines())) <= width
    is_for_pairs = bool(re.search(r"Us \d+, Them \d+|Nós \d+ × Eles \d+", shown))
    assert is_for_pairs != bool(re.search("Boneyard|Monte", shown))


def test_a_finish_is_called_by_its_name(resume):
    hands = [[(3, 5), (5, 6)], [(3, 6), (0, 0)], [(1, 1)], [(2, 2)]]
    game = DominoGame.from_deal(hands, rules=Rules.named("pernambucano", opening="any"))
    shown = resume(game, 65, 53, lang="pt")
    assert "Você bateu: lá-e-lô!" in shown
    assert "Vocês venceram e marcam 3 pontos!" in shown


@pytest.mark.parametrize(
    ("block", "reason"),
    [
        ("side", "Pips · Us 3 + 10 = 13, Them 4 + 8 = 12 Them: 13 for the opponents"),
        ("player", "The lightest hand decides: You, with 3 pips. Us: 12 for the opponents"),
    ],
)
def test_a_block_shows_what_decided_it(resume, block, reason):
    hands = [[(6, 6), (1, 2)], [(2, 2)], [(5, 5)], [(4, 4)]]
    shown = resume(DominoGame.from_deal(hands, rules=Rules(teams=True, block=block)), 66)
    assert reason in shown
    assert not re.search("Boneyard|Out of play|Draw until", shown)


@pytest.mark.slow
def test_the_stake_multiplies_what_is_announced(resume):
    matches = (Match(4, seed=seed, rules=Rules.named("pernambucano")) for seed in range(1000))
    match = next(match for match in matches if play_on(match.game).result.tie)
    assert "Tie. Neither pair scores." in resume(match, "q")
    match.next_game()
    assert "worth ×2" in resume(match, "q")
    points = play_on(match.game).result.points
    assert f"win {2 * points} points" in resume(match, "q")


def test_fives_goes_to_the_higher_score_and_not_to_whoever_goes_out(resume):
    game = DominoGame.from_deal([[(4, 6), (1, 2)], [(1, 4)]], rules=Rules.named("all_fives"))
    shown = resume(game, 46)
    assert "You open with [4|6], for 10 points." in shown
    assert "This game · You: 10 · Bot 1: 5 You win: 10 points was the most" in shown


@pytest.mark.parametrize(
    ("typed", "end"), [(1, "right"), (2, "left"), ("e", "left"), ("R", "right")]
)
def test_an_end_is_a_letter_or_the_number_that_it_shows(resume, typed, end):
    game = DominoGame.from_deal([[(2, 6), (1, 2), (5, 5)], [(1, 6), (0, 0)]])
    game.play((2, 6))
    game.play((1, 6))
    shown = resume(game, 21, typed)
    assert "Which end for [1|2]? l left (2), r right (1):" in shown
    assert f"You play [1|2] on the {end}" in shown


def test_of_two_ends_that_show_a_number_the_one_that_scores_is_taken(resume):
    hands = [[(1, 1), (2, 6), (1, 4), (3, 3)], [(1, 2), (1, 6), (0, 0)]]
    game = DominoGame.from_deal(hands, rules=Rules(scoring="fives"))
    for tile in [(1, 1), (1, 2), (2, 6), (1, 6)]:
        game.play(tile, "left")
    assert "You play [1|4] on the right, for 5 points." in resume(game, 14, 1)


def test_people_see_a_hand_only_between_the_handover_and_the_wipe(console, environment, write):
    environment["FORCE_COLOR"] = "1"
    game = DominoGame.from_deal([[(6, 6), (1, 4)], [(0, 0)]], [(2, 3), (4, 6)])
    write("game.json", json.dumps(json.loads(game.to_json()) | {"opponents": ["person"]}))
    shown = console("dominoes", "--resume", "game.json", typed=["", 66]).stdout
    private, public = shown.split("\x1b[3J")
    assert private.index("Player 1, press Enter") < private.index("Player 1's hand")
    assert public.strip().splitlines() == [
        "Player 1 opens with [6|6].",
        "Player 2 draws 2 tiles.",
        "Player 2, press Enter when only you can see.",
    ]


def test_a_save_remembers_its_people_when_the_level_changes(console, tmp_path):
    console("dominó", "--game", "cuban", "--people", 2, "--save", "m.json")
    console("dominoes", "--resume", "m.json", "--level", "médio")
    seats = json.loads((tmp_path / "m.json").read_text())["opponents"]
    assert seats == ["person", "greedy", "greedy"]


@pytest.mark.slow
@posix_only
def test_quitting_offers_a_save_and_asks_before_replacing_one(at_a_terminal, write, tmp_path):
    kept = write("dominoes.json", text := Match(seed=9).to_json())
    write("notes.txt", "mine")
    names = ["", "no", "notes.txt", "no/where.json", "m.json"]
    shown = at_a_terminal(typed=[2, 1, "q", "yes", *names])
    for phrase in ["unfinished", "would be overwritten", "no such file", "Saved in m.json"]:
        assert phrase in shown
    assert "unfinished" in at_a_terminal("dominoes", "--save", kept, typed=["no"])
    assert kept.read_text() == text
    assert "Pernambucano for 4. Bots: easy." in at_a_terminal(typed=[5, "x", "m.json", "q"])


def test_house_rules_ask_again_for_a_target_past_the_scorings_limit(console):
    shown = console(typed=[HOUSE_RULES, 1, 2, 1, 1, 3, 2, 501, "six", 6]).stdout
    for phrase in ["(usually 6)", "from 1 to 500", "Bots: medium", "Match to 6,"]:
        assert phrase in shown


def test_simulate_plays_whole_matches_of_a_named_game(console):
    options = ["--game", "pernambucano", "--target", 6, "--games", 200, "--seed", 1]
    shown = console("dominoes", "simulate", "medium", "easy", *options).stdout
    assert "200 matches to 6" in shown
    starter, low, high = re.findall(
        r"([\d.]+)%", shown.split("first starter")[1].replace("95%", "")
    )
    assert float(low) < float(starter) < float(high)
    assert 20 < float(re.search(r"Games blocked: ([\d.]+)%", shown)[1]) < 33


@pytest.mark.slow
def test_commands_have_portuguese_names(console):
    assert "Score: 90" in console("boliche", "-9" * 10).stdout
    assert console("corrigir", "--help").stdout == console("check", "--help").stdout != ""


def test_a_function_may_take_a_seat(monkeypatch, capsys):
    def last(view):
        return view.legal_moves()[-1]

    game, typed = DominoGame.from_deal([[(6, 6), (1, 2)], [(5, 6)]]), iter(["66", "no"])
    monkeypatch.setattr("builtins.input", lambda _: next(typed))
    GameLoop(Terminal(Words()), Session(game, [PERSON, last], Words())).play()
    assert game.result.winners == [1]
    assert "Bots: last." in capsys.readouterr().out


@pytest.mark.parametrize(
    ("body", "complaint"),
    [
        ("return view.hand[99]", "line 3: IndexError"),
        ("return random.choice([])", "line 3: IndexError"),
        ("exit()", "line 3: a call to exit()"),
        ("return (1, 2)", "line 2: it returned (1, 2): seat 1 does not hold [1|2]"),
        ("pass", "line 2: it returned None: that is not a move"),
    ],
)
def test_a_failing_bot_is_shown_its_line_and_the_game_goes_on(console, write, body, complaint):
    write("mine.py", f"import random\ndef bot(view):\n    {body}\n")
    write("game.json", DominoGame.from_deal([[(6, 6), (1, 2)], [(5, 6)]]).to_json())
    done = console("dominoes", "--resume", "game.json", "--level", "mine.py", typed=["66"])
    assert f"mine.py, {complaint}" in done.stdout
    assert "You lose" in done.stdout
    assert "A saved game does not contain your code" in done.stdout


@pytest.mark.parametrize(
    ("source", "complaint"),
    [
        ("bot = 3", "mine.py has no function named bot"),
        ("\ndef bot(view)", "mine.py, line 2: SyntaxError"),
        ("\n\nimport nowhere", "mine.py, line 3: ModuleNotFoundError"),
    ],
)
def test_a_file_with_no_bot_starts_no_game(console, write, source, complaint):
    done = console("dominoes", "--level", write("mine.py", source))
    assert (done.returncode, done.stdout) == (2, "")
    assert complaint in done.stderr


def test_play_seats_a_person_against_functions_and_levels(monkeypatch, capsys):
    seats = []

    def first(view):
        seats.append(view.player)
        return view.legal_moves()[0]

    typed = iter([*"1234567" * 3, "q"])
    monkeypatch.setattr("builtins.input", lambda _: next(typed))
    game = play([first, "easy"], seed=1)
    assert (
        seats
        == [event.player for event in game.history if (event.player, event.kind) == (1, "play")]
        != []
    )
    assert "Bots: first, easy." in capsys.readouterr().out
    with pytest.raises(ValueError, match="nobody"):
        play(["nobody"])
    with pytest.raises(TypeError, match="list of opponents"):
        play(first)


def test_deeply_nested_opponents_get_one_line(console, tmp_path):
    text = DominoGame(seed=1).to_json()[:-1] + ',"opponents":' + "[" * 5000 + "]" * 5000 + "}"
    (tmp_path / "save.json").write_text(text)
    done = console("dominoes", "--resume", "save.json")
    assert (done.returncode, len(done.stderr.splitlines())) == (2, 1)


@pytest.mark.skipif(sys.platform == "win32", reason="has no modes")
def test_resuming_keeps_the_files_mode(console, tmp_path):
    (path := tmp_path / "save.json").write_text(DominoGame(seed=1).to_json())
    path.chmod(0o600)
    console("dominoes", "--resume", "save.json")
    assert ("opponents" in path.read_text(), path.stat().st_mode & 0o777) == (True, 0o600)


@pytest.mark.parametrize(
    ("options", "questions", "title"),
    [
        ([2, 2, 1, 1], ["When no tile fits?"], "Pass, with no drawing. Anyone opens."),
        ([4, 1, 1, 4, 1], ["Partners?", "open four ends?"], "All Fives for 4."),
    ],
)
def test_house_rules_ask_only_the_questions_that_matter(console, options, questions, title):
    shown = console(typed=[HOUSE_RULES, 1, *options, 1, 0]).stdout
    optional = ["Partners?", "When no tile fits?", "open four ends?"]
    assert [question for question in optional if question in shown] == questions
    assert title in shown


def test_fives_may_end_level(resume):
    game = DominoGame.from_deal([[(5, 5), (1, 1)], [(0, 5)]], rules=Rules(scoring="fives"))
    assert "Tie. You and Bot 1 each have 10 points." in resume(game, 55)


def test_a_shared_keyboard_is_told_who_won_and_who_had_no_choice(console, write):
    game = DominoGame.from_deal([[(6, 6)], [(1, 2)]])
    write("game.json", json.dumps(json.loads(game.to_json()) | {"opponents": ["person"]}))
    shown = console("dominoes", "--resume", "game.json", typed=["", 1, "review"]).stdout
    assert "Player 1 wins 3 points!" in shown
    assert "Player 2 had no choice to review." in shown


@pytest.mark.parametrize("opponents", [["nobody"], [], ["random", "random"], "random"])
def test_a_save_with_the_wrong_opponents_is_refused_and_kept(console, write, opponents):
    text = json.dumps(json.loads(DominoGame(seed=1).to_json()) | {"opponents": opponents})
    path = write("game.json", text)
    done = console("dominoes", "--resume", path)
    assert (done.returncode, done.stdout, path.read_text()) == (2, "", text)


def test_more_people_than_seats_are_refused(console):
    done = console("dominoes", "--people", 3, "--players", 2)
    assert (done.returncode, "3 people need 3 seats" in done.stderr) == (2, True)
