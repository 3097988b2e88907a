"""A percentage looks certain, or impossible, only if it is."""

import pytest

from ludoteca import hog
from ludoteca.words import Words


@pytest.mark.parametrize(
    ("share", "spec", "english", "portuguese"),
    [
        (1.0, ".2%", "100.00%", "100,00%"),
        (0.9999999999999997, ".2%", "100.00%", "100,00%"),
        (0.9999999999, ".2%", ">99.99%", ">99,99%"),
        (0.9999, ".2%", "99.99%", "99,99%"),
        (0.0001, ".2%", "0.01%", "0,01%"),
        (0.00001, ".2%", "<0.01%", "<0,01%"),
        (0.00001, ".4%", "0.0010%", "0,0010%"),
        (-1e-17, ".2%", "0.00%", "0,00%"),
        (299 / 300, ".0%", ">99%", ">99%"),
        (0, ".0%", "0%", "0%"),
    ],
)
def test_a_share_is_not_rounded_to_all_or_nothing(share, spec, english, portuguese):
    assert Words("en").format_field(share, spec) == english
    assert Words("pt").format_field(share, spec) == portuguese


def test_hogs_chances_tell_a_certain_win_from_a_very_likely_one():
    shown = [Words("en").format_field(each, ".2%") for each in hog.optimal().win_chances(90, 0)]
    assert shown[:5] == ["100.00%", "99.96%", ">99.99%", ">99.99%", "100.00%"]
