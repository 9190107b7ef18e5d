"""How far a sum of results may be from its true value."""

from collections.abc import Sequence
from math import sqrt
from statistics import NormalDist, stdev

_LARGE_SAMPLE = 30
_T_SERIES = (NormalDist().inv_cdf(0.975), 2.372, 2.823, 2.556, 1.590)


def margin_of_sum(by_deal: Sequence[float]) -> float | None:
    """How far the sum is from its mean over all deals, in 95 runs of 100.

    The games of one deal share its luck, so it is the deals that are the sample.
    """
    if (deals := len(by_deal)) < 2:
        return None
    return _deviations_for_95_percent(deals) * stdev(by_deal) * sqrt(deals)


def _deviations_for_95_percent(sample: int) -> float:
    """A small sample needs Student's t, which is given here by its series."""
    terms = _T_SERIES if sample < _LARGE_SAMPLE else _T_SERIES[:1]
    return sum(term * (sample - 1.0) ** -power for power, term in enumerate(terms))
