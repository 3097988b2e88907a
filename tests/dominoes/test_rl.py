import copy
import pickle
from itertools import combinations_with_replacement

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from ludoteca import OptionError, RuleError
from ludoteca.dominoes import Bot, DominoGame, Rules, rl, simulate

ENDS = ["left", "right", "up", "down"]
each_game = pytest.mark.parametrize(
    ("players", "rules"),
    [
        (2, Rules()),
        (3, Rules()),
        (4, Rules.named("pernambucano")),
        (2, Rules.named("all_fives")),
        (4, Rules.named("cuban")),
    ],
    ids=["two", "three", "pernambucano", "all_fives", "cuban"],
)


def lists(seen):
    return {key: array.tolist() for key, array in seen.items()}


def any_legal(mask, chance):
    return (mask * (1 + chance.random(mask.shape))).argmax(axis=-1)


def reward(game, seat):
    if not game.is_over:
        return 0
    if game.rules.scoring == "fives":
        return np.sign(game.scores[seat] - game.scores[1 - seat])
    return -1 if seat not in game.result.winners else 0 if game.result.tie else 1


def positions(players, rules, games=8):
    bot = Bot("heaviest")
    for seed in range(games):
        game = DominoGame(players, seed=seed, rules=rules)
        while not game.is_over:
            yield game
            game.play(bot(game.view()))


