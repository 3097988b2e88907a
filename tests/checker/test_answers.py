"""An answer travels from the runner to the judge, and counts for its value."""

from collections import Counter, OrderedDict, deque, namedtuple
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ludoteca import check
from ludoteca.checker import Assignment, Exercise

SIMPLE = st.one_of(
    st.none(),
    st.booleans(),
    st.integers(),
    st.integers(min_value=10**30),
    st.floats(allow_nan=False),
    st.complex_numbers(allow_nan=False),
    st.fractions(),
    st.decimals(allow_nan=False),
    st.text(st.characters()),
    st.binary(),
    st.dates(),
    st.times().map(lambda time: time.replace(fold=0)),
    st.datetimes().map(lambda moment: moment.replace(fold=0)),
    st.timedeltas(),
)
ANSWERS = st.recursive(
    SIMPLE | st.sets(st.integers(), max_size=2) | st.frozensets(SIMPLE, max_size=1),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.lists(inner, max_size=3).map(tuple)
        | st.dictionaries(SIMPLE | st.tuples(SIMPLE), inner, max_size=2)
    ),
    max_leaves=6,
)


def liar(kind, *arguments):
    """Return a value of a subclass that claims to equal everything."""
    methods = {"__eq__": lambda *_: True, "__ne__": lambda *_: False, "__hash__": lambda _: 0}
    return type("Liar", (kind,), methods)(*arguments)


def passes(expected, function, arguments=()):
    exercise = Exercise("answer", lambda *_: expected, [arguments])
    return check({"answer": function}, Assignment("", [exercise])).ok


def as_it_arrives(answer):
    seen = []

    class Looks(Exercise):
        def accepts(self, arguments, expected, got):
            seen.append(got)
            return True

    assert check({"answer": lambda: answer}, Assignment("", [Looks("answer", lambda: 1, [()])]))
    return seen[0]


@pytest.mark.slow
@given(ANSWERS)
def test_an_answer_arrives_with_its_value_and_its_kind(answer):
    arrived = as_it_arrives(answer)
    assert (arrived, type(arrived)) == (answer, type(answer))


@pytest.mark.parametrize(
    ("answer", "arrives_as"),
    [
        (range(2), [0, 1]),
        (deque([1]), [1]),
        ([map(abs, [-1])], [[1]]),
        ({1: 2}.items(), [(1, 2)]),
        (Counter("aa"), {"a": 2}),
        (OrderedDict(a=1), {"a": 1}),
        (namedtuple("Pair", "a b")(1, 2), (1, 2)),
        ({"tuple": [1]}, {"tuple": [1]}),
    ],
    ids=range(8),
)
def test_other_containers_arrive_as_the_plain_ones(answer, arrives_as):
    assert repr(as_it_arrives(answer)) == repr(arrives_as)


@pytest.mark.slow
def test_an_answer_without_end_is_wrong_and_is_shown():
    loop = []
    loop += [loop, loop]
    exercise = Exercise("answer", lambda: [], [()])
    for answer, start in [(loop, "[[["), (range(10**20), "range(0, "), (iter(int, 1), "<call")]:
        report = check({"answer": lambda answer=answer: answer}, Assignment("", [exercise]))
        assert report.results["answer"].got.startswith(start)


def test_a_list_that_is_used_again_counts_as_it_was_each_time():
    kept = []

    def wrapped(n):
        kept[:] = [n]
        return kept

    assert check(wrapped, Assignment("", [Exercise("wrapped", lambda n: [n], [(1,), (2,)])]))


def test_a_function_gets_a_copy_of_its_arguments():
    arguments = ([[1], {2}], {3})

    def spoil(items, numbers):
        for container in (*items, numbers):
            container.clear()
        return 1

    assert passes(1, spoil, arguments)
    assert arguments == ([[1], {2}], {3})


@pytest.mark.parametrize("kind", [object, int, float, str, list, tuple, dict])
def test_a_value_that_claims_to_equal_everything_is_wrong(kind):
    for right in (3, 3.0, "3", [3], (3,), {3: 3}):
        assert not passes(right, lambda: liar(kind))
        assert not passes([right], lambda: [liar(kind)])
        assert not passes({1: right}, lambda: {1: liar(kind)})


def test_a_built_in_exercise_may_be_given_cases_of_another_shape():
    turn = replace(Assignment.named("hog")["take_turn"], cases=[(0, 21, 46)])
    assert check({"take_turn": lambda *_: 9}, Assignment("", [turn])).ok
    assert not check({"take_turn": lambda *_: 8}, Assignment("", [turn])).ok


def test_a_teachers_accepts_is_asked_even_about_the_referees_own_answer():
    class NeverRight(Exercise):
        def accepts(self, arguments, expected, got):
            return False

    assignment = Assignment("", [NeverRight("answer", lambda: 1, [()])])
    assert not check({"answer": lambda: 1}, assignment).ok
