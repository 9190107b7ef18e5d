"""What the wheel can stop on. Each kind of segment knows what it does to a score."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from felek.core.text import phrase


class Segment(ABC):
    """One slice of a wheel. Turkish: `dilim`."""

    # The hits that a guess needs. A segment that needs none takes no guess.
    hits: int = 0

    @property
    @abstractmethod
    def name(self) -> str:
        """What the wheel shows, in the user's language."""

    @property
    def keyword(self) -> str:
        """What a saved game calls it."""
        return type(self).__name__.lower()

    @abstractmethod
    def score_after(self, score: int, hits: int = 0) -> int:
        """The new score, for a player who had `score` and guessed `hits` numbers."""


@dataclass(frozen=True)
class Prize(Segment):
    amount: int
    hits: int = 0

    @property
    def name(self) -> str:
        return str(self.amount)

    @property
    def keyword(self) -> str:
        return self.name

    def score_after(self, score: int, hits: int = 0) -> int:
        return score + self.amount if hits >= self.hits else score


@dataclass(frozen=True)
class Cut(Segment):
    percent: int

    @property
    def name(self) -> str:
        return "−" + phrase("{number}%").format(number=self.percent)

    def score_after(self, score: int, hits: int = 0) -> int:
        """The loss is rounded down."""
        return score - score * self.percent // 100


@dataclass(frozen=True)
class Pass(Segment):
    @property
    def name(self) -> str:
        return phrase("Pass")

    def score_after(self, score: int, hits: int = 0) -> int:
        return score


@dataclass(frozen=True)
class Bankrupt(Segment):
    @property
    def name(self) -> str:
        return phrase("Bankrupt")

    def score_after(self, score: int, hits: int = 0) -> int:
        return 0
