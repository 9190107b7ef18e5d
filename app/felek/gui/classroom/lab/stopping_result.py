"""What one stopping rule comes to, with its mean as the large figure."""

from collections.abc import Mapping

from PySide6.QtWidgets import QWidget

from felek.core.experiment import Tally
from felek.core.numerals import number
from felek.core.text import phrase
from felek.gui.classroom.lab.comparison import ComparisonChart, RateBar
from felek.gui.platform.theme import Tone
from felek.gui.widgets.form import Form
from felek.gui.widgets.label import FitLabel
from felek.wheel.analysis.experiments import WheelExperiment, mean

_TOO_RARE = 0.0005


class StoppingResult(Form[QWidget]):
    file = "classroom/lab/wheel_stopping_result"

    title: FitLabel
    mean: FitLabel
    exact: FitLabel
    scores: ComparisonChart
    note: FitLabel

    def show_result(
        self, experiment: WheelExperiment, tally: Tally, show_exact: bool, is_best: bool
    ) -> None:
        self.title.say(("★ " if is_best else "") + experiment.stopping_rule, Tone.ACCENT)
        self.mean.say(number(mean(tally.endings), 2), Tone.GOOD if is_best else Tone.PLAIN)
        figure = number(experiment.exact_mean, 2) if show_exact else "?"
        exact = phrase("Theoretical: {mean}").format(mean=figure)
        self.exact.say(f"{phrase('Mean final score')}\n{exact}", Tone.MUTED)
        counts = _by_range(tally.endings, experiment.rules.start)
        chances = _by_range(experiment.chain().distribution, experiment.rules.start)
        self.scores.show_bars(
            [
                RateBar(name, int(counts.get(name, 0)), tally.games, chance if show_exact else None)
                for name, chance in chances.items()
                if name in counts or chance > _TOO_RARE
            ]
        )
        self.note.say(experiment.floor_note() if show_exact else "", Tone.MUTED)
        self.root.show()


def _by_range(scores: Mapping[int, float], start: int) -> dict[str, float]:
    """Games that end on 0, no higher than they began, and higher. An empty range is left out."""
    names = (
        phrase("Ends on 0"),
        f"1–{number(start)}" if start > 1 else "1",
        phrase("Above {score}").format(score=number(start)),
    )
    sums = dict.fromkeys(names, 0.0)
    for score, amount in scores.items():
        sums[names[(score > 0) + (score > start)]] += amount
    return {name: amount for name, amount in sums.items() if amount}
