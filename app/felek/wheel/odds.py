"""The exact odds at the wheel, worked out by asking the segments and the draw themselves."""

from collections import Counter, defaultdict
from fractions import Fraction
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from felek.core.refusal import Refusal
from felek.core.text import phrase
from felek.wheel.number_draw import NumberDraw
from felek.wheel.rules import CLASSIC, WheelRules
from felek.wheel.segments import Segment

TARGET_LIMIT = 5_000

_PRECISION = 1e-13


class SpinOutcome(NamedTuple):
    """One way in which a spin can end, and the score that it leaves."""

    segment: Segment
    score: int
    chance: Fraction


def check_target(target: int) -> int:
    if type(target) is not int or not 1 <= target <= TARGET_LIMIT:
        raise Refusal(phrase("A target is a whole number from 1 to 5,000."))
    return target


def any_guess(rules: WheelRules) -> tuple[int, ...]:
    """The draw is even, so no guess is better than another."""
    return tuple(range(1, rules.draw + 1))


def hit_chances(rules: WheelRules = CLASSIC) -> dict[int, Fraction]:
    """The chance of at least so many hits, for each number that a prize asks for."""
    hits = [
        NumberDraw(drawn, rules.numbers, rules.draw).enter_guess(any_guess(rules))
        for drawn in combinations(range(1, rules.numbers + 1), rules.draw)
    ]
    return {
        needed: Fraction(sum(count >= needed for count in hits), len(hits))
        for needed in sorted(segment.hits for segment in rules.segments if segment.hits)
    }


@lru_cache(maxsize=4)
def _events(rules: WheelRules) -> list[tuple[Segment, int, Fraction]]:
    """Each segment, a number of hits that wins or misses it, and the chance of both."""
    at_least = hit_chances(rules)
    events = []
    for segment, count in Counter(rules.segments).items():
        landing, won = Fraction(count, len(rules.segments)), at_least.get(segment.hits, 0)
        if won:
            events.append((segment, segment.hits, landing * won))
        events.append((segment, 0, landing * (1 - won)))
    return events


def spin_outcomes(
    score: int, landed: Segment | None = None, rules: WheelRules = CLASSIC
) -> list[SpinOutcome]:
    """In the order of the wheel. A prize is there twice: won, then missed.

    Once the wheel has `landed`, only that segment's outcomes are left, and they share all chance.
    """
    events = [event for event in _events(rules) if landed in (None, event[0])]
    total = sum(chance for _, _, chance in events)
    return [
        SpinOutcome(segment, segment.score_after(score, hits), chance / total)
        for segment, hits, chance in events
    ]


def next_scores(score: int, rules: WheelRules = CLASSIC) -> dict[int, Fraction]:
    """The chance of each score after one spin, lowest score first."""
    chances: dict[int, Fraction] = defaultdict(Fraction)
    for outcome in spin_outcomes(score, rules=rules):
        chances[outcome.score] += outcome.chance
    return dict(sorted(chances.items()))


def expected_change(
    score: int, landed: Segment | None = None, rules: WheelRules = CLASSIC
) -> Fraction:
    outcomes = spin_outcomes(score, landed, rules)
    return sum((each.score * each.chance for each in outcomes), Fraction(-score))


def reach_chance(score: int, target: int, rules: WheelRules = CLASSIC) -> float:
    """The chance of `target` or more, for a player who spins until then or until 0."""
    return 1.0 if score >= check_target(target) else _reach_chances(target, rules)[score]


@lru_cache(maxsize=4)
def _reach_chances(target: int, rules: WheelRules) -> list[float]:
    """By score. A cut leads back to lower scores, so the figures are refined until they settle."""
    events = [(segment, hits, float(chance)) for segment, hits, chance in _events(rules)]
    # From the top down, so that a prize leads to a figure that is already refined.
    changes = {score: _changes(score, target, events) for score in range(target - 1, 0, -1)}
    reach = [0.0] * target + [1.0]
    settled = False
    while not settled:
        settled = True
        for score, sequels in changes.items():
            refined = sum([reach[after] * chance for after, chance in sequels])
            settled = settled and refined - reach[score] <= refined * _PRECISION
            reach[score] = refined
    return reach


def _changes(
    score: int, target: int, events: list[tuple[Segment, int, float]]
) -> list[tuple[int, float]]:
    """Where the score goes when it next changes, and with what chance."""
    sequels = [(segment.score_after(score, hits), chance) for segment, hits, chance in events]
    moving = sum(chance for after, chance in sequels if after != score)
    return [(min(after, target), chance / moving) for after, chance in sequels if after != score]
