"""Whole sessions, through a real process."""

import json
import os
import re
import shlex
import signal
import sys
from argparse import ArgumentParser
from contextlib import suppress
from importlib import import_module
from inspect import signature
from itertools import product

import pytest

from ludoteca import BowlingGame, DominoGame, HogGame, RuleError
from ludoteca.console import parse
from ludoteca.ui.commands import Command
from ludoteca.words import Words
from tests.games import EVERY_NUMBER, KATA, play_on

ENDINGS = {"en": r"^(You win|You lose|Tie\b)", "pt": r"^(Você venceu|Você perdeu|Empate)"}
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs signals and a pty")


def resume(console, tmp_path, game, *arguments, **how):
    (tmp_path / "game.json").write_text(game.to_json())
    return console("dominoes", "--resume", "game.json", *arguments, **how).stdout


@pytest.mark.slow
@pytest.mark.parametrize("lang", ENDINGS)
@pytest.mark.parametrize(("players", "width"), [(2, 80), (3, 40), (4, 40)])
def test_a_whole_game_of_dominoes_fits_the_screen(console, environment, lang, players, width):
    environment["COLUMNS"] = str(width)
    done = console(
        "--lang", lang, "dominoes", "--players", players, "--seed", 1, typed=EVERY_NUMBER
    )
    assert done.returncode == 0
    assert re.search(ENDINGS[lang], done.stdout, re.MULTILINE)
    assert max(len(line) for line in done.stdout.splitlines() if "?" not in line) <= width


@pytest.mark.slow
@pytest.mark.parametrize("encoding", ["ascii", "cp1252"])
def test_a_console_without_unicode_still_shows_tiles_and_words(console, encoding):
    done = console("dominoes", "--lang=pt", "--seed", 1, typed=[2], PYTHONIOENCODING=encoding)
    assert re.search(r"#\d\|\d#", done.stdout)
    assert ("Suas pecas" if encoding == "ascii" else "Suas peças") in done.stdout


def test_draws_and_passes_are_announced_and_a_bots_tiles_stay_hidden(console, tmp_path):
    game = DominoGame.from_deal([[(6, 6), (5, 6), (1, 4)], [(0, 0)]], [(2, 3), (3, 3)])
    before, after = resume(console, tmp_path, game, typed=["6-6", "[6|5]"]).split(
        "The game is blocked"
    )
    assert "Bot 1 draws 2 tiles.\nBot 1 passes." in before
    assert "Bot 1: 3 tiles · Boneyard: 0 tiles" in before
    assert not re.search(r"[03][|│][03]|2[|│]3", before)
    assert "You: 5 pips  [1|4]\n  Bot 1: 11 pips  [0|0] [2|3] [3|3]\n" in after
    assert "You: 11 for the opponents' pips.\nYou win 11 points!" in after


def test_a_wrong_entry_gets_a_reason_and_the_end_is_asked_only_when_it_matters(console, tmp_path):
    game = DominoGame.from_deal([[(1, 2), (1, 3), (5, 5), (3, 6)], [(2, 3), (0, 0)]])
    shown = resume(console, tmp_path, game, typed=["2 1", "", "6-6", "5-5", "?", "1", "6", "r"])
    for reason in [
        "Type a number from 1 to 3",
        "You do not hold [6|6]",
        "[5|5] fits neither end",
        "Hint: play",
        "Type an end's letter",
        "You play [1|3] on the right",
    ]:
        assert reason in shown
    assert shown.count("Which end") == 2


def test_a_tie_is_named_and_another_game_follows(console, tmp_path):
    game = DominoGame.from_deal([[(6, 6), (1, 2)], [(0, 3)]])
    shown = resume(console, tmp_path, game, typed=[2, "maybe", "yes"])
    assert "\nTie. You and Bot 1 have the fewest pips." in shown
    assert shown.count("Dominoes for 2") == 2


