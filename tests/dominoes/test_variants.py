"""The named games: batida, fives and double-nine."""

from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ludoteca import DominoGame, LudotecaError
from ludoteca.dominoes import Bot, Match, Rules, simulate
from tests.games import domino_games, play_on, seatings, seeds

PERNAMBUCANO, ALL_FIVES, CUBAN = map(Rules.named, ["pernambucano", "all_fives", "cuban"])


def played_alone(tiles, ends, rules):
    """Seat 0 lays all these tiles, while seat 1 holds one that never fits."""
    game = DominoGame.from_deal([tiles, [(1, 1)]], rules=rules)
    return game, [game.play(*move)[0].points for move in zip(tiles, ends.split(), strict=True)]


@pytest.mark.parametrize(
    ("rules", "players", "hand", "asleep", "target"),
    [
        (Rules.named("assignment"), 2, 7, 14, 100),
        (PERNAMBUCANO, 4, 6, 4, 6),
        (ALL_FIVES, 2, 7, 14, 150),
        (ALL_FIVES, 3, 5, 13, 150),
        (CUBAN, 4, 10, 15, 100),
    ],
)
def test_each_game_has_its_deal_and_target(rules, players, hand, asleep, target):
    match = Match(players, rules=rules)
    assert [*map(len, match.game.hands)] == [hand] * players
    assert (len(match.game.boneyard), match.target) == (asleep, target)


@pytest.mark.parametrize("finishes", [(1, 2, 3, 4), (2, 3, 5, 6)])
@pytest.mark.parametrize(
    ("tiles", "ends", "finish", "rank"),
    [
        ([(3, 5), (2, 5)], "left right", "simples", 0),
        ([(3, 5), (3, 4), (4, 5), (2, 5)], "left left left left", "simples", 0),
        ([(3, 5), (5, 5)], "left right", "carroca", 1),
        ([(3, 4), (4, 5), (3, 5)], "left right left", "la_e_lo", 2),
        ([(3, 5), (3, 4), (4, 5), (5, 5)], "left left left left", "cruzada", 3),
    ],
)
def test_batida_scores_by_how_a_side_goes_out(tiles, ends, finish, rank, finishes):
    game, _ = played_alone(tiles, ends, Rules(scoring="batida", finishes=finishes))
    assert (game.result.finish, game.scores) == (finish, [finishes[rank], 0])


@pytest.mark.parametrize(
    ("block", "second", "scores"),
    [("player", (4, 4), [1, 0, 1, 0]), ("side", (4, 4), [0, 1, 0, 1]), ("player", (0, 3), [0] * 4)],
)
def test_a_block_goes_to_the_lightest_hand_or_side(block, second, scores):
    hands = [[(6, 6), (1, 2)], [second], [(5, 5), (1, 4), (0, 5)], [(4, 5)]]
    game = DominoGame.from_deal(hands, rules=Rules.named("pernambucano", block=block))
    game.play((6, 6))
    assert (game.result.blocked, game.result.finish, game.scores) == (True, None, scores)


@pytest.mark.slow
def test_a_tie_raises_the_stake_and_the_highest_double_leads_again():
    stakes = Counter()
    for seed in range(40):
        match, stake, scores = Match(4, 200, seed=seed, rules=PERNAMBUCANO), 1, [0] * 4
        while not match.is_over:
            game = match.next_game() if match.game.is_over else match.game
            assert match.stake == stake
            doubles = [tile for hand in game.hands for tile in hand if tile[0] == tile[1]]
            if stake > 1:
                assert game.legal_moves() == [(max(doubles), "left")]
            elif match.game_number > 1:
                assert len(game.legal_moves()) == 6
            result = play_on(game).result
            for seat in result.winners:
                scores[seat] += stake * result.points
            assert match.scores == scores
            stakes[stake] += 1
            stake = stake + 1 if result.tie else 1
    assert stakes[2] > stakes[3] > 0


@pytest.mark.parametrize(
    ("spinner", "tiles", "ends", "points"),
    [
        (True, "55 52 53 50 56", "left left right up down", [10, 0, 5, 5, 0]),
        (False, "55 50 00 56 04", "left left left right left", [10, 10, 10, 0, 10]),
        (True, "42 44 43 45 40", "left right right up down", [0, 10, 5, 10, 10]),
        (True, "26 22 24 25 55", "left left left up up", [0, 10, 10, 15, 20]),
    ],
)
def test_fives_scores_ends_that_add_up_to_a_multiple_of_five(spinner, tiles, ends, points):
    tiles = [(int(a), int(b)) for a, b in tiles.split()]
    assert played_alone(tiles, ends, Rules(scoring="fives", spinner=spinner))[1] == points


@pytest.mark.parametrize(("left_over", "points"), [([(6, 6)], 10), ([(6, 6), (0, 1)], 15)])
def test_going_out_in_fives_scores_the_opponents_pips_to_the_nearest_five(left_over, points):
    game = DominoGame.from_deal([[(2, 3)], left_over], rules=ALL_FIVES)
    game.play((2, 3))
    assert (game.result.points, game.scores) == (points, [5 + points, 0])


def count(table, arms):
    if len(table) == 1:
        return sum(table[0])
    tips = [table[0][::-1], table[-1], *(arm[-1] for arm in arms.values() if arm)]
    return sum(outer * (2 if inner == outer else 1) for inner, outer in tips)


