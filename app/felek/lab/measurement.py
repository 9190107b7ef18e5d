"""The tallies of one simulation, beside the exact odds."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from typing import Any

from felek.core.experiment import Experiment, Tally
from felek.core.grid import Grid
from felek.core.numerals import is_or_is_about, number, percent
from felek.core.text import phrase
from felek.lab.confidence import confidence_band

# Tallies are kept this far apart, so that a run of any length has a few hundred at most.
_SPACING = 1.04


class Measurement:
    """A run of `games` games, and the `tallies` on its way. Only the last keeps its endings."""

    def __init__(self, experiment: Experiment, games: int, seed: int) -> None:
        self.experiment, self.games, self.seed = experiment, games, seed
        self.tallies: list[Tally] = []
        self._exact: dict[str, float] | None = None

    @property
    def exact(self) -> dict[str, float]:
        return self.work_out_exact() if self._exact is None else self._exact

    def work_out_exact(self) -> dict[str, float]:
        """It can take seconds, so a window has it done beforehand."""
        self._exact = self.experiment.exact() or {}
        return self._exact

    def add(self, tally: Tally) -> None:
        if len(self.tallies) > 1 and self.tallies[-1].games < self.tallies[-2].games * _SPACING:
            self.tallies.pop()
        if self.tallies:
            self.tallies[-1] = self.tallies[-1]._replace(endings={})
        self.tallies.append(tally)

    def rates(self, outcomes: Iterable[str]) -> Grid:
        """These outcomes of the last tally, as text."""
        last = self.tallies[-1]
        rows = [_as_text(last.games, *row) for row in self._figures(last, outcomes)]
        probabilities = phrase("Experimental"), phrase("Theoretical")
        return Grid((phrase("Outcome"), phrase("Count"), *probabilities, phrase("95% band")), rows)

    def sheets(self) -> dict[str, Grid]:
        """The last tally, and then each point of the chart, as numbers."""
        heading, last = (*_heading(), phrase("Band from"), phrase("Band to")), self.tallies[-1]
        groups = self.experiment.groups()
        # A spreadsheet would round a seed of more than 15 digits.
        about = self.experiment.title, self.seed if abs(self.seed) < 10**15 else str(self.seed)
        totals = {
            title: Grid(
                (
                    *heading,
                    phrase("Games"),
                    phrase("Experiment"),
                    phrase("Seed", "of an experiment"),
                ),
                [
                    (*row, *[None] * (len(heading) - len(row)), last.games, *about)
                    for row in self._figures(last, group)
                ],
            )
            for title, group in groups.items()
        }
        # Rows of a second group would count each game again.
        first = next(iter(groups.values()), ())
        points = [(each.games, *row) for each in self.tallies for row in self._figures(each, first)]
        if points:
            totals[phrase("Along the way")] = Grid((phrase("Games"), *heading), points)
        return totals | self.experiment.details(last)

    def _figures(self, tally: Tally, outcomes: Iterable[str]) -> Iterator[tuple[Any, ...]]:
        """The name, count and rate of each outcome, and if known its exact chance and band."""
        names = self.experiment.outcomes
        for outcome in outcomes:
            count, exact = tally.counts[outcome], self.exact.get(outcome)
            known = () if exact is None else (exact, *confidence_band(exact, tally.games))
            yield names[outcome], count, count / tally.games, *known


def experimental_probability(count: int, trials: int, decimals: int = 1) -> str:
    """The fraction is not reduced, so that a class can see its count and its trials in it."""
    if not trials:
        return "–"
    share = Fraction(count, trials)
    sign = is_or_is_about(share * 100, decimals)
    return f"{number(count)}/{number(trials)} {sign} {percent(share, decimals, most=4)}"


def _as_text(trials: int, name: str, count: int, _: float, *known: float) -> tuple[str, ...]:
    exact, *band = [percent(share, 2) for share in known] or [""]
    return name, number(count), experimental_probability(count, trials, 2), exact, " - ".join(band)


def _heading() -> tuple[str, ...]:
    return phrase("Outcome"), phrase("Count"), phrase("Rate"), phrase("Exact")
