"""What the wheel can stop on. Each kind of segment knows what it does to a score."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field

from felek.core.text import phrase


@dataclass(frozen=True, kw_only=True)
class Segment(ABC):
    """One slice of a wheel. Its chance and its angle follow its `weight`."""

    weight: int = field(default=1, repr=False)
    label: str = field(default="", repr=False)
    # As #rrggbb. Left empty, it is chosen to suit the label and the neighbours.
    colour: str = field(default="", repr=False)
    # How many equal segments come before it, so that each can be told from the others.
    twin: int = field(default=0, repr=False)
    # On a list, who this is, whatever their label and place become.
    id: str = field(default="", repr=False)

    @property
    @abstractmethod
    def figure(self) -> str:
        """What it does, in a word or a number, in the user's language."""

    @property
    def name(self) -> str:
        return f"{self.label} ({self.figure})" if self.label else self.figure

    def cut_label(self, letters: int) -> str:
        """The label in at most so many letters, or nothing if too few are left to be read."""
        if len(self.label) <= letters:
            return self.label
        return f"{self.label[: letters - 1].rstrip()}…" if letters > 3 else ""

    @property
    def kind(self) -> str:
        return type(self).__name__.lower()

    @property
    def keyword(self) -> str:
        """What a saved game calls it, on the classic wheel."""
        return self.kind

    @property
    def hits_needed(self) -> int:
        """A segment that needs no hits takes no guess."""
        return 0

    @abstractmethod
    def score_after(self, score: int, hits: int = 0) -> int:
        """The new score, for a player who had `score` and guessed `hits` numbers."""


@dataclass(frozen=True)
class Prize(Segment):
    amount: int
    hits: int = 0

    @property
    def figure(self) -> str:
        return str(self.amount)

    @property
    def keyword(self) -> str:
        return self.figure

    @property
    def hits_needed(self) -> int:
        return self.hits

    def score_after(self, score: int, hits: int = 0) -> int:
        return score + self.amount if hits >= self.hits else score


@dataclass(frozen=True)
class Cut(Segment):
    """Takes `amount` per cent."""

    amount: int

    @property
    def figure(self) -> str:
        return "−" + phrase("{number}%").format(number=self.amount)

    def score_after(self, score: int, hits: int = 0) -> int:
        """The loss is rounded down."""
        return score - score * self.amount // 100


@dataclass(frozen=True)
class Lose(Segment):
    amount: int

    @property
    def figure(self) -> str:
        return f"−{self.amount}"

    def score_after(self, score: int, hits: int = 0) -> int:
        return max(score - self.amount, 0)


class Plain(Segment):
    """Has a label, and changes no score."""

    def __repr__(self) -> str:
        return f"Plain(label={self.label!r})"

    @property
    def figure(self) -> str:
        return ""

    @property
    def name(self) -> str:
        return self.label

    def score_after(self, score: int, hits: int = 0) -> int:
        return score


class Pass(Segment):
    @property
    def figure(self) -> str:
        return phrase("Pass")

    def score_after(self, score: int, hits: int = 0) -> int:
        return score


class Bankrupt(Segment):
    @property
    def figure(self) -> str:
        return phrase("Bankrupt")

    def score_after(self, score: int, hits: int = 0) -> int:
        return 0
