"""The limits of a draw, and what segments and wheels are called."""

import pytest

from felek.core.refusal import Refusal
from felek.wheel.number_draw import NumberDraw
from felek.wheel.rules import CLASSIC, wheel_name
from felek.wheel.segments import Prize


def test_the_smallest_draw_is_one_number_of_two():
    assert NumberDraw(highest=2, size=1).generate() in [(1,), (2,)]


@pytest.mark.parametrize("size", [0, 10, 11])
def test_a_draw_takes_some_numbers_and_leaves_some(size):
    with pytest.raises(Refusal, match=f"from 1 to 9, not {size}"):
        NumberDraw(size=size)


def test_the_highest_number_cannot_fall_below_the_size():
    with pytest.raises(Refusal, match="above the size, 4, not 3"):
        NumberDraw().highest = 3


@pytest.mark.parametrize("guess", [(1, 2, 3), (1, 2, 3, 4, 5), (1, 1, 2, 3, 4)])
def test_a_guess_has_as_many_numbers_as_the_draw(guess):
    with pytest.raises(Refusal, match="4 different numbers"):
        NumberDraw((1, 2, 3, 4)).enter_guess(guess)


def test_a_prize_that_needs_hits_is_not_paid_without_a_guess():
    assert (Prize(50, hits=1).score_after(100), Prize(50).score_after(100)) == (100, 150)


def test_a_segment_is_called_by_its_label_and_its_figure():
    assert (Prize(50).name, Prize(50, label="Tea").name) == ("50", "Tea (50)")


@pytest.mark.parametrize(
    ("letters", "shown"),
    [(9, "Tea time"), (8, "Tea time"), (7, "Tea ti…"), (5, "Tea…"), (4, "Tea…"), (3, ""), (2, "")],
)
def test_a_label_is_cut_to_its_room(letters, shown):
    assert Prize(50, label="Tea time").cut_label(letters) == shown


def test_a_wheel_without_a_name_is_classic_or_the_user_s_own():
    changes = [{}, {"start": 1}, {"start": 999}, {"name": "Fair"}]
    names = [wheel_name(CLASSIC._replace(**change)) for change in changes]
    assert names == ["Classic wheel", "Own wheel", "Own wheel", "Fair"]


def test_a_segment_is_the_first_of_its_kind_and_prints_only_what_it_does():
    assert Prize(50).twin == 0
    assert repr(Prize(50, weight=2, label="Tea", twin=1)) == "Prize(amount=50, hits=0)"
