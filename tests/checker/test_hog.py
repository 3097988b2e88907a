"""The verdicts on Hog: its terms, its stubs and its common mistakes."""

from pathlib import Path

import pytest

from ludoteca import check, hog
from ludoteca.words import Words

HOMEWORK = Path(__file__).parents[1] / "homework"
TURN = "score0 = update(strategy0(score0, score1), score0, score1, dice)"


def work(style="beginner", old="", new=""):
    source = (HOMEWORK / f"hog_{style}.py").read_text()
    assert old in source
    namespace = {"make_test_dice": hog.make_test_dice}
    exec(source.replace(old, new), namespace)
    return namespace


def statuses(report):
    return {name: result.status for name, result in report.results.items()}


def verdict(namespace, name):
    return check({name: namespace[name]}).results[name]


@pytest.mark.parametrize(
    ("style", "name", "old", "new"),
    [
        ("beginner", "is_always_roll", " score in range(goal)", " score in range(1, goal + 1)"),
        ("beginner", "is_always_roll", " score in range(goal)", " score in range(200)"),
        ("beginner", "is_always_roll", "t_score in range(goal)", "t_score in range(100)"),
        ("beginner", "is_always_roll", "t_score in range(goal)", "t_score in range(score + 1)"),
        ("beginner", "is_always_roll", "!= first", "!= strategy(score, 0)"),
        ("beginner", "is_always_roll", "!= first", "> first"),
        ("beginner", "make_averaged", "total / times", "total // times"),
        ("beginner", "make_averaged", "(*args)", "()"),
        ("terse", "make_averaged", "sum(function(*args) / n for _ in range(n))", "function(*args)"),
        ("beginner", "max_scoring_num_rolls", "(roll_dice, times_called)", "(roll_dice)"),
        ("beginner", "max_scoring_num_rolls", "mean > best", "mean >= best"),
        ("beginner", "max_scoring_num_rolls", "range(1, 11)", "range(2, 11)"),
        (
            "beginner",
            "max_scoring_num_rolls",
            "if mean > best_mean:",
            "best = 1 if mean == best_mean else best\n        if mean > best_mean:",
        ),
        ("terse", "num_factors", "len({*small, *(n // k for k in small)})", "2 * len(small)"),
        ("terse", "sus_points", "itertools.count(score)", "itertools.count(score + 2)"),
        ("fuzzy", "hog_gcd", "while y:", "while x and y:"),
        ("fuzzy", "fuzzy_points", "divisor > 10", "divisor >= 10"),
        ("fuzzy", "fuzzy_points", "divisor // 10 % 10", "divisor // 10"),
        ("fuzzy", "fuzzy_strategy", "threshold=12", "threshold=13"),
        ("square", "tail_points", "theirs % 100", "theirs"),
        ("square", "square_update", "% 1 == 0", "% 1 == 0 and n > 1"),
        ("square", "square_strategy", "- mine >=", "- mine >"),
        ("square", "square_strategy", "threshold=12", "threshold=11"),
    ],
)
def test_a_fault_fails_and_so_does_its_call_when_pasted(style, name, old, new):
    namespace = work(style, old, new)
    result = verdict(namespace, name)
    assert result.status == "failed"
    assert result.got.startswith(repr(eval(result.call, namespace)) if old != "(*args)" else "Type")


@pytest.mark.parametrize(
    ("style", "name", "old", "new"),
    [
        ("beginner", "is_always_roll", "range(goal)", "range(goal + 1)"),
        ("beginner", "is_always_roll", "strategy(0, 0)", "strategy(5, 5)"),
        (
            "beginner",
            "play",
            "    who = 0\n",
            "    who = 0\n    assert max(score0, score1) < goal\n",
        ),
        ("fuzzy", "hog_gcd", "while y:", "x % y\n    while y:"),
    ],
)
def test_what_no_game_reaches_is_a_warning(style, name, old, new):
    function = {name: work(style, old, new)[name]}
    result = check(function).results[name]
    assert (result.status, len(result.warnings)) == ("passed", 1)
    assert not check(function, strict=True)


def test_a_strategy_that_only_averages_out_is_not_constant():
    def is_always_roll(strategy, goal=100):
        total = sum(strategy(a, b) for a in range(goal) for b in range(goal))
        return total == strategy(0, 0) * goal**2

    assert not check(is_always_roll).ok


@pytest.mark.slow
def test_another_default_for_the_samples_harms_no_game():
    namespace = work(old="=1000", new="=5000")
    report = check(namespace)
    assert report.ok
    assert [name for name, result in report.results.items() if result.warnings] == ["make_averaged"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("style", "term", "rule", "count"),
    [("fuzzy", "fuzzy_factors", "Fuzzy Factors", 14), ("square", "square_swine", "Pig Tail", 12)],
)
def test_the_term_is_told_from_the_names(style, term, rule, count):
    shared = ["roll_dice", "take_turn", "simple_update", "play", "always_roll"]
    beginner = work()
    whole = {name: beginner[name] for name in shared} | work(style)
    report = check(whole, "hog")
    assert report.ok
    assert rule in report.notes[0]
    named = check(whole, f"hog:{term}")
    assert (len(named.results), len(report.absent)) == (count, 3)
    assert (named.named("passed"), named.named("unwritten")) == (
        list(report.results),
        report.absent,
    )


@pytest.mark.parametrize(
    ("take_turn", "rule"),
    [
        (lambda num_rolls, opponent_score, dice: None, "tail_points"),
        (lambda num_rolls, player_score, opponent_score, dice: None, "sus_points"),
        (max, "sus_points"),
    ],
)
def test_without_a_terms_own_names_take_turn_tells_the_term(take_turn, rule):
    assert rule in check({"take_turn": take_turn}, "hog").results