def open_ends(table, arms, spinner):
    ends = {"left": table[0][0], "right": table[-1][1]}
    if spinner in table[1:-1]:
        for end in ["up", "down"] if arms["up"] else ["up"]:
            ends[end] = [spinner, *arms[end]][-1][1]
    return ends


@pytest.mark.slow
@given(domino_games(scoring="fives"), st.randoms(use_true_random=False))
def test_fives_agrees_with_a_plain_count_of_the_table(game, rng):
    while game.table:
        game.undo()
    sides = [seat % 2 if game.rules.teams else seat for seat in range(game.players)]
    scored, spinner = Counter(), None
    while not game.is_over:
        tile, end = rng.choice(game.legal_moves())
        # A lone double may be played on its right too, though only the left is listed.
        is_lone_double = len(game.table) == 1 and len(set(game.table[0])) == 1
        event = game.play(tile, rng.choice(["left", "right"]) if is_lone_double else end)[0]
        if game.rules.spinner and spinner is None and tile[0] == tile[1]:
            spinner = tile
        total, ends = count(game.table, game.arms), open_ends(game.table, game.arms, spinner)
        assert event.points == (0 if total % 5 else total)
        assert (game.spinner, game.open_ends) == (spinner, ends)
        scored[sides[event.player]] += event.points
        if not game.is_over:
            if game.table == [tile] and tile[0] == tile[1]:
                del ends["right"]
            hand = game.hands[game.current_player]
            assert {*game.legal_moves()} == {(t, e) for t in hand for e in ends if ends[e] in t}
    result = game.result
    if not result.tie:
        others = sum(pips for seat, pips in enumerate(result.pips) if seat not in result.winners)
        scored[sides[result.winners[0]]] += 5 * round(others / 5)
    assert game.scores == [scored[side] for side in sides]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rules", "players", "blocked"),
    [(PERNAMBUCANO, 4, 0.265), (ALL_FIVES, 2, 0.056), (CUBAN, 4, 0.588)],
)
def test_random_play_blocks_as_often_as_is_known(rules, players, blocked):
    summary = simulate(["random"] * players, 200_000, seed=1, rules=rules)
    assert summary.blocked / summary.games == pytest.approx(blocked, abs=0.005)
    if rules.teams:
        ties = 0.011 if rules == CUBAN else 0.014
        assert summary.ties / summary.games == pytest.approx(ties, abs=0.002)


def random_games(players, rules, games):
    bot = Bot("random", seed=1)
    for seed in range(games):
        game = DominoGame(players, seed=seed, rules=rules)
        while not game.is_over:
            game.play(bot(game.view()))
        yield game


@pytest.mark.slow
def test_random_play_has_the_known_finishes_and_points():
    finishes = Counter(game.result.finish for game in random_games(4, PERNAMBUCANO, 5000))
    known = {"simples": 0.529, "carroca": 0.156, "la_e_lo": 0.041, "cruzada": 0.009}
    for finish, share in known.items():
        assert finishes[finish] / 5000 == pytest.approx(share, abs=3 * (share / 5000) ** 0.5)
    points = sum(sum(game.scores) for game in random_games(2, ALL_FIVES, 5000))
    assert points / 5000 == pytest.approx(42.5, abs=1)


@pytest.mark.slow
@given(seatings(), seeds)
def test_a_match_ends_when_one_side_leads_at_the_target_and_saves_all_the_way(seating, seed):
    players, rules = seating
    match = Match(players, 30, seed=seed, rules=rules)
    while True:
        play_on(match.game)
        loaded = Match.from_json(match.to_json())
        assert (loaded.scores, loaded.stake, loaded.game) == (match.scores, match.stake, match.game)
        leaders = [seat for seat, score in enumerate(match.scores) if score == max(match.scores)]
        assert match.is_over == (max(match.scores) >= 30 and len(leaders) == 1 + rules.teams)
        if match.is_over:
            break
        match.next_game()
    assert match.winners == leaders


def test_sides_that_are_level_at_the_target_play_on():
    matches = [Match(2, 5, seed=seed, rules=ALL_FIVES) for seed in range(200)]
    level = [
        match for match in matches if play_on(match.game).scores[0] == match.game.scores[1] >= 5
    ]
    assert level
    for match in level:
        assert (match.is_over, match.winners) == (False, [])
        assert not match.next_game().is_over


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: Rules(spinner=True), "spinner.*fives"),
        (lambda: Rules(finishes=(1, 2, 3, 6)), "finishes.*batida"),
        (lambda: Rules(scoring="batida", finishes=(0, 2, 3, 4)), "1 to 100"),
        (lambda: Rules(scoring="batida", finishes=(1, 2, 3, 101)), "1 to 100"),
        (lambda: Rules(scoring="batida", finishes=(1, 2, 3)), "four numbers"),
        (lambda: Rules(hand_size=0), "1 to 14"),
        (lambda: Rules.named("cuban", tiles="double_six"), "28"),
        (lambda: Rules.named("mexican_train"), "pernambucano"),
        (lambda: DominoGame(3, rules=Rules(hand_size=10)), "28"),
        (lambda: DominoGame(2, rules=CUBAN), "4|four"),
        (lambda: Match(4, 501, rules=PERNAMBUCANO), "500"),
        (lambda: Bot(effort=101), "100"),
    ],
)
def test_an_impossible_mix_is_refused_with_the_cause(call, cause):
    with pytest.raises(LudotecaError, match=cause):
        call()
