"""How a duel will end, given the way in which each player picks."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from felek.duel.position import Position
from felek.duel.solver import CERTAIN, value

# The cards among which a player picks evenly.
Strategy = Callable[[Position], Sequence[int]]

# The chances of a win and of a loss for the player to move, in parts of `CERTAIN`.
Forecast = tuple[int, int]


class Prospects(NamedTuple):
    """One player's chances, which add up to 1."""

    win: Fraction
    draw: Fraction
    loss: Fraction

    @classmethod
    def of(cls, *forecasts: Forecast) -> "Prospects":
        """The prospects when each of `forecasts` is as likely as the others."""
        win, loss = (
            Fraction(sum(parts), CERTAIN * len(parts)) for parts in zip(*forecasts, strict=True)
        )
        return cls(win, 1 - win - loss, loss)

    @property
    def value(self) -> Fraction:
        return self.win - self.loss


@cache
def forecast(position: Position, mover: Strategy, opponent: Strategy) -> Forecast:
    if position.decided:
        return max(value(position), 0), max(-value(position), 0)
    return _mean([card_forecast(position, card, mover, opponent) for card in mover(position)])


def card_forecast(position: Position, card: int, mover: Strategy, opponent: Strategy) -> Forecast:
    """The forecast for playing `card` now."""
    if position.led is None:
        loss, win = forecast(position.after_lead(card), opponent, mover)
        return win, loss
    return _mean([forecast(sequel, mover, opponent) for sequel in position.after_answer(card)])


def _mean(forecasts: list[Forecast]) -> Forecast:
    if len(forecasts) == 1:
        return forecasts[0]
    wins, losses = zip(*forecasts, strict=True)
    return sum(wins) // len(wins), sum(losses) // len(losses)
