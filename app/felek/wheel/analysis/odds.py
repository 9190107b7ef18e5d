"""The exact odds at the wheel, worked out by asking the segments and the draw themselves."""

from bisect import bisect_left
from collections import Counter, defaultdict
from fractions import Fraction
from functools import cache, lru_cache
from itertools import combinations
from typing import NamedTuple

from felek.core.numerals import number
from felek.core.text import phrase
from felek.wheel.number_draw import NumberDraw
from felek.wheel.rules import CLASSIC, WheelRules
from felek.wheel.segments import Segment

SCORES = range(1, 10**9)


class SpinOutcome(NamedTuple):
    """One way in which a spin can end, and the score that it leaves."""

    segment: Segment
    score: int
    chance: Fraction


def any_guess(rules: WheelRules) -> tuple[int, ...]:
    """The draw is even, so no guess is better than another."""
    return tuple(range(1, rules.draw + 1))


def ways_to_hit(rules: WheelRules) -> Counter[int]:
    """For each number of hits, how many of the possible draws give it."""
    return _ways_to_hit(rules.numbers, any_guess(rules)).copy()


@cache
def _ways_to_hit(numbers: int, guess: tuple[int, ...]) -> Counter[int]:
    draws = combinations(range(1, numbers + 1), len(guess))
    return Counter(NumberDraw(drawn, numbers, len(guess)).enter_guess(guess) for drawn in draws)


def _at_least(needed: int, ways: Counter[int]) -> int:
    return sum(ways[hits] for hits in ways if hits >= needed)


def landing_chance(segment: Segment, rules: WheelRules) -> Fraction:
    return Fraction(segment.weight, sum(each.weight for each in rules.segments))


def label_chances(rules: WheelRules) -> dict[str, Fraction]:
    """On a picker, equal labels are one outcome. They come in the order of the wheel."""
    weights = Counter[str]()
    for segment in rules.segments:
        weights[segment.label] += segment.weight
    return {label: Fraction(weight, weights.total()) for label, weight in weights.items()}


def hit_chances(rules: WheelRules = CLASSIC) -> dict[int, Fraction]:
    """The chance of at least so many hits, for each number that a prize asks for."""
    ways = ways_to_hit(rules)
    return {
        needed: Fraction(_at_least(needed, ways), ways.total())
        for needed in sorted({segment.hits_needed for segment in rules.segments} - {0})
    }


def events(rules: WheelRules) -> list[tuple[Segment, int, int]]:
    """Each way in which a spin can end, as a segment, a number of hits and a weight.

    A prize with a guess is there twice: with just enough hits to win it, and with none.
    """
    ways, found = ways_to_hit(rules), []
    for segment in rules.segments:
        won = _at_least(segment.hits_needed, ways)
        for hits, draws in ((segment.hits_needed, won), (0, ways.total() - won)):
            if draws:
                found.append((segment, hits, segment.weight * draws))
    return found


def spin_outcomes(
    score: int, landed: Segment | None = None, rules: WheelRules = CLASSIC
) -> list[SpinOutcome]:
    """In the order of the wheel. A prize is there twice: won, then missed.

    Once the wheel has `landed`, only that segment's outcomes are left, and they share all chance.
    """
    possible = _possible(landed, rules)
    total = sum(weight for _, _, weight in possible)
    return [
        SpinOutcome(segment, segment.score_after(score, hits), Fraction(weight, total))
        for segment, hits, weight in possible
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
    return _mean_score(score, _possible(landed, rules)) - score


@lru_cache(maxsize=1)
def working(rules: WheelRules) -> list[tuple[Fraction, Fraction]]:
    """The expected change of the first spin, as the chance and the mean change of each segment."""
    total = sum(segment.weight for segment in rules.segments)
    no_segments = WheelRules((), rules.start, rules.numbers, rules.draw)
    return [
        (Fraction(segment.weight, total), _change_on(segment, no_segments))
        for segment in rules.segments
    ]


@lru_cache(maxsize=256)
def _change_on(segment: Segment, rules: WheelRules) -> Fraction:
    """An edit changes one segment, and the others need not be worked out again."""
    return expected_change(rules.start, segment, rules)


def _possible(landed: Segment | None, rules: WheelRules) -> list[tuple[Segment, int, int]]:
    return events(rules._replace(segments=(landed,)) if landed else rules)


def _mean_score(score: int, possible: list[tuple[Segment, int, int]]) -> Fraction:
    points = sum(weight * segment.score_after(score, hits) for segment, hits, weight in possible)
    return Fraction(points, sum(weight for _, _, weight in possible))


def break_even(rules: WheelRules) -> int | None:
    """The lowest score from which a spin loses on average."""
    # No segment pays more at a higher score, so all higher ones lose too, and bisection works.
    possible = events(rules)
    place = bisect_left(SCORES, True, key=lambda score: _mean_score(score, possible) < score)
    return SCORES[place] if place < len(SCORES) else None


def when_a_spin_loses(rules: WheelRules) -> str:
    """It advises stopping only where that is right, however long one might go on."""
    if (score := break_even(rules)) is None:
        return phrase("A spin never loses on average.")
    if score == SCORES[0]:
        return phrase("A spin loses on average from any score.")
    words = phrase("One more spin loses on average from a score of {score}.")
    # A player who can only gain or lose all never gets back to a score at which spinning pays.
    if all(after == 0 or after >= SCORES[-1] for after in next_scores(SCORES[-1], rules)):
        advice = phrase("It is best to stop there.")
    else:
        advice = phrase("A run of spins may still gain.")
    return f"{words.format(score=number(score))} {advice}"
