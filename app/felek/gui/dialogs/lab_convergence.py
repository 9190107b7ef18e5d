"""The chart on which the measured rates close in on the exact ones."""

from math import log10
from typing import TYPE_CHECKING

from felek.core.numerals import percent
from felek.core.text import phrase
from felek.gui.platform.theme import theme
from felek.lab.confidence import confidence_band
from felek.lab.measurement import Measurement

if TYPE_CHECKING:
    from felek.gui.widgets.chart import Chart


def draw_convergence(chart: "Chart", measurement: Measurement) -> None:
    colours, outcomes, tallies = theme(), measurement.experiment.outcomes, measurement.tallies
    inks = (colours.focus, colours.accent, colours.bad)[:: 1 if len(outcomes) > 2 else 2]
    start, end = log10(tallies[0].games), log10(measurement.games)
    across = [start + (end - start) * step / 60 for step in range(61)]
    chart.clear()
    title = phrase("{game}, seed {seed}")
    chart.entitle(title.format(game=measurement.experiment.title, seed=measurement.seed))
    for (outcome, name), ink in zip(outcomes.items(), inks, strict=True):
        if measurement.exact:
            exact = measurement.exact[outcome]
            lows, highs = zip(*(confidence_band(exact, round(10**x)) for x in across), strict=True)
            chart.band(across, lows, highs, ink)
            chart.line((start, end), (exact, exact), ink, dashed=True)
        rates = [tally.counts[outcome] / tally.games for tally in tallies]
        chart.line([log10(tally.games) for tally in tallies], rates, ink)
        # Two outcomes are often equally likely, so a name goes on its own line's side.
        counts = tallies[-1].counts
        twins = [
            each
            for each in outcomes
            if abs(counts[each] - counts[outcome]) < tallies[-1].games / 20
        ]
        chart.caption(
            end,
            rates[-1],
            name,
            ink,
            rates[-1] < 0.9 and outcome == max(twins, key=counts.__getitem__),
        )
    chart.label_ticks("bottom", {power: "10" + "⁰¹²³⁴⁵⁶⁷⁸"[power] for power in range(int(end) + 1)})
    chart.label_ticks("left", {fifth / 5: percent(fifth / 5, 0) for fifth in range(6)})
    chart.frame((start, max(end, start + 0.1)), (0, 1))