@pytest.mark.slow
def test_square_update_may_take_its_helpers_from_another_file(write):
    source = (HOMEWORK / "hog_square.py").read_text()
    write(
        "helpers.py", source[source.index("def perfect_square") : source.index("def tail_strategy")]
    )
    path = write(
        "hog.py",
        "import helpers\ndef square_update(n, mine, theirs, dice):\n"
        "    return helpers.next_perfect_square(mine) if helpers.perfect_square(mine) else mine\n",
    )
    assert statuses(check(path)) == {"square_update": "failed"}


@pytest.mark.parametrize(
    ("name", "function", "sign"),
    [
        ("oink_points", lambda a, b: 1, "oink_points"),
        ("play", lambda a, b, c, d, e, f, say: 1, "say"),
    ],
)
def test_an_older_term_is_named_and_only_what_all_share_is_judged(name, function, sign):
    older = {"roll_dice": work()["roll_dice"], "take_turn": lambda *_: 3, name: function}
    report = check(older, "hog")
    assert statuses(report) == {"roll_dice": "passed"}
    assert sign in report.error


@pytest.mark.parametrize(
    ("name", "stub"),
    [
        ("boar_strategy", lambda a, b, threshold=11, num_rolls=6: num_rolls),
        ("tail_strategy", lambda a, b, threshold=12, num_rolls=6: num_rolls),
        ("play", lambda s0, s1, update, a=0, b=0, dice=None, goal=100: (a, b)),
        ("play", lambda s0, s1, update, a=0, b=0, dice=None, goal=100: None),
        ("make_averaged", lambda function, samples=1000: None),
        ("square_update", work("square", "def next_perfect_square", "def b")["square_update"]),
    ],
)
def test_an_untouched_stub_is_unwritten(name, stub):
    stub.__globals__.pop("perfect_square", None)
    assert verdict({name: stub}, name).status == "unwritten"


@pytest.mark.parametrize(
    ("name", "old", "new", "cause"),
    [
        ("take_turn", "roll_dice(num_rolls, dice)", "roll_dice(num_rolls)", "pass it on"),
        ("play", "score1, dice)", "score1)", "pass it on"),
        ("play", "GOAL = 100", "GOAL = 300", "GOAL was changed to 300"),
        ("is_always_roll", "GOAL = 100", "GOAL = 50", "GOAL was changed to 50"),
        ("play", "score1 = update(", "score1 = sus_update(", "call the update"),
        ("play", "= update(", "+= take_turn(", "call the update"),
    ],
)
def test_a_common_cause_is_named(name, old, new, cause):
    assert cause in verdict(work(old=old, new=new), name).hint


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("play", TURN, "score0 = sus_update(score0)"),
        ("play", TURN, f"assert update is not sus_update; {TURN} + 1"),
        ("take_turn", "if num_rolls == 0:", "if num_rolls <= 1:"),
        ("is_always_roll", "range(goal)", "range(100)"),
        ("is_always_roll", "(strategy, goal=GOAL):", "(strategy, goal=GOAL):\n    goal -= 1"),
    ],
)
def test_without_evidence_of_a_cause_the_hint_is_only_the_rule(name, old, new):
    result = verdict(work(old=old, new=new), name)
    assert (result.hint, result.warnings) == (Words("en")(f"rule_{name}"), [])


def test_a_wrong_count_of_rolls_is_shown_beside_a_right_answer():
    result = verdict(work(old="saw_one = True", new="return 1"), "roll_dice")
    assert result.expected == "1, after 2 rolls of the dice"
    assert result.got == "1, after 1 roll of the dice"


def test_a_mean_that_is_not_started_afresh_is_shown_by_two_calls():
    def make_averaged(function, samples=1000):
        results = []

        def averaged(*arguments):
            results.extend(function(*arguments) for _ in range(samples))
            return sum(results) / len(results)

        return averaged

    assert check(make_averaged).results["make_averaged"].call.endswith("; averaged(); averaged()")


def test_a_strategy_that_is_always_the_same_is_shown_with_both_calls():
    result = verdict(work(old="        return n\n", new="        return 5\n"), "always_roll")
    assert (result.call, result.expected, result.got) == ("always_roll(0)(0, 0)", "0", "5")


def test_the_call_fails_when_pasted_though_play_compares_update():
    choice = "update = sus_update if update is sus_update else simple_update; "
    namespace = work(old=TURN, new=choice + TURN)
    result = verdict(namespace, "play")
    assert "do not compare" in result.hint
    assert eval(result.call, namespace) != eval(result.call, dict(vars(hog)))


def test_a_supplied_function_that_waits_for_an_unwritten_one_has_not_failed():
    namespace = work()
    namespace["take_turn"] = lambda *arguments: None
    found = statuses(check({name: namespace[name] for name in ("take_turn", "simple_update")}))
    assert set(found.values()) == {"unwritten"}


def test_another_games_play_is_not_judged_as_hogs():
    report = check({"play": lambda board: 0, "soma_pecas": lambda tiles: sum(map(sum, tiles))})
    assert statuses(report) == {"soma_pecas": "passed"}


def test_a_word_that_only_starts_like_an_exercise_is_no_near_miss():
    assert check({"Player": type("Player", (), {})}).notes == check({}).notes


@pytest.mark.slow
def test_a_crash_on_a_case_that_no_game_reaches_is_a_warning(write):
    gcd = "import math, os\ndef hog_gcd(x, y):\n    return math.gcd(x, y) if y else os._exit(0)\n"
    result = check(write("a.py", gcd)).results["hog_gcd"]
    assert (result.status, len(result.warnings)) == ("passed", 1)
