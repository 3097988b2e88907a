import copy
import pickle

import pytest
from hypothesis import given

import ludoteca
from ludoteca import DominoGame, RuleError
from ludoteca.dominoes import Bot, Match, Rules, review, simulate, solve
from tests.games import domino_games, play_on


def final_lead(game, move):
    seat, after = game.current_player, game.copy()
    after.play(move)
    lead = after.scores[seat] - after.scores[1 - seat]
    if after.is_over:
        return lead
    return lead + solve(after).value * (1 if after.current_player == seat else -1)


def positions_with_no_boneyard(rules, seeds):
    for seed in seeds:
        game, bot = DominoGame(2, seed=seed, rules=rules), Bot("random", seed=seed)
        while not game.is_over:
            if not game.boneyard and len(game.legal_moves()) > 1:
                yield game
            game.play(bot(game.view()))


@pytest.mark.parametrize(("name", "games"), [("assignment", 60), ("all_fives", 300)])
def test_with_every_tile_known_the_advice_is_the_solvers(name, games):
    seen = 0
    for game in positions_with_no_boneyard(Rules.named(name), range(games)):
        advice = Bot(effort=0.01).advise(game.view())
        leads = {move: final_lead(game, move) for move in game.legal_moves()}
        assert {it.move: it.points for it in advice} == leads
        assert advice[0].points == max(leads.values())
        assert all(it.exact for it in advice)
        assert all(it.chance == (it.points > 0) for it in advice if it.points)
        seen += 1
    assert seen > 5


@pytest.mark.slow
@pytest.mark.parametrize("rules", [Rules(teams=True), Rules(draw=False, hand_size=13), Rules()])
def test_the_advice_is_exact_just_when_the_tiles_can_lie_in_one_way(rules):
    certain = 0
    for seed in range(120):
        game = play_on(DominoGame(4 if rules.teams else 2, seed=seed, rules=rules))
        for _ in range(3):
            game.undo()
            view = game.view()
            samples = [view.sample(number) for number in range(60)]
            deals = {repr((it.hands, rules.draw and it.boneyard)) for it in samples}
            exact = Bot(seed=1, effort=0.01).advise(view)[0].exact
            assert exact == (len(deals) == 1)
            certain += exact
    assert certain > 0


def test_three_sides_get_only_estimates_even_with_every_tile_known():
    game = play_on(DominoGame(4, seed=1))
    game.undo()
    assert not Bot().advise(game.view())[0].exact


@pytest.mark.slow
@given(domino_games())
def test_the_move_the_advice_and_the_chances_agree(game):
    while game.is_over:
        game.undo()
    view, bot = game.view(), Bot(seed=1, effort=0.05)
    advice = copy.copy(bot).advise(view)
    assert advice[0].move == copy.copy(bot)(view)
    by_chance = sorted(advice, key=lambda it: (-it.chance, -it.points))
    assert list(bot.evaluate(view).items()) == [(it.move, it.chance) for it in by_chance]


@pytest.mark.slow
def test_a_review_blames_no_play_that_followed_perfect_advice():
    game = DominoGame(2, seed=3, rules=Rules(hand_size=14))
    play_on(game, 4)
    while not game.is_over:
        game.play(Bot()(game.view()))
    choices = [choice for seat in (0, 1) for choice in review(game, seat) if choice.number > 4]
    assert choices
    assert all((choice.best, choice.loss) == (choice.played, 0) for choice in choices)


@pytest.mark.slow
def test_the_first_chance_of_a_game_comes_true_against_the_expert():
    bots = [Bot(effort=0.05)] * 2
    summary = simulate(bots, 1000, seed=1, detail=True)
    views = [DominoGame(2, seed=seed).view() for seed in summary.details["seed"]]
    bot = Bot(seed=1, effort=0.2)
    chances = [bot.advise(view)[0].chance for view in views[:200]]
    happened = (summary.starter_wins + summary.ties / 2) / summary.games
    assert sum(chances) / len(chances) == pytest.approx(happened, abs=0.06)


@pytest.mark.parametrize(
    ("players", "rules", "is_corrected"),
    [
        (2, Rules(), True),
        (3, Rules(), False),
        (4, Rules(), False),
        (4, Rules(teams=True), False),
        (2, Rules(tiles="double_nine"), False),
    ],
)
def test_only_the_default_game_for_two_has_its_chances_corrected(players, rules, is_corrected):
    games = [play_on(DominoGame(players, seed=seed, rules=rules), 2) for seed in range(30)]
    views = [game.view() for game in games if len(game.legal_moves()) == 1]
    assert views
    # A single move gets 40 play-outs at this effort, and a tie is worth some twelfths of a win.
    twelfths = [Bot(seed=1, effort=0.01).advise(view)[0].chance * 40 * 12 for view in views]
    is_plain_share = twelfths == pytest.approx([round(count) for count in twelfths])
    assert is_plain_share != is_corrected