@pytest.mark.slow
def test_a_resumed_match_goes_on_as_it_would_have(console, tmp_path):
    def sitting(*arguments, typed):
        console("dominoes", *arguments, typed=typed)
        return (tmp_path / "m.json").read_text()

    start = ["--players", 2, "--seed", 4, "--target", 500, "--level", "random", "--save", "m.json"]
    # Neither answers "no" to another game, nor leaves a question of ends open.
    entries = [f"{a}-{b}" for a in range(7) for b in range(a, 7)]
    entries = [entry for tile in entries for entry in (tile, "l", "y")] * 3
    whole = sitting(*start, typed=entries * 2)
    (tmp_path / "m.json").unlink()
    assert sitting(*start, typed=entries) != whole
    assert sitting("--resume", "m.json", typed=entries) == whole
    assert '"opponents":["random"]' in whole
    assert '"earlier_moves":[[[' in whole
    assert [path.name for path in tmp_path.iterdir()] == ["m.json"]


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["dominoes", "--save", "notes.txt"], "would be overwritten"),
        (["dominoes", "--resume", "notes.txt"], "not a saved game"),
        (["dominoes", "--resume", "notes.txt", "--seed", 0], "--seed cannot go with --resume"),
        (["dominoes", "--players", 2, "--save", "no/where.json"], "where.json: no such file"),
        (["dominoes", "--players", 5], "2 to 4 players, not 5"),
        (["dominoes", "--players", 3, "--teams"], "teams need 4"),
        (["dominoes", "simulate", "random", "--lang", "pt"], "2 a 4 jogadores"),
        (["hog", "--seed", -1], "seed must be from 0"),
        (["hog", "brawl", -1, 5], "cannot be negative"),
        (["--lang", "pt", "hog", "brawl", 1], "erro: faltam estes argumentos"),
        (["chess", "--lang", "pt"], "opção inválida"),
        (["bowling", "X 56"], "take 6\n  X 56\n     ^\n"),
    ],
)
def test_bad_usage_is_explained_on_standard_error(console, tmp_path, arguments, complaint):
    (tmp_path / "notes.txt").write_text("mine")
    done = console(*arguments)
    assert (done.returncode, done.stdout, (tmp_path / "notes.txt").read_text()) == (2, "", "mine")
    assert complaint in done.stderr


def test_simulate_prints_a_table(console):
    done = console(
        "dominoes", "--seed", 1, "simulate", "heaviest", "random", "--games", 1000, "--teams"
    )
    assert re.search(
        r"1,000 games, seed 1\n.*\n0 +heaviest +\d+ +\d\d\.\d\d%.*\n.*\n2 +heaviest", done.stdout
    )


@pytest.mark.parametrize(
    ("arguments", "shown"),
    [
        (["bowling", KATA, "--explain"], "│  30  │  57  │  76  │"),
        (["bowling", "-9" * 10], "Score: 90"),
        (["bowling", "--", "-9" * 10], "Score: 90"),
        (["bowling", *["--"] * 9, "XXX"], "Score: 30"),
        (["bowling", "--scoring", "current_frame", "-/"], "Best possible: 280"),
        (["hog", "brawl", 21, "4" * 5000 + "6"], "Boar Brawl gives 9 points."),
        (["--version"], "ludoteca 0."),
        (["check", "--help", "--lang", "pt"], "mostrar esta ajuda"),
    ],
    ids=range(8),
)
def test_one_line_commands(console, arguments, shown):
    done = console(*arguments)
    assert (done.returncode, done.stderr) == (0, "")
    assert shown in done.stdout


def test_the_locale_picks_the_language_unless_told(console, environment):
    environment["LC_ALL"] = "pt_BR.UTF-8"
    assert "9 pontos" in console("hog", "brawl", 21, 46).stdout
    assert "9 points" in console("hog", "brawl", 21, 46, "--lang", "en").stdout


@pytest.mark.slow
def test_live_bowling_takes_turns_and_undoes_across_bowlers(console):
    opening = ["u", "/", "x", 7, 5, "hello", "/", "u", "u", "u"]
    shown = console(
        "bowling",
        typed=["A, A", "Ana, [b]Bia", *opening, *["X", 9, "F"] * 9, *"XXX", 9, "-", 3, 1, "X", 2],
    ).stdout
    for reason in [
        "different name",
        "nothing to undo",
        "cannot be a spare",
        "only 3 pins",
        "Type 0 to 3",
    ]:
        assert reason in shown
    assert "[b]Bia, frame 1, 3 standing:" in shown
    assert re.findall(r"(\d+)│$", shown, re.MULTILINE)[-2:] == ["300", "101"]
    assert shown.count("Ana wins with 300!") == 2


@pytest.mark.slow
def test_hog_between_two_people_is_the_seeds_game(console):
    game = HogGame(seed=2)
    while not game.is_over:
        game.roll(len(game.history) % 5)
    moves = [len(turn.dice) for turn in game.history]
    shown = console("hog", "--opponent", "person", "--seed", 2, typed=["x", 11, "?", *moves]).stdout
    assert f"Player {game.winner + 1} wins, {max(game.scores)} to {min(game.scores)}!" in shown
    for phrase in [
        "Type 0 to 10",
        "not 11",
        "Sow Sad!",
        "Boar Brawl: ones digit",
        "Sus Fuss!",
        "●",
    ]:
        assert phrase in shown
    assert re.search(r"4 +56\.92%.*best", shown)


