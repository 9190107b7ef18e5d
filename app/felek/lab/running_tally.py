"""A tally that a class adds to, a few spins at a time or a million."""

from collections import Counter
from typing import TYPE_CHECKING, Any

from felek.core.chance import new_game_number
from felek.core.experiment import Experiment, Tally
from felek.lab.measurement import Measurement

if TYPE_CHECKING:
    from felek.core.chain import Sampler

# A class can follow so many results, so each is named.
_MOST_NAMED = 10
_LEAST_STEPS = 20


class RunningTally:
    """`latest` has the endings that were added last: all of a few, or the last of many."""

    def __init__(self, experiment: Experiment) -> None:
        self._experiment = experiment
        self.start_over()

    def start_over(self) -> None:
        self.measurement = Measurement(self._experiment, 0, new_game_number())
        self.tally = self._experiment.tally({})
        self.latest: list[Any] = []
        self._sampler: Sampler[Any] | None = None

    def add(self, games: int) -> list[Tally]:
        """Gives the tallies on the way, from the one before the first of these games."""
        # NumPy is slow to load.
        from felek.core.chain import Sampler

        if self._sampler is None:
            chain = self._experiment.chain()
            assert chain
            self._sampler = Sampler(chain, self.measurement.seed)
        steps, endings, singles = [self.tally], Counter(self.tally.endings), list[Any]()
        self.measurement.games += games
        while left := self.measurement.games - self.tally.games:
            # Small steps at first, where a rate still swings, and the last game by itself.
            size = max(1, min(self.tally.games // 4, games // _LEAST_STEPS, left - 1))
            endings.update(taken := self._sampler.take(size))
            singles += taken if size == 1 else ()
            self.tally = self._experiment.tally(endings)
            self.measurement.add(self.tally)
            steps.append(self.tally)
        self.latest = singles if games <= _MOST_NAMED else singles[-1:]
        return steps
