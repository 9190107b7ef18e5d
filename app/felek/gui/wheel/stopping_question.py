"""The lab's second question: when should I stop?"""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from decimal import Decimal
from functools import partial
from itertools import pairwise
from typing import TypeVar

from PySide6.QtWidgets import QLabel, QLineEdit, QSpinBox, QWidget

from felek.core.grid import Grid
from felek.core.numerals import number
from felek.core.text import phrase
from felek.gui.game.question import SimulatedQuestion
from felek.gui.platform.settings import Preference
from felek.gui.platform.theme import Tone
from felek.gui.wheel.wheel_box import WheelBox
from felek.gui.widgets.comparison import ComparisonChart, Share
from felek.gui.widgets.label import FitLabel
from felek.lab.measurement import Measurement
from felek.wheel.experiments import SPIN_LIMIT, TARGET_LIMIT, WheelExperiment, best_of, mean
from felek.wheel.odds import break_even, when_a_spin_loses
from felek.wheel.rules import WheelRules, wheel_name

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
        for box in (self.target, self.spins):
            box.findChildren(QLineEdit)[0].textEdited.connect(partial(_blank_if_empty, box))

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

    wheel_box: WheelBox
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
        for column, (target, spins) in zip(self._columns, _suggestions(rules), strict=True):
            column.target.setValue(target)
            column.spins.setValue(spins)
            column.show()
        self.forget()
        self.advice.say(
            phrase("Set up to four stopping rules, and run them to compare."), Tone.MUTED
        )
        self.verdict.say(wheel_name(rules))

    def experiments(self) -> list[WheelExperiment]:
        used = [column for column in self._columns if column.used] or self._columns[:1]
        self._shown = [column.experiment(self._wheel.value) for column in used]
        return self._shown

    def _answers(self) -> list[tuple[WheelExperiment, Measurement]]:
        return [pair for pair in zip(self._shown, self.runs, strict=True) if pair[1].tallies]

    def show_runs(self) -> None:
        answers = self._answers()
        best = best_of([experiment for experiment, _ in answers])
        tops = _bin_tops([experiment.chain().distribution for experiment, _ in answers])
        for column in self._columns:
            column.show()
        for column, (experiment, run) in zip(self._columns, answers, strict=False):
            tally, exact = run.tallies[-1], experiment.chain().distribution
            rates = (count / tally.games for count in _binned(tally.endings, tops))
            shares = list(map(Share, _bin_names(tops), rates, _binned(exact, tops)))
            star = "★ " if experiment in best and len(best) < len(answers) else ""
            column.show(
                star + experiment.stopping_rule,
                "\n".join([*experiment.remarks(tally), experiment.floor_note()]).strip(),
                shares,
            )
        notes = dict.fromkeys(note for experiment, _ in answers for note in experiment.limits_met())
        rules, run = self._wheel.value, self.runs[0]
        size = phrase("Games: {games}; seed: {seed}").format(games=number(run.games), seed=run.seed)
        notes_text = " ".join([_comparison(len(best), len(answers)), *notes])
        self.advice.say(f"{wheel_name(rules)} · {size} · {notes_text}", Tone.MUTED)
        self.verdict.say(when_a_spin_loses(rules))

    def sheets(self) -> dict[str, Grid]:
        summary, scores = [], []
        for experiment, run in self._answers():
            tally, exact = run.tallies[-1], experiment.chain().distribution
            zero = tally.endings.get(0, 0) / tally.games, exact.get(0, 0)
            # In a workbook, a float is a share.
            means = [Decimal(mean(each)) for each in (tally.endings, exact)]
            summary.append((experiment.title, tally.games, run.seed, *means, *zero))
            [(title, grid)] = experiment.details(tally).items()
            scores += [(experiment.stopping_rule, *row) for row in grid.rows]
        rule = phrase("Stopping rule")
        measured = phrase("Mean final score"), phrase("Ending on 0")
        figures = [each for name in measured for each in (name, f"{name} ({phrase('Exact')})")]
        return {
            phrase("Result"): Grid((rule, phrase("Games"), phrase("Seed"), *figures), summary),
            title: Grid((rule, *grid.heading), scores),
        }


def _comparison(best: int, rules: int) -> str:
    if best < rules:
        return phrase("★ has the highest exact mean of these rules.")
    return phrase("These rules all have the same exact mean.") if rules > 1 else ""


def _blank_if_empty(box: QSpinBox, text: str) -> None:
    """Qt would put the old number back."""
    if not text:
        box.setValue(0)
        box.selectAll()


def _suggestions(rules: WheelRules) -> list[tuple[int, int]]:
    """Targets around the score at which spinning stops paying, if a game starts below that."""
    last_good = (break_even(rules) or 0) - 1
    if rules.start < last_good <= TARGET_LIMIT:
        return [(last_good * halves // 2, 0) for halves in (1, 2, 3, 5)]
    return [(0, 1), (0, 3), (rules.start * 6 // 5, 0), (rules.start * 2, 0)]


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
    return sorted({0, *range(width - 1, highest, width)})


def _bin_names(tops: Sequence[int]) -> list[str]:
    spans = [f"{low + 1}–{high}" if high > low + 1 else str(high) for low, high in pairwise(tops)]
    return ["0", *spans, f"{tops[-1] + 1}+"]


def _binned(scores: Mapping[int, float], tops: Sequence[int]) -> list[float]:
    sums = [0.0] * (len(tops) + 1)
    for score, amount in scores.items():
        sums[bisect_left(tops, score)] += amount
    return sums
