"""How far a measured rate may stray from the true one."""

from functools import lru_cache
from math import sqrt

_TAIL = 0.025
# Counts further from the mean than this many deviations, and as many counts, have no weight.
_REACH = 8


@lru_cache(maxsize=1024)
def confidence_band(probability: float, games: int) -> tuple[float, float]:
    """Where the rate over `games` falls in at least 95 runs of 100, however few the games.

    It is the binomial distribution without its two tails of at most 2.5%.
    """
    if not 0 < probability < 1:
        return probability, probability
    import numpy  # Slow to load.

    mean = probability * games
    reach = _REACH * (sqrt(mean * (1 - probability)) + 1)
    counts = numpy.arange(max(0, int(mean - reach)), min(games, int(mean + reach)) + 1)
    # The chance of each count as a multiple of the one before, since factorials overflow.
    ratios = (games - counts[:-1]) / counts[1:] * probability / (1 - probability)
    logs = numpy.concatenate([[0], numpy.cumsum(numpy.log(ratios))])
    below = numpy.cumsum(numpy.exp(logs - logs.max()))
    low, high = counts[numpy.searchsorted(below / below[-1], [_TAIL, 1 - _TAIL])].tolist()
    return low / games, high / games
