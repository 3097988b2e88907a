import multiprocessing
import pickle
import sys
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from functools import partial

import pytest

from ludoteca import DominoGame, OptionError, RuleError
from ludoteca.dominoes import Bot, Rules, simulate


def first_move(view):
    return view.legal_moves()[0]


def heaviest(view):
    return max((move.tile for move in view.legal_moves()), key=lambda tile: (sum(tile), tile[1]))


def fails_with_a_long_hand(view):
    return first_move(view) if len(view.hand) < 15 else view.hand[99]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("players", "shares"),
    [(2, (0.536, 0.183, 0.006)), (3, (0.384, 0.196, 0.007)), (4, (0.356, 0.244, 0.017))],
)
def test_random_play_has_the_known_statistics(players, shares):
    summary = simulate(["random"] * players, 1_000_000, seed=3)
    counts = summary.starter_wins, summary.blocked, summary.ties
    assert [count / summary.games for count in counts] == pytest.approx(shares, abs=0.003)
    assert sum(summary.wins) + summary.ties == summary.games
    assert sum(summary.shares) == pytest.approx(1)


def test_partners_share_their_wins():
    summary = simulate(["heaviest", "random"] * 2, 5000, seed=1, rules=Rules(teams=True))
    assert summary.wins[:2] == summary.wins[2:]
    assert summary.shares[0] == pytest.approx((summary.wins[0] + summary.ties / 2) / 5000)


def test_intervals_are_wilsons():
    summary = simulate(["random"] * 2, 1, seed=1)
    assert sorted(summary.intervals) == [
        pytest.approx(interval, abs=1e-4) for interval in [(0, 0.7935), (0.2065, 1)]
    ]


def test_a_function_plays_the_same_games_as_the_bot_that_it_imitates():
    built_in = simulate(["heaviest", "random"], 3001, seed=5)
    assert built_in == simulate([heaviest, Bot("random")], 3001, seed=5)


@pytest.fixture(scope="module")
def processes():
    with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as pool:
        yield pool


@pytest.mark.slow
@pytest.mark.parametrize(
    ("bot", "games"), [("random", 9001), (Bot("expert", effort=0.1), 21), (first_move, 1001)]
)
def test_the_result_depends_on_the_seed_alone(processes, bot, games):
    fresh = simulate([bot, "random"], games)
    with ThreadPoolExecutor(3) as threads:
        for how in ({"threads": 1}, {"threads": 3}, {"executor": processes}, {"executor": threads}):
            assert simulate([bot, "random"], games, seed=fresh.seed, **how) == fresh


@pytest.mark.parametrize(
    ("name", "target"), [("pernambucano", 6), ("all_fives", 150), ("cuban", 100)]
)
def test_whole_matches_come_out_alike_on_any_split(name, target):
    run = partial(simulate, games=301, seed=1, rules=Rules.named(name), target=target)
    whole = run(["heaviest", "random"] * 2, threads=1)
    assert whole.ties == 0
    assert whole.deals > 2 * whole.games
    with ThreadPoolExecutor(3) as pool:
        for how in ({"threads": 3}, {"executor": pool}):
            split = run(["heaviest", "random"] * 2, **how)
            assert (split, split.deals) == (whole, whole.deals)


@pytest.mark.slow
def test_a_dask_cluster_shares_the_work():
    pytest.importorskip("distributed")
    from distributed import Client, LocalCluster

    settings = {
        "n_workers": 2,
        "threads_per_worker": 1,
        # Over TCP, tasks and results are pickled even between threads, which start sooner.
        "processes": False,
        "protocol": "tcp://",
        "host": "127.0.0.1",
        "dashboard_address": "127.0.0.1:0",
    }
    with LocalCluster(**settings) as cluster, Client(cluster) as client:
        for bots in (["doubles_first", "random"], [lambda view: view.legal_moves()[-1], "random"]):
            shared = simulate(bots, 5001, seed=2, executor=client.get_executor())
            assert shared == simulate(bots, 5001, seed=2)


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no fork")
def test_it_works_after_fork_and_fresh_seeds_differ_there(spawn):
    script = """if True:
        import os
        from ludoteca.dominoes import simulate
        before = simulate(["random"] * 2, 9000, seed=1)
        child = os.fork()
        is_same = simulate(["random"] * 2, 9000, seed=1) == before
        os.write(1, f"{is_same} {simulate(['random'] * 2, 1).seed}\\n".encode())
        child and os.wait()
    """
    same, seed, also_same, other_seed = spawn("-c", script).communicate(timeout=60)[0].split()
    assert same == also_same == "True"
    assert seed != other_seed


