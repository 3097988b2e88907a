"""The messages: both languages agree, and a search for a key finds where it is used."""

import re
from collections import Counter
from importlib import import_module
from pathlib import Path
from string import Formatter

import pytest

import ludoteca
from ludoteca import _core
from ludoteca.words import PACKAGES, Words, messages_of

PACKAGE = Path(ludoteca.__file__).parent
RUST = "".join(
    path.read_text("utf-8") for path in (Path(__file__).parents[2] / "src").rglob("*.rs")
)


def reasons_of_the_engines():
    enums = "".join(re.findall(r'tag = "reason".*?\n}', RUST, re.DOTALL))
    variants = set(re.findall(r"^    ([A-Z]\w+)(?: \{|,)", enums, re.MULTILINE))
    return {re.sub(r"(?<!^)([A-Z])", r"_\1", variant).lower() for variant in variants}


def fields(template):
    return {field for _, field, _, _ in Formatter().parse(template) if field}


@pytest.mark.parametrize("package", PACKAGES)
def test_both_languages_have_the_same_keys_and_fields(package):
    english, portuguese = (
        {key: fields(text) for key, text in messages_of(package, lang).items()}
        for lang in ("en", "pt")
    )
    assert english == portuguese


def test_no_key_has_two_messages():
    counts = Counter()
    for package in PACKAGES:
        messages = import_module(f"{package}.messages")
        for file in getattr(messages, "_FILES", [messages]):
            counts.update(file.EN.keys())
    assert [key for key, count in counts.items() if count > 1] == []


@pytest.mark.slow
@pytest.mark.parametrize("package", PACKAGES)
def test_each_key_is_written_out_where_it_is_used(package):
    files = [
        path for path in PACKAGE.rglob("*.py") if "messages" not in str(path.relative_to(PACKAGE))
    ]
    source = RUST + "".join(path.read_text("utf-8") for path in files)
    written = set(re.findall(r"""(?=["']([\w =]+)["'])""", source)) | reasons_of_the_engines()
    assert messages_of(package, "en").keys() - written == set()


def test_every_error_of_the_engines_has_words():
    reasons = reasons_of_the_engines()
    assert "too_many_pins" in reasons
    assert [reason for reason in reasons if not Words("en").knows(reason)] == []


def test_every_built_in_exercise_has_a_hint():
    from ludoteca.checker.built_in import BUILT_IN

    keys = {exercise.hint.key for each in BUILT_IN.values() for exercise in each.exercises}
    assert [key for key in keys if not Words("en").knows(key)] == []


def test_every_rule_of_the_engines_has_its_keys():
    from ludoteca.bowling.session import SCORING_KEYS
    from ludoteca.dominoes.session import LEVEL_KEYS
    from ludoteca.hog.commentary import RULE_KEYS

    assert set(RULE_KEYS) == {*_core.BONUSES, *_core.ZERO_DICE_RULES}
    assert list(SCORING_KEYS) == list(_core.BOWLING_SCORINGS)
    assert list(LEVEL_KEYS) == list(_core.LEVELS.values())
