"""What a game offers for studying its chances."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

from felek.core.grid import Grid
from felek.core.text import phrase

if TYPE_CHECKING:
    from felek.core.chain import Chain


class Tally(NamedTuple):
    """How the first `games` games ended: a count for every outcome, and for each ending seen."""

    games: int
    counts: dict[str, int]
    endings: Mapping[Any, int] = {}


class Experiment(ABC):
    """A way to play a game without a person, many times over.

    Each game has one ending, such as a final score. An outcome is an event that is counted.
    """

    @property
    @abstractmethod
    def title(self) -> str:
        """What is being measured, in the user's language."""

    @property
    @abstractmethod
    def outcomes(self) -> dict[str, str]:
        """The keyword of each outcome, and its name in the user's language."""

    @abstractmethod
    def play(self, numbers: Iterable[int]) -> Iterator[Any]:
        """Play each of these games with the real objects, and give its ending."""

    @abstractmethod
    def chain(self) -> "Chain[Any] | None":
        """The chain of the experiment, unless someone's own class takes part."""

    def outcomes_of(self, ending: Any) -> Iterable[str]:
        return [ending]

    def groups(self) -> dict[str, Iterable[str]]:
        """The outcomes by title, in groups that each count every game once."""
        return {phrase("Result"): self.outcomes}

    def tally(self, endings: Mapping[Any, int]) -> Tally:
        return Tally(sum(endings.values()), self._by_outcome(endings), dict(endings))

    def exact(self) -> dict[str, float] | None:
        """The true chance of each outcome, where it is known."""
        return self._by_outcome(chain.distribution) if (chain := self.chain()) else None

    def summary(self, tally: Tally, seed: int) -> dict[str, object]:
        """The result for programs."""
        return {"games": tally.games, **tally.counts, "seed": seed}

    def details(self, tally: Tally) -> dict[str, Grid]:
        """Further grids for a workbook, by title."""
        return {}

    def remarks(self, tally: Tally) -> list[str]:
        """Further lines for a reader."""
        return []

    def caveats(self) -> list[str]:
        """What a reader could not tell from the title."""
        return []

    def _by_outcome(self, endings: Mapping[Any, Any]) -> dict[str, Any]:
        sums = dict.fromkeys(self.outcomes, 0)
        for ending, amount in endings.items():
            for outcome in self.outcomes_of(ending):
                sums[outcome] += amount
        return sums
