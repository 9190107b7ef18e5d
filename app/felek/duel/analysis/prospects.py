"""How a duel will end, given the way in which each player picks."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from felek.duel.analysis.position import Position
from felek.duel.analysis.solver import CERTAIN, value
from felek.duel.round import other

# For each seat, the cards among which it picks evenly.
Strategies = tuple[Callable[[Position], Sequence[int]], ...]

# Each seat's chance of winning, in parts of `CERTAIN`.
Forecast = tuple[int, int]


class Prospects(NamedTuple):
    """One player's chances, which add up to 1."""

    win: Fraction
    draw: Fraction
    loss: Fraction

    @classmethod
    def of(cls, seat: int, forecast: Forecast) -> "Prospects":
        wins = [Fraction(parts, CERTAIN) for parts in forecast]
        return cls(wins[seat], 1 - sum(wins, Fraction()), wins[other(seat)])

    @property
    def value(self) -> Fraction:
        return self.win - self.loss


def sequels(position: Position, strategies: Strategies) -> list[Position]:
    """What can come next, each as likely as the others."""
    if position.drawing:
        return position.draws()
    return [position.after(card) for card in strategies[position.to_move](position)]


@cache
def forecast(position: Position, strategies: Strategies) -> Forecast:
    if position.decided:
        return max(value(position), 0), max(-value(position), 0)
    forecasts = [forecast(sequel, strategies) for sequel in sequels(position, strategies)]
    first, second = zip(*forecasts, strict=True)
    return sum(first) // len(forecasts), sum(second) // len(forecasts)