def second_game(rules, target):
    match = Match(4, target, seed=1, rules=rules)
    play_on(match.game)
    match.next_game()
    return match


def test_a_view_knows_what_each_side_needs_to_win_the_match():
    match = second_game(Rules(teams=True), 300)
    game = play_on(match.game, 2)
    needs = [300 - score for score in match.scores]
    assert needs != [300] * 4
    undone = game.copy()
    undone.undo()
    views = [
        game.view(),
        undone.view(),
        game.view().sample().view(),
        pickle.loads(pickle.dumps(game)).view(),
        pickle.loads(pickle.dumps(game.view())),
        Match.from_json(match.to_json()).game.view(),
    ]
    assert [view.needs for view in views] == [needs] * len(views)
    alone = DominoGame.from_json(game.to_json())
    assert (alone == game, alone.view().needs) == (True, None)


def test_a_bot_in_a_simulated_match_sees_the_score():
    seen = set()

    def bot(view):
        seen.add(tuple(view.needs))
        return view.legal_moves()[0]

    simulate([bot, "random"], 1, seed=1, target=100)
    assert (100, 100) in seen
    assert len(seen) > 1


def test_the_expert_plays_to_the_score():
    # With one point to go, only the win counts, so the likeliest move comes first.
    for_points = 0
    for seed in range(30):
        bot = Bot(seed=seed, effort=0.05)
        last_game = Match(2, 1, seed=seed, rules=Rules(scoring="batida")).game
        best, second, *_ = copy.copy(bot).advise(last_game.view())
        assert best.chance >= second.chance - 1e-9
        best, second, *_ = bot.advise(DominoGame(2, seed=seed, rules=last_game.rules).view())
        for_points += best.chance < second.chance
    assert for_points > 0


def match_result(game, seat, needs):
    """By plain minimax: 1 if the seat wins the match in this game, -1 if it loses it, else 0."""
    if game.is_over:
        ours, theirs = (game.scores[side] - needs[side] for side in (seat, 1 - seat))
        return 0 if max(ours, theirs) < 0 else (ours > theirs) - (ours < theirs)
    results, choose = [], max if game.current_player == seat else min
    for move in game.legal_moves():
        game.play(move)
        results.append(match_result(game, seat, needs))
        game.undo()
    return choose(results)


def test_under_fives_certain_advice_puts_the_match_before_the_lead():
    gave_up_points = 0
    for seed in range(150):
        rules = Rules.named("all_fives", hand_size=14)
        game = play_on(Match(2, 60, seed=seed, rules=rules).game, 22)
        if len(game.legal_moves()) < 2:
            continue
        seat, advice, results = game.current_player, Bot().advise(game.view()), []
        for evaluation in advice:
            game.play(evaluation.move)
            results.append(match_result(game, seat, [60, 60]))
            game.undo()
        assert results == sorted(results, reverse=True)
        gave_up_points += advice[0].points < max(it.points for it in advice)
    assert gave_up_points > 0


def test_the_points_count_the_stake():
    rules = Rules.named("pernambucano")
    matches = (Match(4, seed=seed, rules=rules) for seed in range(2000))
    match = next(it for it in matches if play_on(it.game).result.tie)
    game = play_on(match.next_game())
    game.undo()
    alone = DominoGame.from_json(game.to_json())
    doubled, plain = (Bot(seed=1).advise(it.view())[0].points for it in (game, alone))
    assert doubled == 2 * plain != 0


def test_a_match_gives_its_games_in_order():
    match = Match(2, seed=1)
    first = play_on(match.game).copy()
    match.next_game()
    assert match.games == [first, match.game]


def test_tables_show_moves_as_tiles():
    game = DominoGame.from_deal([[(1, 1), (0, 1)], [(0, 0)]])
    assert "[1|1] left" in repr(Bot().advise(game.view()))
    game.play((0, 1))
    ludoteca.set_language("pt")
    try:
        assert "[0|1] esquerda" in review(game, 0)._repr_html_()
    finally:
        ludoteca.set_language("en")


@pytest.mark.parametrize(
    ("level", "name"), [("easy", "random"), ("medium", "greedy"), ("hard", "expert")]
)
def test_a_level_is_a_bots_other_name(level, name):
    assert Bot(level).name == name
    assert simulate([level, "random"], 2, seed=1) == simulate([name, "random"], 2, seed=1)


def test_there_is_no_advice_out_of_turn():
    with pytest.raises(RuleError, match="not the turn"):
        Bot().advise(DominoGame.from_deal([[(1, 2)], [(2, 3)]]).view(1))
