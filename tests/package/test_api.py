"""What all of the public API promises."""

import doctest
import inspect
import itertools
import pickle
import signal
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from importlib.metadata import packages_distributions

import numpy as np
import pytest

import ludoteca
import ludoteca.checker
from ludoteca import BowlingGame, DominoGame, HogGame, RuleError, bowling, dominoes, hog
from ludoteca.dominoes import rl
from ludoteca.games import GAMES

MODULES = [ludoteca, *(getattr(ludoteca, game.name) for game in GAMES), ludoteca.checker, rl]
PUBLIC = [
    pytest.param(module, name, id=f"{module.__name__}.{name}")
    for module in MODULES
    for name in module.__all__
    if not isinstance(getattr(module, name), str)
]
COUNTS = [
    BowlingGame().roll,
    lambda n: ludoteca.boar_brawl(n, 0),
    lambda n: HogGame().roll(n),
    lambda n: hog.optimal(goal=n),
    lambda n: hog.boar_strategy(0, 0, num_rolls=n),
    lambda n: hog.tournament({}, threads=n),
    hog.always_roll,
    hog.num_factors,
    hog.make_test_dice,
    DominoGame,
    lambda n: DominoGame(seed=n),
    lambda n: dominoes.soma_pecas([[n, 0]]),
    lambda n: dominoes.Match(target=n),
    lambda n: dominoes.simulate(["random"] * 2, n),
]


@pytest.mark.parametrize("call", COUNTS)
def test_a_count_is_any_integer_and_nothing_else(call):
    call(np.int8(2))
    for wrong in (True, 2.0, "2"):
        with pytest.raises(TypeError):
            call(wrong)
    with pytest.raises(ValueError, match=r"\d"):
        call(-(10**5000))


@pytest.mark.parametrize(
    ("call", "choice"),
    [
        (lambda: BowlingGame(scoring="x"), "current_frame"),
        (lambda: BowlingGame().explain("x"), "pt"),
        (lambda: bowling.score_many([], invalid="x"), "none"),
        (lambda: HogGame(bonus="x"), "fuzzy_factors"),
        (lambda: dominoes.Rules(opening="x"), "highest_double"),
        (lambda: dominoes.Bot("x"), "expert"),
        (lambda: DominoGame().play((1, 1), "x"), "right"),
        (lambda: ludoteca.check({}, assignment="x"), "dominoes"),
    ],
)
def test_an_unknown_option_names_the_choices(call, choice):
    with pytest.raises(ValueError, match=f"'x'.*{choice}") as caught:
        call()
    assert not isinstance(caught.value, RuleError)


def test_errors_pickle_with_their_details():
    with pytest.raises(RuleError) as caught:
        BowlingGame([9, 9])
    again = pickle.loads(pickle.dumps(caught.value))
    assert (type(again), again.reason, again.details) == (
        RuleError,
        "too_many_pins",
        caught.value.details,
    )
    assert again.message("pt") == "frame 1: só há 1 pino em pé, então a bola não pode derrubar 9"


@pytest.mark.parametrize(("module", "name"), PUBLIC)
def test_every_public_name_has_help_whose_examples_run(module, name):
    thing = getattr(module, name)
    members = vars(thing).items() if inspect.isclass(thing) else []
    described = [
        member
        for key, member in members
        if key[0] != "_"
        and (
            inspect.isroutine(member)
            or inspect.isgetsetdescriptor(member)
            or isinstance(member, property)
        )
    ]
    assert all(inspect.getdoc(member) for member in [thing, *described])
    # Several modules have a `play` or a `Result`, and the module's own comes last.
    scope = {key: getattr(each, key) for each in [*MODULES, module] for key in each.__all__}
    for member in [thing, *described]:
        example = doctest.DocTestParser().get_doctest(inspect.getdoc(member), scope, name, None, 0)
        assert doctest.DocTestRunner().run(example).failed == 0


@pytest.mark.parametrize(("module", "name"), PUBLIC)
def test_help_shows_real_defaults(module, name):
    thing = getattr(module, name)
    members = (
        [getattr(thing, key) for key in vars(thing) if key[0] != "_"]
        if inspect.isclass(thing)
        else []
    )
    signatures = []
    for each in filter(callable, [thing, *members]):
        with suppress(ValueError):
            signatures.append(inspect.signature(each))
    defaults = [it.default for signature in signatures for it in signature.parameters.values()]
    assert not any(default is Ellipsis for default in defaults)


def test_no_rules_means_the_assignments():
    assert DominoGame(rules=None).rules == dominoes.Match(rules=None).game.rules == dominoes.Rules()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("code", "unused"),
    [
        ("ludoteca.boar_brawl(21, 46)", "bowling hog dominoes checker messages ui"),
        ("ludoteca.bowling.score('X' * 12)", "hog dominoes checker console page rich"),
        (
            "from ludoteca.console import main; main(['--lang', 'pt', 'hog', 'brawl', '21', '46'])",
            "bowling dominoes checker psutil",
        ),
        ("import ludoteca.dominoes.console.play", "bowling hog checker psutil"),
    ],
)
def test_only_what_is_used_is_loaded(spawn, code, unused):
    printed, _ = spawn("-c", f"import sys, ludoteca; {code}; print(*sys.modules)").communicate()
    parts = {part for name in printed.splitlines()[-1].split() for part in name.split(".")}
    assert "_core" in parts
    assert parts.isdisjoint(unused.split())


@pytest.mark.slow
def test_importing_loads_no_other_package(spawn):
    script = (
        "import sys; before = set(sys.modules); import ludoteca; print(*set(sys.modules) - before)"
    )
    loaded = {name.partition(".")[0] for name in spawn("-c", script).communicate()[0].split()}
    assert loaded & {"ludoteca", *packages_distributions()} == {"ludoteca"}


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="sends SIGINT")
@pytest.mark.parametrize(
    "work",
    [
        "dominoes.simulate(['expert'] * 2, 10**9)",
        "dominoes.simulate([dominoes.Bot('random').__call__] * 2, 10**9)",
        "hog.tournament(dict.fromkeys(map(str, range(400)), 10), goal=400)",
        "bowling.score_many(itertools.repeat('X' * 12))",
    ],
)
def test_ctrl_c_stops_long_work(spawn, work):
    process = spawn("-uc", f"import itertools; from ludoteca import *; print(); {work}")
    process.stdout.readline()
    time.sleep(0.3)
    process.send_signal(signal.SIGINT)
    assert "KeyboardInterrupt" in process.communicate(timeout=30)[1]


@pytest.mark.parametrize(
    ("make", "change", "look"),
    [
        (ludoteca.BowlingGame, lambda game: (game.roll(3), game.undo()), lambda game: game.frames),
        (lambda: ludoteca.HogGame(10**9), lambda game: game.roll(1), lambda game: game.history),
        (
            lambda: ludoteca.DominoGame.from_deal([[(1, 2)], [(2, 3)]]),
            lambda game: (game.play((1, 2)), time.sleep(0), game.undo()),
            lambda game: game.result,
        ),
    ],
    ids=["bowling", "hog", "dominoes"],
)
def test_one_thread_may_look_at_a_game_while_another_plays(make, change, look):
    game, interval = make(), sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    try:
        with ThreadPoolExecutor(1) as pool:
            playing = pool.submit(lambda: len([change(game) for _ in range(3000)]))
            while not playing.done():
                look(game)
    finally:
        sys.setswitchinterval(interval)
    assert playing.result() == 3000


def test_endless_bots_are_refused():
    with pytest.raises(ludoteca.RuleError, match="2 to 4 players"):
        dominoes.simulate(itertools.repeat("random"), 3)
