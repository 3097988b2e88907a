"""`ludoteca start`: the folders that it writes, and all that their statements say."""

import doctest
import re
import runpy
import shlex
import sys
from inspect import signature
from pathlib import Path

import pytest

from ludoteca import check, hog
from ludoteca.checker import Assignment
from ludoteca.games import GAMES
from ludoteca.words import LANGUAGES
from tests.checker.test_program import FUNCTIONS, GAME
from tests.package.test_manual import ROOT, blocks

# Each game's starter, its assignment, and a right solution.
EXERCISES = {
    "bowling": ("bowling.py", "bowling:steps", "bowling_frames.py"),
    "hog": ("hog.py", "hog:sus_fuss", "hog_beginner.py"),
    "dominoes": ("funcoes.py", "dominoes", "dominoes_beginner.py"),
}

in_each_language = pytest.mark.parametrize("lang", LANGUAGES)
for_each_game = pytest.mark.parametrize("game", [game.name for game in GAMES])


@pytest.fixture
def start(console, tmp_path):
    """Starts an exercise in the temporary folder, and returns its statement and its starter."""

    def run(game, lang):
        assert console("start", game, ".", "--lang", lang).returncode == 0
        return tmp_path / "README.md", tmp_path / EXERCISES[game][0]

    return run


@pytest.fixture
def run_tests(run_pytest):
    """Runs pytest in the temporary folder, and returns its last line, less the time."""

    def run(*options):
        counts = run_pytest(*options).stdout.splitlines()[-1].partition(" in ")[0]
        # Other systems warn that the code was not confined.
        return counts if sys.platform == "linux" else re.sub(r", \d+ warnings?", "", counts)

    return run


def referees(game):
    if game == "bowling":
        return {"bowling_score": Assignment.named("bowling")["bowling_score"].referee}
    return {each.name: each.referee for each in Assignment.named(EXERCISES[game][1]).exercises}


def names_in(folder):
    return {path.name for path in folder.iterdir()}


@pytest.mark.parametrize(
    ("command", "folder", "starter"),
    [
        ("start hog", "hog", "hog.py"),
        ("start dominoes new/folder", "new/folder", "funcoes.py"),
        ("começar boliche", "boliche", "bowling.py"),
        ("comecar dominó ep", "ep", "funcoes.py"),
    ],
)
def test_it_writes_three_files_and_says_which_to_read(console, tmp_path, command, folder, starter):
    done = console(*command.split())
    assert names_in(tmp_path / folder) == {"README.md", starter, f"test_{starter}"}
    assert f"Now read {Path(folder, 'README.md')}." in done.stdout


@pytest.mark.slow
def test_the_files_are_in_the_language_of_the_locale(console, tmp_path):
    console("start", "bowling", LC_ALL="pt_BR.UTF-8")
    assert "## As regras" in (tmp_path / "bowling/README.md").read_text("utf-8")


def test_it_replaces_nothing(console, write, tmp_path):
    mine = [write("hog/hog.py", "mine"), write("hog/README.md", "mine")]
    copied, _, kept = console("start", "hog").stdout.partition("Already there")
    assert [path.read_text() for path in mine] == ["mine", "mine"]
    assert ("test_hog.py" in copied, "README.md" in kept, " hog.py" in kept) == (True, True, True)
    assert ("Now read" in kept, "another folder" in kept) == (False, True)


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [([], "GAME"), (["chess"], "bowling"), (["hog", "taken"], "a file where a folder is needed")],
)
def test_a_wrong_command_writes_nothing(console, write, tmp_path, arguments, complaint):
    write("taken", "mine")
    done = console("start", *arguments)
    assert (done.returncode, complaint in done.stderr) == (2, True)
    assert names_in(tmp_path) == {"taken"}


@in_each_language
@for_each_game
def test_the_referees_agree_with_the_examples_of_every_function(start, game, lang):
    statement, starter = start(game, lang)
    examples = "\n".join(blocks(statement, "pycon"))
    assert [name for name in referees(game) if f"{name}(" not in examples] == []
    names = runpy.run_path(str(starter)) | referees(game)
    session = doctest.DocTestParser().get_doctest(examples, names, game, None, 0)
    assert doctest.DocTestRunner().run(session).failed == 0