@pytest.mark.slow
@pytest.mark.parametrize("opponent", ["easy", "perfect"])
def test_hog_against_a_bot_ends(console, opponent):
    shown = console(
        "hog", "--opponent", opponent, "--goal", 30, "--seed", 1, "--lang", "pt", typed=[1] * 15
    ).stdout
    assert re.search(ENDINGS["pt"], shown, re.MULTILINE)


@pytest.mark.parametrize("arguments", [[], ["dominoes"], ["bowling"], ["hog"]])
@pytest.mark.parametrize("typed", [[], ["q"]])
def test_quitting_and_the_end_of_input_are_quiet(console, arguments, typed):
    done = console(*arguments, typed=typed)
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.slow
@posix_only
def test_ctrl_c_at_a_question(spawn):
    process = spawn("-m", "ludoteca")
    assert any("Quit" in line for line in process.stdout)
    process.send_signal(signal.SIGINT)
    assert (process.wait(30), process.stderr.read().strip()) == (130, "")


@pytest.mark.slow
@posix_only
@pytest.mark.parametrize(
    "arguments", [["bowling", KATA], ["bowling", KATA, "--json"], ["dominoes"], ["--help"]]
)
def test_a_closed_pipe_is_quiet(spawn, arguments):
    reading, writing = os.pipe()
    os.close(reading)
    process = spawn("-m", "ludoteca", *arguments, stdout=writing)
    os.close(writing)
    assert (process.communicate("2\n", timeout=30)[1], process.returncode) == ("", 0)


def test_tiles_are_in_colour_unless_no_color_is_set(console, environment, tmp_path):
    game, colour = play_on(DominoGame(seed=1), 4), r"\x1b\[(\d+;)*[39][0-7]m"
    environment["FORCE_COLOR"] = "1"
    assert re.search(colour, resume(console, tmp_path, game))
    environment["NO_COLOR"] = "1"
    assert not re.search(colour, resume(console, tmp_path, game))


@pytest.mark.parametrize(
    ("arguments", "line"),
    [
        ("X 7/ -- --json", "X 7/ --"),
        ("-- --json", "--"),
        ("--json X -- --scoring=traditional", "X --"),
        ("--json 9- -- 'X X X'", "9- -- X X X"),
        ("--json -- 9-", "-- 9-"),
        ("--json --scoring traditional -- -9-9", "-9 -9"),
    ],
)
def test_two_hyphens_are_a_frame_except_just_before_a_whole_line(console, arguments, line):
    assert json.loads(console("bowling", *shlex.split(arguments)).stdout)["line"] == line


def test_a_misspelt_option_is_not_taken_for_a_score_line(console):
    assert "unrecognized arguments: --explian" in console("bowling", "X", "--explian").stderr


@pytest.mark.parametrize("score", ["4" * 5000, "many"], ids=["long", "refused"])
def test_a_command_leaves_the_limit_on_an_integers_digits(score):
    before = sys.get_int_max_str_digits()
    sys.set_int_max_str_digits(999)
    try:
        with suppress(SystemExit):
            parse(["hog", "brawl", "1", score], Words())
        assert sys.get_int_max_str_digits() == 999
    finally:
        sys.set_int_max_str_digits(before)


@pytest.mark.slow
def test_an_option_counts_before_or_after_its_subcommand(console):
    options, command = ["--seed", 3, "--no-draw"], ["simulate", "random", "heaviest"]
    before = console("dominoes", *options, *command).stdout
    assert "10,000 games, seed 3" in before
    assert console("dominoes", *command, *options).stdout == before
    with_drawing = console("dominoes", *command, "--seed", 3).stdout
    assert "10,000 games, seed 3" in with_drawing
    assert with_drawing != before


SUBCOMMANDS = [
    *product(["dominoes", "domino", "dominó"], ["simulate", "simular", "review", "revisar"]),
    *product(["hog"], ["brawl", "rate", "contest"]),
]


def options_in_help(capsys, *command):
    """Return each option that the command's help lists, as words that could be typed."""
    with pytest.raises(SystemExit):
        parse([*command, "--help"], Words())
    listed = re.findall(r"^  (--[\w-]+)(?: \{(\w+)| (\S+))?", capsys.readouterr().out, re.MULTILINE)
    values = {"NAME": "cuban", "LEVEL": "easy"}
    return {
        option: [option, choice or values.get(metavar, "2")] if choice or metavar else [option]
        for option, choice, metavar in listed
    }


