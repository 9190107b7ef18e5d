"""How far a measured rate may stray from the true one."""

from math import sqrt
from statistics import NormalDist

_DEVIATIONS_FOR_95_PERCENT = NormalDist().inv_cdf(0.975)


def confidence_band(probability: float, games: int) -> tuple[float, float]:
    """Where the rate over `games` falls in 95 runs of 100, by the normal approximation."""
    margin = _DEVIATIONS_FOR_95_PERCENT * sqrt(probability * (1 - probability) / games)
    return max(probability - margin, 0.0), min(probability + margin, 1.0)