@in_each_language
@pytest.mark.parametrize("game", ["hog", "dominoes"])
def test_the_starter_has_the_statements_functions_in_its_order(start, game, lang):
    statement, starter = start(game, lang)
    headings = re.findall(r"^### `(.*?)`", statement.read_text("utf-8"), re.MULTILINE)
    written = [
        f"{name}({', '.join(signature(function).parameters)})"
        for name, function in runpy.run_path(str(starter)).items()
        if name in referees(game)
    ]
    assert (written, len(written)) == (headings, len(referees(game)))


@in_each_language
def test_hogs_starter_has_the_referees_parameters_and_defaults(start, lang):
    def parameters(function):
        return [
            (name, getattr(each.default, "__name__", each.default))
            for name, each in signature(function).parameters.items()
        ]

    written = runpy.run_path(str(start("hog", lang)[1]))
    for name in referees("hog"):
        assert parameters(written[name]) == parameters(getattr(hog, name))


@pytest.mark.slow
@in_each_language
@for_each_game
def test_a_starter_earns_nothing_and_the_statements_commands_run(start, console, game, lang):
    statement, starter = start(game, lang)
    report = check(starter.parent, EXERCISES[game][1])
    assert (report.mark, report.named("passed"), report.named("failed")) == (0, [], [])
    commands = blocks(statement, "sh")
    assert commands
    for command in commands:
        assert console(*shlex.split(command)[1:]).returncode == 1


@pytest.mark.slow
@in_each_language
@for_each_game
def test_the_tests_fail_until_the_exercise_is_done(start, run_tests, game, lang):
    _, starter = start(game, lang)
    _, assignment, solution = EXERCISES[game]
    count = len(Assignment.named(assignment).exercises)
    assert re.fullmatch(r"\d+ failed(, \d+ skipped)?", run_tests())
    starter.write_bytes((ROOT / "tests/homework" / solution).read_bytes())
    assert re.fullmatch(rf"{count} passed(, \d+ skipped)?", run_tests())


@pytest.mark.slow
@pytest.mark.usefixtures("short_trial")
@in_each_language
def test_a_game_in_the_words_that_the_statement_suggests_earns_an_a(start, write, lang):
    statement, starter = start("dominoes", lang)
    rows = re.findall(r"^\| [^`|]+\| (`.*`) \|$", statement.read_text("utf-8"), re.MULTILINE)
    players, tile, won, lost, again = re.findall("`(.*?)`", "".join(rows))
    program = GAME
    for old, new in [
        ("Quantos jogadores?", players),
        ("Qual peça?", tile),
        ('Venceu", melhores', f'" + ({won!r} if 0 in melhores else {lost!r})'),
        ("Jogar de novo? (s/n)", again),
        ('== "s"', f"== {again[-4]!r}"),
    ]:
        assert old in program
        program = program.replace(old, new)
    write("funcoes.py", FUNCTIONS)
    write("jogo.py", program)
    assert check(starter.parent, "dominoes:program").program.concept == "A"


@pytest.mark.slow
def test_the_manuals_handout_checks_a_students_work(write, run_tests, console):
    *_, examples = blocks(ROOT / "docs/exercises.md", "python")
    write("week2_examples.py", examples)
    [tests] = blocks(ROOT / "docs/checker.md", "python")
    write(
        "test_week2.py",
        tests.replace("hog.py", "week2.py").replace("hog:sus_fuss", "week2_examples.py"),
    )
    greet = "def greet(): print(f'Hello, {input()}. Next year you will be {int(input()) + 1}.')"
    write("week2.py", greet.replace("+ 1", "+ 2"))
    assert run_tests() == "1 failed"
    write("week2.py", greet)
    assert run_tests("-k", "greet") == "1 passed"
    assert console("check", "week2.py", "--assignment", "week2_examples.py").returncode == 0


def test_the_manual_shows_the_tests_that_are_written(start):
    _, starter = start("hog", "en")
    [shown] = blocks(ROOT / "docs/checker.md", "python")
    assert shown in starter.with_name("test_hog.py").read_text("utf-8")