@pytest.mark.parametrize(("name", "subcommand"), SUBCOMMANDS)
def test_a_subcommand_takes_the_options_in_its_help_and_refuses_the_rest(capsys, name, subcommand):
    needed = {"simulate": ["random"], "simular": ["random"], "brawl": ["1", "2"]}
    line = [subcommand, *needed.get(subcommand, ["file"])]
    own = options_in_help(capsys, name, subcommand)
    inherited = options_in_help(capsys, name)
    assert {"--lang", "--seed"} <= inherited.keys()
    for typed in own.values():
        assert parse([name, *line, *typed], Words())
    for option, typed in inherited.items():
        if option in own:
            assert parse([name, *typed, *line], Words())
            continue
        with pytest.raises(SystemExit, match="2"):
            parse([name, *typed, *line], Words())
        assert f"{option} cannot be used with `ludoteca " in capsys.readouterr().err


def test_every_option_of_every_command_has_a_field_to_go_to():
    modules = [import_module("ludoteca.console")]
    for module in modules:
        command = Command(ArgumentParser(), Words(), module)
        modules += [import_module(subcommand.module) for subcommand in command.subcommands]
        destinations = {argument.dest for argument in command._arguments}
        destinations -= {"lang", "traceback", "version"}
        assert destinations == signature(module.Options).parameters.keys()
    assert len(modules) > 10


def test_a_dojos_command_refuses_one(console):
    done = console("check", "--command", "true", "--one")
    assert (done.returncode, "--command checks one bowling scorer" in done.stderr) == (2, True)


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        (
            "dominoes --players 4 --save x.json simulate random random",
            "--save cannot be used with `ludoteca dominoes simulate`",
        ),
        ("dominoes --players 4 simulate random random", "--players cannot be used"),
        (
            "dominoes simulate random random --teams --players 2",
            "unrecognized arguments: --players",
        ),
        (
            "hog --zero-dice pig_tail brawl 21 46 --lang pt",
            "não é possível usar --zero-dice com `ludoteca hog brawl`",
        ),
        ("dominoes --players 2 --people 2 --level easy --save x.json", "--level cannot be used"),
        ("bowling --file league.csv --explain", "--explain is for a score line"),
        ("dominoes --people 4 --level easy", "--level cannot be used"),
        ("dominoes --game all_fives --people 2 --level easy --lang pt", "usar --level"),
    ],
)
def test_an_option_that_would_do_nothing_is_refused(console, tmp_path, line, complaint):
    done = console(*line.split())
    assert (done.returncode, done.stdout, list(tmp_path.iterdir())) == (2, "", [])
    assert complaint in done.stderr


def test_a_score_lines_json_holds_the_explanation_only_if_it_is_asked_for(console):
    plain = json.loads(console("bowling", KATA, "--json").stdout)
    explained = json.loads(console("bowling", KATA, "--json", "--explain").stdout)
    assert explained.pop("explanation") == BowlingGame.parse(KATA).explain()
    assert explained == plain


@pytest.mark.slow
def test_a_level_keeps_a_seat_for_its_bot_and_a_save_may_have_none(console):
    shown = console("dominoes", "--people", 2, "--level", "easy", typed=[""]).stdout
    assert "(3-4)" in shown
    assert "Dominoes for 3. Bots: easy." in shown
    console("dominoes", "--people", 2, "--players", 2, "--save", "people.json")
    done = console("dominoes", "--resume", "people.json", "--level", "easy")
    assert (done.returncode, "--level cannot be used" in done.stderr) == (2, True)


def test_an_unknown_message_key_is_an_error_but_a_program_may_word_its_own_errors():
    with pytest.raises(KeyError, match="no_such_key"):
        Words()("no_such_key")
    assert str(RuleError("my bot has no move in {1, 2}")) == "my bot has no move in {1, 2}"


@pytest.mark.slow
def test_a_files_strategy_may_be_the_opponent_and_another_game_may_follow(console, write):
    write("mine.py", "def final_strategy(score, opponent_score):\n    return 7\n")
    options = ["--opponent", "mine.py", "--goal", 7, "--bonus", "none", "--seed", 1]
    shown = console("hog", *options, typed=[1] * 12).stdout
    assert "Opponent: mine.py" in shown
    assert "Bot rolls 7 dice" in shown
    assert shown.count("Play again?") > 1
