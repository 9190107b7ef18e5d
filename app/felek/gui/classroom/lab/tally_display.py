"""What the lab's two tallies show alike: their rows, and the chart of one row."""

from collections.abc import Iterable, Mapping

from felek.core.text import phrase
from felek.gui.classroom.lab.settling_chart import SettlingChart
from felek.gui.classroom.lab.share_table import ShareTable, TallyRow
from felek.gui.classroom.lab.spin_controls import SpinControls


def show_rows(
    table: ShareTable,
    spins: SpinControls,
    outcomes: Iterable[str],
    exact: bool,
    colours: Mapping[str, str] = {},
) -> None:
    experiment, tally, final = spins.experiment, spins.shown, spins.running.tally
    names, chances = experiment.outcomes, experiment.chances if exact else {}
    shares = [
        TallyRow(key, names[key], tally.counts[key], chances.get(key), colours.get(key, ""))
        for key in outcomes
    ]
    # Scaled for where the bars will end, so that they grow on the way there.
    ends = (max(final.counts[s.outcome], final.games * float(s.chance or 0)) for s in shares)
    table.show_shares(shares, tally.games, max(ends, default=0))


def show_settling(
    chart: SettlingChart, spins: SpinControls, outcome: str | None, exact: bool
) -> None:
    measurement = spins.running.measurement
    chart.setVisible(bool(outcome and measurement.tallies))
    if outcome and measurement.tallies:
        chart.plot(measurement, [outcome], exact, spins.shown)


def row_advice(watched: str | None) -> str:
    if watched:
        return phrase("Add spins, and watch this row. Choose it again to close the chart.")
    return phrase("Choose a row to watch it settle.")
