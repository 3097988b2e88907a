import math
from collections import Counter
from functools import cache

import pytest

from ludoteca import HogGame, RuleError, hog


def exactly(value):
    return pytest.approx(value, abs=1e-11)


@pytest.mark.parametrize(
    ("bonus", "chance", "opening"),
    [
        ("sus_fuss", 0.569240345216, 4),
        (None, 0.567804972922, 2),
        ("fuzzy_factors", 0.568738330842, 2),
    ],
)
def test_known_optimal_play(bonus, chance, opening):
    best = hog.optimal(bonus=bonus)
    assert (best(0, 0), best.win_chance(0, 0)) == (opening, exactly(chance))
    assert hog.win_rate(best, best, bonus=bonus) == exactly((chance, 1 - chance, 0.5))


@pytest.mark.parametrize(
    ("bonus", "optimal", "response"),
    [("sus_fuss", 0.721655145146, 0.765335059643), (None, 0.719535405743, 0.766636944096)],
)
def test_known_win_rates_against_six_dice(bonus, optimal, response):
    assert hog.win_rate(hog.optimal(bonus=bonus), 6, bonus=bonus).mean == exactly(optimal)
    assert hog.win_rate(hog.best_response(6, bonus=bonus), 6, bonus=bonus).mean == exactly(response)


@cache
def points_of(dice):
    if dice == 1:
        return dict.fromkeys(range(1, 7), 1 / 6)
    chances = Counter()
    for points, chance in points_of(dice - 1).items():
        for face in range(1, 7):
            chances[1 if 1 in (points, face) else points + face] += chance / 6
    return chances


@pytest.mark.parametrize("goal", [1, 2, 7, 30])
def test_every_position_matches_a_plain_recursion(goal):
    @cache
    def choices(score, opponent):
        def after(points):
            total = hog.sus_points(score + points)
            return 1 if total >= goal else 1 - max(choices(opponent, total))

        turns = [{hog.boar_brawl(score, opponent): 1}, *map(points_of, range(1, 11))]
        return [sum(chance * after(points) for points, chance in turn.items()) for turn in turns]

    best = hog.optimal(goal=goal)
    assert len(best.to_records()) == goal**2
    for record in best.to_records():
        position = record["score"], record["opponent_score"]
        chances = choices(*position)
        assert best.win_chances(*position) == exactly(chances)
        assert record["win_chance"] == exactly(max(chances))
        assert record["dice"] == [chance > max(chances) - 1e-13 for chance in chances].index(True)


@pytest.mark.slow
@pytest.mark.parametrize("bonus", ["sus_fuss", "fuzzy_factors", None])
def test_seeded_play_wins_as_often_as_the_solver_says(bonus):
    strategies, games, wins = [hog.optimal(bonus=bonus), hog.boar_strategy], 10_000, 0
    for seed in range(games):
        game = HogGame(bonus=bonus, seed=seed)
        while (seat := game.current_player) is not None:
            game.roll(strategies[seat](game.scores[seat], game.scores[1 - seat]))
        wins += game.winner == 0
    chance = hog.win_rate(*strategies, bonus=bonus).first
    assert wins / games == pytest.approx(chance, abs=4 * math.sqrt(chance * (1 - chance) / games))


def test_a_function_is_asked_once_per_position():
    asked = Counter()
    hog.win_rate(lambda *position: asked.update([position]) or 4, 6, goal=20)
    assert (len(asked), set(asked.values())) == (400, {1})


def test_mistakes_come_worst_first():
    best = hog.optimal()
    worst, *rest = best.mistakes(5)
    chances = best.win_chances(worst.score, worst.opponent_score)
    assert (
        worst.loss
        == exactly(max(chances) - chances[5])
        == max(mistake.loss for mistake in [worst, *rest])
    )
    assert best.mistakes(best) == []


def test_a_tournament_is_the_same_on_any_number_of_threads():
    entries = {str(dice): dice for dice in range(11)} | {
        "best": hog.optimal(),
        "twin": hog.always_roll(6),
    }
    result = hog.tournament(entries)
    assert result == hog.tournament(entries, threads=1) == hog.tournament(entries, threads=5)
    assert result.rows[0][:4] == ("best", 12, 0, 0)
    assert next(row for row in result.rows if row.name == "twin").ties == 1
    assert result.win_rate("6", "5") == exactly(1 - hog.win_rate(5, 6).mean)
    with pytest.raises(ValueError, match="'seven'"):
        result.win_rate("seven", "6")


@pytest.mark.parametrize("answer", [11, -1, None, 4.0, True, "4"])
def test_a_bad_answer_names_the_strategy_and_the_position(answer):
    def greedy(score, opponent_score):
        return answer if (score, opponent_score) == (37, 58) else 4

    with pytest.raises(RuleError, match=rf"'greedy' returned {answer!r} at \(37, 58\)"):
        hog.win_rate(6, greedy)


def test_an_error_in_a_tournament_names_the_entrant_and_keeps_its_cause():
    with pytest.raises(RuleError, match=r"'Ana' raised ZeroDivisionError.* at \(0, 0\)") as caught:
        hog.tournament({"Bia": 4, "Ana": lambda score, opponent_score: 1 // score})
    assert isinstance(caught.value.__cause__, ZeroDivisionError)


def test_a_bad_number_of_dice_in_a_tournament_names_the_entrant():
    with pytest.raises(RuleError, match=r'(?s)not 11.*"Ana"'):
        hog.tournament({"Bia": 4, "Ana": 11})


def test_a_goal_past_the_limit_is_refused_before_any_work():
    with pytest.raises(ValueError, match="1 to 1,000"):
        hog.win_rate(pytest.fail, 6, goal=1001)


def test_a_table_knows_its_limits():
    small = hog.Strategy(6, goal=50)
    assert hog.Strategy(hog.Strategy(6), goal=50) == small
    with pytest.raises(RuleError, match="cannot play a game to 100"):
        hog.win_rate(small, 6)
    with pytest.raises(RuleError, match="not a position"):
        small(50, 0)
    with pytest.raises(ValueError, match="optimal"):
        small.win_chance(0, 0)
