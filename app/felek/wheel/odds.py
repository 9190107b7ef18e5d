"""The exact odds at the wheel, worked out by asking the wheel and the draw themselves."""

from collections import Counter, defaultdict
from fractions import Fraction
from functools import cache, lru_cache
from itertools import combinations
from typing import NamedTuple

from felek.core.refusal import Refusal
from felek.core.text import phrase
from felek.wheel.number_draw import DRAW_SIZE, NUMBERS, NumberDraw
from felek.wheel.wheel import Segment, Wheel

TARGET_LIMIT = 5_000

# The draw is even, so no guess is better than another.
ANY_GUESS = tuple(NUMBERS[:DRAW_SIZE])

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


def hit_chances() -> dict[int, Fraction]:
    """The chance of at least so many hits, for each number that a prize asks for."""
    hits = [NumberDraw(drawn).enter_guess(ANY_GUESS) for drawn in combinations(NUMBERS, DRAW_SIZE)]
    return {
        needed: Fraction(sum(count >= needed for count in hits), len(hits))
        for needed in sorted(segment.hits_needed for segment in Segment if segment.is_prize)
    }


@cache
def _events() -> list[tuple[Segment, int, Fraction]]:
    """Each segment, a number of hits that wins or misses it, and the chance of both."""
    segments, at_least = Wheel().segments, hit_chances()
    events = []
    for segment, count in Counter(segments).items():
        landing = Fraction(count, len(segments))
        won = at_least[segment.hits_needed] if segment.is_prize else 0
        if won:
            events.append((segment, segment.hits_needed, landing * won))
        events.append((segment, 0, landing * (1 - won)))
    return events


def spin_outcomes(score: int, landed: Segment | None = None) -> list[SpinOutcome]:
    """In the order of the wheel. A prize is there twice: won, then missed.

    Once the wheel has `landed`, only that segment's outcomes are left, and they share all chance.
    """
    events = [event for event in _events() if landed in (None, event[0])]
    total = sum(chance for _, _, chance in events)
    return [
        SpinOutcome(segment, segment.score_after(score, hits), chance / total)
        for segment, hits, chance in events
    ]


def next_scores(score: int) -> dict[int, Fraction]:
    """The chance of each score after one spin, lowest score first."""
    chances: dict[int, Fraction] = defaultdict(Fraction)
    for outcome in spin_outcomes(score):
        chances[outcome.score] += outcome.chance
    return dict(sorted(chances.items()))


def expected_change(score: int, landed: Segment | None = None) -> Fraction:
    outcomes = spin_outcomes(score, landed)
    return sum((each.score * each.chance for each in outcomes), Fraction(-score))


def reach_chance(score: int, target: int) -> float:
    """The chance of `target` or more, for a player who spins until then or until 0."""
    return 1.0 if score >= check_target(target) else _reach_chances(target)[score]


@lru_cache(maxsize=4)
def _reach_chances(target: int) -> list[float]:
    """By score. A cut leads back to lower scores, so the figures are refined until they settle."""
    events = [(segment, hits, float(chance)) for segment, hits, chance in _events()]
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
