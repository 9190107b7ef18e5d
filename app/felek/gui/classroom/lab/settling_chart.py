"""The chart on which measured rates close in on the exact ones."""

from collections.abc import Sequence
from functools import cached_property
from math import log10
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QStackedWidget

from felek.core.experiment import Tally
from felek.core.numerals import number, percent
from felek.core.text import phrase
from felek.gui.platform.theme import theme
from felek.lab.confidence import confidence_band
from felek.lab.measurement import Measurement
from felek.wheel.analysis.spin_experiments import SpinsExperiment

if TYPE_CHECKING:
    from felek.gui.widgets.chart import Chart

_BAND_POINTS = 60
_TOPS = (0.01, 0.05, 0.1, 0.25, 0.5)


class SettlingChart(QStackedWidget):
    """It shows the page that its form gives it until there is something to draw."""

    def plot(
        self, run: Measurement, outcomes: Sequence[str], exact: bool, until: Tally | None = None
    ) -> None:
        """A line for each of up to three outcomes, as far as the tally `until`."""
        colours, chart, names = theme(), self._chart, run.experiment.outcomes
        inks = (colours.focus, colours.accent, colours.bad)[:: 1 if len(outcomes) > 2 else 2]
        fills = run.experiment.colours if isinstance(run.experiment, SpinsExperiment) else {}
        last = run.tallies[-1]
        tallies = [each for each in run.tallies if each.games <= (until or last).games]
        start, end = log10(run.tallies[0].games), log10(max(run.games, 10))
        chart.clear()
        for outcome, usual_ink in zip(outcomes, inks, strict=False):
            # A segment's line has its colour, which may be too pale or too dark for the rest.
            fill = fills.get(outcome)
            ink = colours.text if fill else usual_ink
            if exact and run.exact:
                self._draw_exact(run.exact[outcome], start, end, ink)
            rates = [tally.counts[outcome] / tally.games for tally in tallies]
            across = [log10(tally.games) for tally in tallies]
            chart.line(across, rates, fill or ink, outlined=bool(fill))
            rate = last.counts[outcome] / last.games
            chart.caption(end, rate, names[outcome], ink, _goes_above(outcome, outcomes, last))
        highest = max(last.counts[outcome] for outcome in outcomes) / last.games
        highest = max(highest, *(run.exact.get(outcome, 0) * exact for outcome in outcomes))
        top = next((top for top in _TOPS if 0 < 2 * highest <= top), 1)
        rungs = [top * fifth / 5 for fifth in range(6)]
        chart.label_ticks("bottom", {power: number(10**power) for power in range(int(end) + 1)})
        chart.label_ticks("left", {rung: percent(rung, int(top < 0.05)) for rung in rungs})
        # The axis goes on a little, since a number that hangs past its end is left out.
        chart.frame((start, max(end * 1.05, start + 0.1)), (0, top))

    def entitle(self, title: str) -> None:
        self._chart.entitle(title)

    def _draw_exact(self, chance: float, start: float, end: float, ink: str) -> None:
        across = [start + (end - start) * step / _BAND_POINTS for step in range(_BAND_POINTS + 1)]
        lows, highs = zip(*(confidence_band(chance, round(10**x)) for x in across), strict=True)
        self._chart.band(across, lows, highs, ink)
        self._chart.line((start, end), (chance, chance), ink, dashed=True)

    @cached_property
    def _chart(self) -> "Chart":
        # pyqtgraph is slow to load.
        from felek.gui.widgets.chart import Chart

        name = phrase("The experimental probability, and the theoretical one")
        return Chart(self, name, phrase("Trials"), phrase("Probability"))


def _goes_above(outcome: str, outcomes: Sequence[str], tally: Tally) -> bool:
    """Two outcomes are often equally likely, so a name goes on its own line's side."""
    counts, near = tally.counts, tally.games / 20
    twins = [each for each in outcomes if abs(counts[each] - counts[outcome]) < near]
    return counts[outcome] < 0.9 * tally.games and outcome == max(twins, key=counts.__getitem__)
