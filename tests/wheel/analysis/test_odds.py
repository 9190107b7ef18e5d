from fractions import Fraction

import pytest

from felek.core.numerals import percent
from felek.core.refusal import Refusal
from felek.wheel.analysis.experiments import TARGET_LIMIT, WheelExperiment
from felek.wheel.analysis.odds import (
    break_even,
    expected_change,
    hit_chances,
    next_scores,
    spin_outcomes,
)
from felek.wheel.lessons import lessons
from felek.wheel.rules import CLASSIC
from tests.games import TWO_FIFTY


def reach_chance(score, target):
    return WheelExperiment(target, starts={score: 1}).exact()["reached"]


def test_a_possible_event_never_reads_as_impossible():
    assert percent(reach_chance(250, 2000), 2) == "0.000086%"
    assert [percent(share) for share in (0, 1e-30, 0.99999, 1)] == [
        "0.0%",
        "< 0.00000001%",
        "99.9990%",
        "100.0%",
    ]


def test_the_lessons_are_what_their_names_say():
    _, fair, generous, die, *_ = lessons()
    assert expected_change(fair.start, rules=fair) == 0
    assert expected_change(generous.start, rules=generous) < 0
    assert [break_even(rules) for rules in (CLASSIC, fair, die)] == [105, None, 201]


def test_the_chances_of_hits():
    assert hit_chances() == {1: Fraction(13, 14), 2: Fraction(23, 42), 3: Fraction(5, 42)}


def test_a_prize_is_won_or_missed_and_any_other_segment_has_one_outcome():
    assert [(outcome.segment.keyword, outcome.score) for outcome in spin_outcomes(250)] == [
        *(("50", 300), ("50", 250), ("pass", 250)),
        *(("100", 350), ("100", 250), ("cut", 188)),
        *(("250", 500), ("250", 250), ("bankrupt", 0)),
    ]


@pytest.mark.parametrize("score", [1, 3, 4, 250, 9999])
def test_the_next_scores_cover_every_case(score):
    assert sum(next_scores(score).values()) == 1


def test_a_spin_from_the_start_loses_on_average():
    assert 250 + expected_change(250) == Fraction(13849, 63)


def test_once_the_wheel_has_landed_only_the_guess_is_left_to_chance():
    outcomes = [(each.score, each.chance) for each in spin_outcomes(250, TWO_FIFTY)]
    assert outcomes == [(500, Fraction(5, 42)), (250, Fraction(37, 42))]
    assert expected_change(250, TWO_FIFTY) == Fraction(625, 21)


def test_the_chance_of_doubling_the_start():
    assert reach_chance(250, 500) == pytest.approx(0.138344, abs=5e-7)


@pytest.mark.parametrize(("score", "target"), [(1, 2), (3, 60), (499, 500), (250, TARGET_LIMIT)])
def test_the_chance_of_a_target_is_the_average_over_the_next_spin(score, target):
    average = sum(p * reach_chance(after, target) for after, p in next_scores(score).items())
    assert 0 < reach_chance(score, target) == pytest.approx(average, rel=1e-10, abs=0)


def test_a_target_can_be_already_reached_or_lost():
    assert (reach_chance(250, 250), reach_chance(9999, 1), reach_chance(0, 500)) == (1, 1, 0)


@pytest.mark.parametrize("target", [0, TARGET_LIMIT + 1, 500.0])
def test_a_target_out_of_range_is_refused(target):
    with pytest.raises(Refusal, match=f"from 1 to {TARGET_LIMIT:,}"):
        reach_chance(250, target)
