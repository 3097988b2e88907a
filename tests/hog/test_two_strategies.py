"""A student who hands in more than one final_strategy."""

import json

import pytest


def rolling(dice):
    return f"def final_strategy(score, opponent_score):\n    return {dice}\n"


@pytest.mark.slow
def test_a_student_is_ranked_only_if_it_does_not_matter_which_strategy_counts(console, tmp_path):
    work = {
        "ana": {"a.py": rolling(1), "b.py": rolling(6)},
        "bo": {"hog.py": rolling(6), "final_strategy.py": rolling(4)},
        "cy": {"a.py": rolling(1), "b.py": rolling("(")},
        "di": {"a.py": rolling(3), "b.py": rolling("1 + 2")},
        "ed": {"hog.py": rolling(1), "hog_old.py": rolling(3)},
    }
    for student, files in work.items():
        folder = tmp_path / "class" / student
        folder.mkdir(parents=True)
        for name, code in files.items():
            (folder / name).write_text(code)
    result = json.loads(console("hog", "contest", "class", "--goal", "20", "--json").stdout)
    assert result["ranking"] == ["di", "ed"]
    assert list(result["refused"]) == ["ana", "bo", "cy"]
    assert "in a.py and b.py" in result["refused"]["ana"]
