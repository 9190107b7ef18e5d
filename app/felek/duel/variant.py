"""The kind of a duel: its rules and its players, apart from the deal."""

from typing import NamedTuple, Self

from felek.core.refusal import Refusal
from felek.core.seat import Kind, Seat
from felek.duel.setup import DuelSetup, Rules, check_kinds


class Variant(NamedTuple):
    """As text, as settings and the history keep it: `tactical human perfect`."""

    rules: Rules
    first: Kind
    second: Kind

    @classmethod
    def of(cls, setup: DuelSetup) -> Self:
        return cls(setup.rules, *(seat.kind for seat in setup.seats))

    @classmethod
    def parse(cls, text: str) -> Self:
        rules, first, second = text.split()
        return cls(Rules(rules), Kind(first), Kind(second))

    def __str__(self) -> str:
        return " ".join(self)

    @property
    def has_person(self) -> bool:
        return Kind.HUMAN in (self.first, self.second)

    @property
    def is_playable(self) -> bool:
        """Whether the rules allow it, and the second player is a computer."""
        try:
            check_kinds(self.rules, (self.first, self.second))
        except Refusal:
            return False
        return self.second is not Kind.HUMAN

    def deal(self, number: int) -> DuelSetup:
        return DuelSetup.shuffled(number, (Seat(self.first), Seat(self.second)), self.rules)
