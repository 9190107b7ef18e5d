"""The tallies of one run in the lab, as a table, a chart and a CSV file."""

from math import log10

from felek.core.text import phrase
from felek.duel.variant import Variant
from felek.gui.chart import Chart
from felek.gui.duel.wording import variant_name
from felek.gui.figures import number, percent
from felek.gui.theme import theme
from felek.lab import DuelExperiment, Experiment, Tally, WheelExperiment, confidence_band
from felek.storage.spreadsheet import to_csv

# Tallies are kept this far apart, so that a run of any length has a few hundred at most.
_SPACING = 1.04


class Results:
    def __init__(self, experiment: Experiment, games: int, seed: int) -> None:
        self.games = games
        self._title, self._seed = _title(experiment), seed
        self.tallies: list[Tally] = []
        self._outcomes = experiment.outcomes
        self._exact = experiment.exact() or {}

    def add(self, tally: Tally) -> None:
        if len(self.tallies) > 1 and self.tallies[-1].games < self.tallies[-2].games * _SPACING:
            self.tallies.pop()
        self.tallies.append(tally)

    def rows(self) -> list[tuple[str, ...]]:
        games, counts = self.tallies[-1]
        return [
            (
                _name(outcome),
                number(counts[outcome]),
                percent(counts[outcome] / games, 2),
                percent(self._exact[outcome], 2),
                " – ".join(percent(end, 2) for end in confidence_band(self._exact[outcome], games)),
            )
            for outcome in self._outcomes
        ]

    def csv(self) -> bytes:
        columns = ("count", "rate", "exact", "low", "high")
        rows: list[tuple[object, ...]] = [("games", "outcome", *columns, "experiment", "seed")]
        for games, counts in self.tallies:
            for outcome, count in counts.items():
                exact = self._exact[outcome]
                figures = (count, count / games, exact, *confidence_band(exact, games))
                rows.append((games, outcome, *figures, self._title, self._seed))
        return to_csv(rows)

    def _trails(self, outcome: str) -> bool:
        counts = self.tallies[-1].counts
        return "loss" in counts and outcome == min("loss", "win", key=counts.__getitem__)

    def draw(self, chart: Chart) -> None:
        colours = theme()
        inks = (colours.focus, colours.accent, colours.bad)[:: 1 if len(self._outcomes) > 2 else 2]
        start, end = log10(self.tallies[0].games), log10(self.games)
        across = [start + (end - start) * step / 60 for step in range(61)]
        chart.clear()
        chart.entitle(phrase("{game}, seed {seed}").format(game=self._title, seed=self._seed))
        for outcome, ink in zip(self._outcomes, inks, strict=True):
            exact = self._exact[outcome]
            lows, highs = zip(*(confidence_band(exact, round(10**x)) for x in across), strict=True)
            chart.band(across, lows, highs, ink)
            chart.line((start, end), (exact, exact), ink, dashed=True)
            rates = [tally.counts[outcome] / tally.games for tally in self.tallies]
            chart.line([log10(tally.games) for tally in self.tallies], rates, ink)
            # Wins and losses are often equally likely, so a name goes on its own line's side.
            chart.caption(end, exact, _name(outcome), ink, above=not self._trails(outcome))
        chart.label_ticks("bottom", {power: _power_of_ten(power) for power in range(int(end) + 1)})
        chart.label_ticks("left", {fifth / 5: percent(fifth / 5, 0) for fifth in range(6)})
        chart.frame((start, max(end, start + 0.1)), (0, 1))


def _title(experiment: Experiment) -> str:
    if isinstance(experiment, WheelExperiment):
        return phrase("Spinning for {target}").format(target=experiment.target)
    assert isinstance(experiment, DuelExperiment)
    return variant_name(Variant.parse(" ".join(map(str, (experiment.rules, *experiment.players)))))


def _power_of_ten(power: int) -> str:
    return "10" + "⁰¹²³⁴⁵⁶⁷⁸"[power]


def _name(outcome: str) -> str:
    return {
        "win": phrase("First wins"),
        "draw": phrase("Draw"),
        "loss": phrase("Second wins"),
        "reached": phrase("Target reached"),
        "missed": phrase("Bankrupt"),
    }[outcome]
