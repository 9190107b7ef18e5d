"""The lab's second question: when should I stop?"""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import TypeVar

from PySide6.QtWidgets import QLabel, QSpinBox, QWidget

from felek.core.report import Grid
from felek.core.text import phrase
from felek.gui.environment.settings import Preference
from felek.gui.environment.theme import Tone
from felek.gui.kit.comparison import ComparisonChart, Share
from felek.gui.kit.label import FitLabel
from felek.gui.table.question import SimulatedQuestion
from felek.gui.wheel.picker import WheelPicker
from felek.lab.results import Results
from felek.wheel.experiments import SPIN_LIMIT, TARGET_LIMIT, WheelExperiment, mean
from felek.wheel.odds import break_even, when_a_spin_loses
from felek.wheel.rules import WheelRules

WidgetT = TypeVar("WidgetT", bound=QWidget)

_BINS = 6
_BIN_WIDTHS = [digit * 10**power for power in range(4) for digit in (1, 2, 5)]
# The last bin is open above, and takes the scores that are rarer than this in all.
_TAIL = 0.002


class _Column:
    """The widgets of one stopping rule. Where both its boxes are blank, there is no rule."""

    def __init__(self, root: QWidget, place: int) -> None:
        def part(kind: type[WidgetT], name: str) -> WidgetT:
            return root.findChildren(kind, f"{name}_{place}")[0]

        self.target, self.spins = part(QSpinBox, "target"), part(QSpinBox, "spins")
        self.title, self.figures = part(FitLabel, "title"), part(FitLabel, "figures")
        self.scores = part(ComparisonChart, "scores")
        self.target.setMaximum(TARGET_LIMIT)
        self.spins.setMaximum(SPIN_LIMIT)

    @property
    def used(self) -> bool:
        return bool(self.target.value() or self.spins.value())

    def experiment(self, rules: WheelRules) -> WheelExperiment:
        target, spins = self.target.value() or TARGET_LIMIT, self.spins.value() or SPIN_LIMIT
        return WheelExperiment(target, spins, rules)

    def show(self, title: str = "", figures: str = "", shares: Sequence[Share] = ()) -> None:
        self.title.say(title, Tone.ACCENT)
        self.figures.say(figures)
        self.scores.show_shares(shares, widest=1)


class StoppingQuestion(SimulatedQuestion):
    file = "wheel_stopping"
    promoted = (ComparisonChart,)

    picker: WheelPicker
    problem: QLabel
    verdict: FitLabel
    advice: FitLabel

    def __init__(self, parent: QWidget, wheel: Preference[WheelRules]) -> None:
        super().__init__(parent)
        self._wheel = wheel
        self._columns = [_Column(self.root, place) for place in range(1, 5)]
        wheel.changed.connect(self._suggest_rules)
        self._suggest_rules()

    def _suggest_rules(self) -> None:
        rules = self._wheel.value
        turn = break_even(rules) or 0
        near = turn if rules.start < turn <= TARGET_LIMIT else rules.start * 6 // 5 + 1
        far = 2 * max(rules.start, near if near == turn else 0)
        for column, (target, spins) in zip(
            self._columns, ((0, 1), (0, 3), (near, 0), (far, 0)), strict=True
        ):
            column.target.setValue(target)
            column.spins.setValue(spins)
            column.show()
        self.stop()
        self.runs = ()
        self.answered.set(False)
        self.advice.show()
        self.verdict.say(when_a_spin_loses(rules))

    def experiments(self) -> list[WheelExperiment]:
        used = [column for column in self._columns if column.used] or self._columns[:1]
        self._shown = [column.experiment(self._wheel.value) for column in used]
        return self._shown

    def _answers(self) -> list[tuple[WheelExperiment, Results]]:
        return [pair for pair in zip(self._shown, self.runs, strict=True) if pair[1].tallies]

    def show_runs(self) -> None:
        self.advice.hide()
        answers = self._answers()
        tops = _bin_tops([experiment.chain().distribution for experiment, _ in answers])
        for column in self._columns:
            column.show()
        for column, (experiment, run) in zip(self._columns, answers, strict=False):
            tally, exact = run.tallies[-1], experiment.chain().distribution
            rates = (count / tally.games for count in _binned(tally.endings, tops))
            shares = list(map(Share, _bin_names(tops), rates, _binned(exact, tops)))
            column.show(experiment.stopping_rule, "\n".join(experiment.remarks(tally)), shares)

    def sheets(self) -> dict[str, Grid]:
        summary, scores = [], []
        for experiment, run in self._answers():
            tally, exact = run.tallies[-1], experiment.chain().distribution
            zero = tally.endings.get(0, 0) / tally.games, exact.get(0, 0)
            summary.append(
                (experiment.title, tally.games, run.seed, mean(tally.endings), mean(exact), *zero)
            )
            [(title, grid)] = experiment.details(tally).items()
            scores += [(experiment.stopping_rule, *row) for row in grid.rows]
        rule, measured = (
            phrase("Stopping rule"),
            (phrase("Mean final score"), phrase("Ending on 0")),
        )
        figures = [each for name in measured for each in (name, f"{name} ({phrase('Exact')})")]
        return {
            phrase("Result"): Grid((rule, phrase("Games"), phrase("Seed"), *figures), summary),
            title: Grid((rule, *grid.heading), scores),
        }


def _bin_tops(distributions: Sequence[Mapping[int, float]]) -> list[int]:
    """The highest score of each bin but the last. A score of 0 has a bin of its own."""
    highest = 1
    for chances in distributions:
        above = 0.0
        for score in sorted(chances, reverse=True):
            if (above := above + chances[score]) > _TAIL:
                highest = max(highest, score)
                break
    width = next(width for width in _BIN_WIDTHS if width * (_BINS + 1) >= highest)
    return list(range(0, highest, width))


def _bin_names(tops: Sequence[int]) -> list[str]:
    spans = [f"{low + 1}–{high}" if high > low + 1 else str(high) for low, high in pairwise(tops)]
    return ["0", *spans, f"{tops[-1] + 1}+"]


def _binned(scores: Mapping[int, float], tops: Sequence[int]) -> list[float]:
    sums = [0.0] * (len(tops) + 1)
    for score, amount in scores.items():
        sums[bisect_left(tops, score)] += amount
    return sums
