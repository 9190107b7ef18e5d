"""A match of several duels."""

from typing import NamedTuple, Self

from felek.core.refusal import Refusal
from felek.core.text import phrase
from felek.duel.round import SEATS, higher

LENGTHS = (3, 5, 7)
# The length of the match that is offered against an opponent of the ladder.
LADDER_MATCH = LENGTHS[0]


class Match(NamedTuple):
    """The best of `length` duels. `winners` has a seat, or None, for each that has been played."""

    length: int
    winners: tuple[int | None, ...] = ()

    def check(self) -> None:
        """Refuse a match that cannot have another duel."""
        if self.length not in LENGTHS:
            raise Refusal(phrase("A match is the best of 3, 5 or 7 duels."))
        if self.over:
            raise Refusal(phrase("The match is already over."))

    def after(self, winner: int | None) -> Self:
        return self._replace(winners=(*self.winners, winner))

    @property
    def tally(self) -> tuple[int, ...]:
        return tuple(self.winners.count(seat) for seat in SEATS)

    @property
    def over(self) -> bool:
        """Whether no duel is left, or one side can no longer be caught."""
        left, (first, second) = self.length - len(self.winners), self.tally
        return left <= 0 or abs(first - second) > left

    @property
    def winner(self) -> int | None:
        return higher(*self.tally) if self.over else None
