from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from itertools import permutations

import pytest

from ludoteca import OptionError
from ludoteca.dominoes import Bot, DominoGame, Rules, simulate, tournament

BOTS = {"lucky": "random", "heavy": "heaviest", "doubles": "doubles_first"}


def lightest(view):
    return min(view.legal_moves(), key=lambda move: sum(move.tile))


@pytest.mark.parametrize("teams", [False, True])
def test_every_pair_plays_the_same_deals_from_both_sides(teams):
    options = {"seed": 1, "rules": Rules(teams=teams)}
    standings = tournament(BOTS, 500, **options)
    backwards = tournament(dict(reversed(BOTS.items())), 500, **options)
    for a, b in permutations(BOTS, 2):
        first = simulate([BOTS[a], BOTS[b]] * (1 + teams), 500, **options).shares[0]
        second = simulate([BOTS[b], BOTS[a]] * (1 + teams), 500, **options).shares[1]
        assert standings.win_rate(a, b) == pytest.approx((first + second) / 2)
        assert standings.win_rate(a, b) == pytest.approx(1 - backwards.win_rate(b, a))
        low, high = standings.interval(a, b)
        assert low < standings.win_rate(a, b) < high < low + 0.09


def test_a_bot_ties_with_itself():
    standings = tournament({"a": "heaviest", "b": "heaviest"}, 333, seed=1)
    assert standings.win_rate("a", "b") == pytest.approx(0.5)
    assert [row.ties for row in standings.rows] == [1, 1]


@pytest.mark.slow
def test_a_tournament_depends_on_its_seed_alone():
    bots = BOTS | {"light": lightest}
    standings = tournament(bots, 60, threads=1)
    assert tournament(bots, 60, seed=standings.seed, threads=1024) == standings
    with ProcessPoolExecutor(2) as pool:
        assert tournament(bots, 60, seed=standings.seed, executor=pool) == standings


def test_a_wrong_name_is_refused_before_any_game():
    asked = []
    with pytest.raises(OptionError, match="heavyest"):
        tournament({"mine": asked.append, "lucky": "random", "heavy": "heavyest"}, 10)
    assert asked == []


@pytest.mark.slow
@pytest.mark.parametrize(("bot", "games"), [("random", 50_001), (lightest, 301)])
def test_details_come_out_alike_on_any_split(bot, games):
    def details(**split):
        return simulate([bot, "random"], games, seed=1, detail=True, **split).details

    expected = details(threads=1)
    assert {len(column) for column in expected.values()} == {games}
    assert details(threads=3) == expected
    for kind in (ProcessPoolExecutor, ThreadPoolExecutor):
        with kind(2) as executor:
            assert details(executor=executor) == expected


@pytest.mark.parametrize("rules", [Rules(), Rules(teams=True), Rules.named("pernambucano")])
def test_a_row_of_details_describes_the_game_that_its_seed_deals(rules):
    bot = Bot("heaviest")
    details = simulate([bot] * 4, 300, seed=1, rules=rules, detail=True).details
    assert None in details["winner"]
    for seed, *row in zip(*details.values(), strict=True):
        game, moves = DominoGame(4, seed=seed, rules=rules), 0
        while not game.is_over:
            game.play(bot(game.view()))
            moves += 1
        result = game.result
        winner = None if result.tie else result.winners[0]
        assert row == [game.starter, winner, result.blocked, result.points, moves]


def test_details_have_a_limit():
    with pytest.raises(OptionError, match=r"2,?000,?000"):
        simulate(["random"] * 2, 2_000_001, detail=True)


def test_a_process_pool_says_what_to_do_about_a_lambda():
    with ProcessPoolExecutor(1) as pool, pytest.raises(OptionError, match="<lambda>"):
        simulate([lambda view: lightest(view), "random"], 10, executor=pool)


@pytest.mark.slow
def test_a_spawned_pool_says_what_to_do_about_a_function_of_main_and_lives_on(spawn):
    program = """
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from ludoteca import OptionError, dominoes

def mine(view):
    return view.legal_moves()[0]

with ProcessPoolExecutor(1, get_context("spawn")) as pool:
    try:
        dominoes.simulate([mine, "random"], 10, executor=pool)
    except OptionError as error:
        print(error)
    print(dominoes.simulate(["random"] * 2, 10, executor=pool).games)
"""
    printed, errors = spawn("-c", program).communicate(timeout=60)
    assert "cannot import the bot mine. Define it" in printed
    assert (printed.split()[-1], errors) == ("10", "")


def test_a_tournament_needs_a_dict_of_at_least_two_bots():
    with pytest.raises(TypeError, match="expected a dict"):
        tournament(["random", "heaviest"], 10)
    with pytest.raises(OptionError, match="from 2 to 200"):
        tournament({"alone": "random"}, 10)
