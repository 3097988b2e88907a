"""Verdicts on live objects."""

import functools
import runpy
import time
from pathlib import Path
from types import ModuleType

import pytest

import ludoteca
from ludoteca import hog
from ludoteca.checker import Assignment, Exercise

HOMEWORK = Path(__file__).parents[1] / "homework"
HOG, DOMINOES, BOWLING = "hog_beginner", "dominoes_beginner", "bowling_frames"


def edited(style, old, new):
    source = (HOMEWORK / f"{style}.py").read_text()
    assert old in source
    namespace = {}
    exec(source.replace(old, new), namespace)
    return namespace


@pytest.mark.parametrize("path", sorted(HOMEWORK.glob("*.py")), ids=lambda path: path.stem)
@pytest.mark.slow
def test_right_work_passes_in_any_style(path, capsys):
    report = ludoteca.check(runpy.run_path(str(path)))
    assert report.ok, report
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize(
    ("style", "old", "new", "call"),
    [
        (HOG, "// 10 % 10", "// 10", "boar_brawl(0, 100)"),
        (HOG, "opponent_score // 10 % 10", "int(str(opponent_score)[-2])", "boar_brawl(0, 0)"),
        (HOG, "saw_one = True", "return 1", "roll_dice(2, make_test_dice(1, 1))"),
        (HOG, "total += outcome", "total += dice()", "roll_dice(1, make_test_dice(1))"),
        (
            HOG,
            "roll_dice(num_rolls, dice)",
            "roll_dice(num_rolls)",
            "take_turn(1, 0, 0, make_test_dice(1))",
        ),
        (
            HOG,
            "sus_points(simple_update(",
            "player_score + sus_points(take_turn(",
            "sus_update(0, 1, 0, make_test_dice(2))",
        ),
        (
            HOG,
            "while not is_prime(score)",
            "while not is_prime(score) and score < 1000",
            "sus_points(998)",
        ),
        (
            HOG,
            "score1 < goal",
            "score1 < 100",
            "play(lambda score, opponent_score: 0, lambda score, opponent_score: 1, lambda num",
        ),
        (HOG, "score1 = update(", "score1 = sus_update(", "play("),
        (HOG, "strategy1(score1, score0)", "strategy1(score0, score1)", "play("),
        (HOG, "- score >= threshold", "- score > threshold", "sus_strategy(0, 0, 1, 1)"),
        (DOMINOES, "random.shuffle(pecas)", "pass", "cria_pecas()"),
        (
            DOMINOES,
            "mesa[0][0] in pecas[i]",
            "mesa[0][1] in pecas[i]",
            "posicoes_possiveis([[0, 1]], [[0, 0]])",
        ),
        (
            DOMINOES,
            "posicoes.insert(0, i)",
            "posicoes += [i] * (1 + (mesa[:1] and mesa[0][0] == mesa[-1][1] or 0))",
            "posicoes_possiveis([[0, 0]], [[0, 1]])",
        ),
        (
            DOMINOES,
            "range(len(pecas))",
            "range(min(7, len(pecas)))",
            "posicoes_possiveis([[",
        ),
        (
            DOMINOES,
            "mesa.insert(0, peca)",
            "mesa.append(peca)",
            "adiciona_na_mesa([0, 0], [[0, 1]])",
        ),
        (DOMINOES, "    return mesa", "    return mesa[-20:]", "adiciona_na_mesa("),
        (
            BOWLING,
            "self.frames[index:]",
            "self.frames[index : index + 2]",
            "game = BowlingGame(); [game.roll(pins) for pins in [",
        ),
    ],
)
@pytest.mark.slow
def test_a_fault_is_shown_by_its_smallest_call(style, old, new, call):
    name = "BowlingGame" if call.startswith("game") else call.partition("(")[0]
    result = ludoteca.check(edited(style, old, new)[name]).results[name]
    assert result.status == "failed"
    assert result.call.startswith(call)
    assert result.expected != result.got


def test_the_call_can_be_pasted():
    work = edited(HOG, "strategy1(score1, score0)", "strategy1(score0, score1)")
    result = ludoteca.check(work["play"]).results["play"]
    assert result.got.startswith(
        repr(eval(result.call, work | {"make_test_dice": hog.make_test_dice}))
    )
    assert result.expected.startswith(repr(eval(result.call, vars(hog))))


@pytest.mark.slow
def test_a_failure_through_another_function_says_which_to_fix_first():
    work = edited(HOG, "saw_one = True", "return 1")
    work["sus_update"] = eval("lambda n, a, b, dice: simple_update(n, a, b, dice)", work)
    before = dict(work)
    results = ludoteca.check(work, lang="pt").results
    assert {name: it.fix_first for name, it in results.items() if it.status == "failed"} == {
        "roll_dice": [],
        "take_turn": ["roll_dice"],
        "simple_update": ["roll_dice"],
        "sus_update": [],
        "max_scoring_num_rolls": ["roll_dice"],
        "sus_strategy": ["sus_update"],
    }
    assert results["take_turn"].hint.startswith("Corrija roll_dice primeiro")
    assert results["roll_dice"].got == "1, depois de rolar 1 dado"
    assert work == before