def as_documented(game, player):
    numbers = range(10 if game.rules.tiles == "double_nine" else 7)
    tiles = list(combinations_with_replacement(numbers, 2))
    ends = ENDS[: 4 if game.rules.spinner else 2]
    played, lacked = ([set() for _ in range(game.players)] for _ in range(2))
    earlier = DominoGame(game.players, seed=game.seed, rules=game.rules)
    for event in game.history:
        if event.kind == "play":
            earlier.play(event.tile, event.end)
            played[event.player].add(tuple(sorted(event.tile)))
        else:
            kept = lacked[event.player] if event.kind == "pass" else set()
            lacked[event.player] = kept | set(earlier.open_ends.values())
    row = [tile in game.hands[player] for tile in tiles]
    row += [game.open_ends.get(end) == number for end in ends for number in numbers]
    row += [len(game.boneyard)]
    for seat in np.roll(range(game.players), -player):
        row += [tile in played[seat] for tile in tiles]
        row += [number in lacked[seat] for number in numbers]
        row += [len(game.hands[seat]), game.scores[seat] // 5]
    legal = game.view(player).legal_moves()
    mask = [(tile, end) in legal for tile in tiles for end in ends]
    return {"observation": row, "action_mask": mask}


@each_game
@pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo")
def test_pettingzoo_accepts_the_environment(players, rules):
    api_test(rl.env(players, rules=rules), num_cycles=50)
    seed_test(lambda: rl.env(players, rules=rules), num_cycles=50)


@each_game
def test_observations_and_actions_have_the_documented_layout(players, rules):
    for game in positions(players, rules):
        for seat in range(players):
            assert lists(rl.observe(game.view(seat))) == as_documented(game, seat)
        actions = np.flatnonzero(rl.observe(game.view())["action_mask"])
        moves = sorted(game.legal_moves(), key=lambda move: (move.tile, ENDS.index(move.end)))
        assert [rl.move(game.view(), action) for action in actions] == moves


@each_game
def test_observations_ignore_hidden_tiles(players, rules):
    different = 0
    for game in positions(players, rules, games=2):
        view = game.view()
        other = view.sample(1)
        different += other.hands != game.hands
        assert lists(rl.observe(other.view())) == lists(rl.observe(view))
    assert different > 10


@each_game
def test_each_seat_is_rewarded_for_its_result(players, rules):
    table, chance = rl.env(players, rules=rules), np.random.default_rng(1)
    for seed in range(20):
        table.reset(seed=seed)
        totals = dict.fromkeys(table.agents, 0)
        for agent in table.agent_iter():
            seen, earned, ended, _, _ = table.last()
            totals[agent] += earned
            table.step(None if ended else any_legal(seen["action_mask"], chance))
        game = table.unwrapped.game
        assert game.seed == seed
        assert [*totals.values()] == [reward(game, seat) for seat in range(players)]


@each_game
def test_the_vector_environment_shows_what_single_games_do(players, rules):
    bot, chance = Bot("heaviest"), np.random.default_rng(1)

    def let_others_play(game):
        while game.current_player not in (0, None):
            game.play(bot(game.view()))
        return game

    # It deals as a simulation does, from the first number of Gymnasium's generator.
    root = int(np.random.default_rng(5).integers(2**64, dtype=np.uint64))
    seeds = simulate([bot] * players, 500, seed=root, rules=rules, detail=True).details["seed"]
    deals = (let_others_play(DominoGame(players, seed=seed, rules=rules)) for seed in seeds)
    deals = (game for game in deals if not game.is_over)
    vector = rl.VectorEnv(8, opponents=[bot] * (players - 1), rules=rules)
    seen, _ = vector.reset(seed=5)
    games, endings = [next(deals) for _ in range(8)], 0
    for _ in range(100):
        assert seen in vector.observation_space
        for index, game in enumerate(games):
            assert {key: array[index].tolist() for key, array in seen.items()} == lists(
                rl.observe(game.view(0))
            )
        actions = any_legal(seen["action_mask"], chance)
        seen, rewards, ended, cut_short, _ = vector.step(actions)
        for index, game in enumerate(games):
            if game.is_over:
                games[index] = next(deals)
            else:
                game.play(rl.move(game.view(), actions[index]))
                let_others_play(game)
        assert rewards.tolist() == [reward(game, 0) for game in games]
        assert ended.tolist() == [game.is_over for game in games]
        assert not cut_short.any()
        endings += ended.sum()
    assert endings > 30


def course(vector, seed, before_each_step=lambda mask: None):
    seen, shown = vector.reset(seed=seed)[0], []
    for _ in range(30):
        before_each_step(seen["action_mask"])
        seen, rewards, *_ = vector.step(seen["action_mask"].argmax(axis=1))
        shown.append((lists(seen), rewards.tolist()))
    return shown


def test_a_seed_repeats_the_games():
    vector = rl.VectorEnv(8)
    assert course(vector, 1) == course(vector, 1) == course(rl.VectorEnv(8), 1) != course(vector, 2)


@pytest.mark.parametrize("wrong", [np.argmin, lambda mask: -1, len], ids=["masked", "low", "high"])
def test_an_illegal_action_changes_no_game(wrong):
    vector = rl.VectorEnv(8)

    def spoil_the_last_game(masks):
        actions, last = masks.argmax(axis=1), np.flatnonzero(masks.any(axis=1))[-1]
        actions[last] = wrong(masks[last])
        with pytest.raises(RuleError) as refusal:
            vector.step(actions)
        assert refusal.value.details["game"] == last

    assert course(vector, 1, spoil_the_last_game) == course(rl.VectorEnv(8), 1)

    table = rl.env()
    table.reset(seed=1)
    before = table.unwrapped.game.copy(), table.agent_selection
    with pytest.raises(RuleError):
        table.step(wrong(table.last()[0]["action_mask"]))
    assert (table.unwrapped.game, table.agent_selection) == before


@pytest.mark.parametrize(
    ("actions", "error"), [([0], ValueError), ([[0, 0]], ValueError), ([0.0, 0.0], TypeError)]
)
def test_actions_must_be_one_integer_for_each_game(actions, error):
    vector = rl.VectorEnv(2)
    vector.reset(seed=1)
    with pytest.raises(error, match=r"each of the 2 games|one row|float64"):
        vector.step(actions)


def steps(games, seen, count):
    history = []
    for _ in range(count):
        seen, rewards, *_ = games.step(seen["action_mask"].argmax(axis=1))
        history.append((lists(seen), rewards.tolist()))
    return seen, history


@each_game
def test_a_copy_or_a_pickle_of_many_games_goes_on_as_they_do(players, rules):
    games = copy.copy(rl.VectorEnv(6, opponents=["easy"] * (players - 1), rules=rules))
    seen, _ = steps(games, games.reset(seed=1)[0], 7)
    twins = [copy.copy(games), copy.deepcopy(games), pickle.loads(pickle.dumps(games))]
    futures = [(steps(it, seen, 20)[1], lists(it.reset()[0])) for it in [*twins, games]]
    assert futures == [futures[0]] * 4


def test_a_reset_mask_deals_only_its_games_again():
    games = rl.VectorEnv(4)
    before, _ = steps(games, games.reset(seed=1)[0], 2)
    after, _ = games.reset(options={"reset_mask": np.array([True, False, False, True])})
    same = (after["observation"] == before["observation"]).all(axis=1)
    assert same.tolist() == [False, True, True, False]


@pytest.mark.parametrize(
    ("call", "error"),
    [
        (lambda games: games.step(0), TypeError),
        (lambda games: games.reset(options={"reset_mask": [1, 0]}), TypeError),
        (lambda games: games.reset(seed=2, options={"reset_mask": [True]}), OptionError),
        (lambda games: rl.observe(None), TypeError),
        (lambda games: rl.move(None, 0), TypeError),
    ],
)
def test_a_refused_call_raises_the_usual_error_and_changes_nothing(call, error):
    games, untouched = rl.VectorEnv(2), rl.VectorEnv(2)
    games.reset(seed=1)
    untouched.reset(seed=1)
    with pytest.raises(error):
        call(games)
    assert lists(games.reset()[0]) == lists(untouched.reset()[0])


def test_a_render_mode_that_we_lack_is_refused():
    with pytest.raises(OptionError, match="render_mode 'human'; choose from ansi"):
        rl.env(render_mode="human")
