"""A written share may be off by half its last digit, and by no more."""

import pytest

from felek.classroom.editing.weights import read_weight, with_weights
from felek.core.refusal import Refusal


def weights(*typed):
    return with_weights([1] * len(typed), dict(enumerate(map(read_weight, typed))), typed)


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        (("33%", "33%", "33%"), [1, 1, 1]),
        (("50%", "51%"), [99, 101]),
        (("0.1234", "", ""), [29, 103, 103]),
    ],
)
def test_shares_within_their_rounding_are_taken(typed, expected):
    assert weights(*typed) == expected


@pytest.mark.parametrize("typed", [("33%", "33%", "32%"), ("34%",) * 3, ("50%", "49%")])
def test_shares_past_their_rounding_are_refused(typed):
    with pytest.raises(Refusal, match="and not to the whole wheel"):
        weights(*typed)