@pytest.mark.slow
@pytest.mark.parametrize("in_pool", [False, True])
def test_a_bots_error_comes_with_the_game_ready_to_replay(processes, in_pool):
    executor = processes if in_pool else None
    with pytest.raises(IndexError) as caught:
        simulate([fails_with_a_long_hand, "random"], 2000, seed=1, executor=executor)
    game = caught.value.game
    assert len(game.view().hand) >= 15
    assert (
        eval(caught.value.__notes__[0].splitlines()[-1], {"DominoGame": DominoGame}) == game.view()
    )


def test_an_illegal_move_by_a_bot_is_refused_with_the_game():
    with pytest.raises(RuleError) as caught:
        simulate([lambda view: view.hand[0], "random"], 100, seed=1)
    game = caught.value.game
    assert game.view().hand[0] not in [move.tile for move in game.legal_moves()]


def test_the_progress_bar_is_silent_in_a_pipe_unless_asked_for(capsys):
    simulate(["random"] * 2, 5000)
    assert capsys.readouterr().err == ""
    simulate(["random"] * 2, 5000, progress=True)
    assert "5000/5000" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("bots", "options", "error", "cause"),
    [
        ("random", {}, TypeError, "a bot for each seat"),
        (["random"] * 2, {"executor": 4}, TypeError, "executor, not int"),
        (["random"] * 2, {"detail": True, "target": 50}, OptionError, "detail"),
    ],
)
def test_a_wrong_argument_is_refused_with_the_cause(bots, options, error, cause):
    with pytest.raises(error, match=cause):
        simulate(bots, 10, **options)


@pytest.mark.parametrize("name", ["assignment", "pernambucano", "all_fives", "cuban"])
def test_a_summary_gives_each_game_as_it_was_played(name):
    played = []

    def watcher(view):
        played.append(view)
        return first_move(view)

    bots, rules = [watcher, "random"] * 2, Rules.named(name)
    summary = simulate(bots, 20, seed=1, rules=rules, detail=True)
    views = []
    for row in reversed(range(20)):
        game = summary.game(row)
        assert game.result.points == summary.details["points"][row]
        for _ in range(summary.details["moves"][row]):
            game.undo()
            if game.current_player % 2 == 0:
                views.insert(0, game.view())
    assert views == played


def test_a_summarys_games_come_through_an_executor_and_a_pickle():
    alone = simulate([first_move, "random"], 50, seed=1, detail=True)
    with ThreadPoolExecutor(2) as pool:
        shared = simulate([first_move, "random"], 50, seed=1, detail=True, executor=pool)
    shared = pickle.loads(pickle.dumps(shared))
    assert [shared.game(row) for row in range(50)] == [alone.game(row) for row in range(50)]
    assert alone.game(-1) == alone.game(49)


def test_a_summary_says_why_it_has_no_game():
    with pytest.raises(OptionError, match="detail=True"):
        simulate(["random"] * 2, 5).game(0)
    summary = simulate(["random"] * 2, 5, detail=True)
    with pytest.raises(OptionError, match="from 0 to 4"):
        summary.game(5)
    for row in (True, 1.0):
        with pytest.raises(TypeError):
            summary.game(row)


def test_the_starters_share_has_an_interval():
    summary = simulate(["random"] * 2, 10_000, seed=1)
    low, high = summary.starter_interval
    share = summary.starter_wins / 10_000
    assert (low, high) == pytest.approx((share - 0.0098, share + 0.0098), abs=0.0002)