def not_implemented(pecas):
    raise NotImplementedError


@pytest.mark.parametrize(
    ("name", "function", "status"),
    [
        ("soma_pecas", lambda pecas: None, "unwritten"),
        ("soma_pecas", not_implemented, "unwritten"),
        ("soma_pecas", lambda pecas: sum(map(sum, pecas)) or None, "failed"),
        ("always_roll", lambda n: None, "unwritten"),
        (
            "BowlingGame",
            type("Stub", (), dict.fromkeys(["roll", "score"], lambda *_: None)),
            "unwritten",
        ),
        ("BowlingGame", ludoteca.BowlingGame, "unwritten"),
        ("roll_dice", hog.roll_dice, "unwritten"),
        ("roll_dice", lambda *arguments: hog.roll_dice(*arguments), "unwritten"),
        ("bowling_score", lambda line: ludoteca.BowlingGame.parse(line).score(), "unwritten"),
        ("boar_brawl", lambda a, b: next(map(hog.boar_brawl, [a], [b])), "unwritten"),
        ("boar_brawl", lambda a, b: __import__("ludoteca").boar_brawl(a, b), "unwritten"),
        ("boar_brawl", functools.partial(hog.boar_brawl), "unwritten"),
        ("boar_brawl", (lambda engine: lambda a, b: engine(a, b))(hog.boar_brawl), "unwritten"),
        ("soma_pecas", lambda pecas: type("Equal", (), {"__eq__": lambda *_: True})(), "failed"),
        (
            "boar_strategy",
            lambda a, b, least=11, dice=6: dice * (hog.boar_brawl(a, b) < least),
            "unwritten",
        ),
    ],
)
def test_stubs_and_borrowed_answers_earn_nothing(name, function, status):
    assert ludoteca.check({name: function}).results[name].status == status


def stubborn_loop(pecas):
    while True:
        try:
            while True:
                pass
        except Exception:
            pass


@pytest.mark.parametrize(
    ("function", "got"),
    [
        (stubborn_loop, "endless loop"),
        (lambda pecas: input(), "input()"),
        (lambda pecas: exit(), "exit()"),
        (lambda pecas: pecas[0], "IndexError: list index out of range (line"),
        (lambda pecas: [10**5000] * 10**6, "["),
    ],
)
@pytest.mark.slow
@pytest.mark.usefixtures("short_limits")
def test_bad_behaviour_is_stopped_and_named(function, got):
    result = ludoteca.check({"soma_pecas": function}).results["soma_pecas"]
    assert (result.status, result.call.partition("(")[2]) == ("failed", "[])")
    assert got in result.got.replace("<list>", "[")


def test_a_huge_answer_with_the_wrong_rolls_is_a_failure_and_no_crash():
    result = ludoteca.check({"roll_dice": lambda n, dice: 10**5000}).results["roll_dice"]
    assert result.status == "failed"
    assert result.got.endswith(", after 0 rolls of the dice")
    assert len(result.got) < 200


def test_absent_exercises_are_named_and_count_only_in_an_assignment():
    work = {"soma_pecas": lambda pecas: sum(map(sum, pecas)), "play": lambda: None}
    casual, graded = ludoteca.check(work), ludoteca.check(work, assignment="dominoes")
    assert (casual.ok, len(casual.absent), graded.ok, len(graded.named("unwritten"))) == (
        True,
        5,
        False,
        5,
    )
    assert "Not found: cria_pecas, inicia_jogo" in str(casual)
    assert "No exercise" in ludoteca.check({}).error


def test_a_function_cannot_change_what_the_referee_sees():
    total = Exercise("total", referee=sum, cases=[([],), ([1, 2],)], hint="Add them up.")
    week = Assignment("Week 3", [total])
    result = ludoteca.check({"total": lambda xs: xs.clear() or 0}, week).results["total"]
    assert (result.call, result.expected, result.hint) == ("total([1, 2])", "3", "Add them up.")
    assert ludoteca.check({"total": lambda xs: sum(xs)}, week).ok


@pytest.mark.slow
@pytest.mark.usefixtures("short_limits")
def test_a_slow_referee_is_not_on_the_students_clock():
    def slow(n):
        started = time.process_time()
        while time.process_time() < started + 0.5:
            pass
        return n

    week = Assignment("Week 3", [Exercise("same", referee=slow, cases=[(1,)])])
    assert ludoteca.check({"same": lambda n: n}, week).ok


def test_a_module_is_checked_and_a_near_miss_is_named():
    module = ModuleType("work")
    exec("def soma_pecas(p): return sum(map(sum, p))\ndef cria_peca(): pass", vars(module))
    report = ludoteca.check(module)
    assert report.named("passed") == ["soma_pecas"]
    assert "did you mean cria_pecas?" in report.notes[0]
