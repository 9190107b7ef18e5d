"""The lab's second question to a wheel that scores: when should I stop?"""

from decimal import Decimal
from functools import partial

from PySide6.QtWidgets import QHBoxLayout, QLabel, QLineEdit, QSpinBox, QVBoxLayout, QWidget

from felek.core.grid import Grid
from felek.core.numerals import number
from felek.core.text import phrase
from felek.gui.classroom.lab.question import LabQuestion
from felek.gui.classroom.lab.run_controls import RunControls
from felek.gui.classroom.lab.selection import LabSelection
from felek.gui.classroom.lab.stopping_result import StoppingResult
from felek.gui.platform.theme import Tone
from felek.gui.wheel.wheel_box import WheelBox
from felek.gui.widgets.label import FitLabel
from felek.lab.measurement import Measurement
from felek.wheel.analysis.experiments import (
    SPIN_LIMIT,
    TARGET_LIMIT,
    WheelExperiment,
    best_of,
    mean,
)
from felek.wheel.analysis.odds import break_even, when_a_spin_loses
from felek.wheel.rules import WheelRules, wheel_name

_RULES = 4


class _RuleBoxes:
    """The two boxes of one stopping rule. Where both are blank, there is no rule."""

    def __init__(self, root: QWidget, place: int) -> None:
        [self.target] = root.findChildren(QSpinBox, f"target_{place}")
        [self.spins] = root.findChildren(QSpinBox, f"spins_{place}")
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


class StoppingQuestion(LabQuestion):
    file = "classroom/lab/wheel_stopping"

    choices: QWidget
    wheel_box: WheelBox
    problem: QLabel
    controls_place: QVBoxLayout
    verdict: FitLabel
    upper_place: QHBoxLayout
    lower_place: QHBoxLayout
    advice: FitLabel

    def __init__(self, parent: QWidget, selection: LabSelection) -> None:
        super().__init__(parent)
        self._selection = selection
        self._boxes = [_RuleBoxes(self.root, place + 1) for place in range(_RULES)]
        self._compared: list[WheelExperiment] = []
        self._results = [StoppingResult(self.chart) for _ in range(_RULES)]
        self._controls = RunControls(self.choices, self._experiments, self._render, self.answered)
        last_box = self._boxes[-1].spins
        self.embed(self.lower_place, *self._results[2:], after=last_box)
        self.embed(self.upper_place, *self._results[:2], after=last_box)
        self.embed(self.controls_place, self._controls, after=last_box)
        for result in self._results:
            policy = result.root.sizePolicy()
            policy.setRetainSizeWhenHidden(True)
            result.root.setSizePolicy(policy)
        selection.offer_wheels(self.wheel_box, self.problem)
        selection.wheel.changed.connect(self._suggest_rules)
        selection.show_exact.changed.connect(self._render)
        self._suggest_rules()

    def _suggest_rules(self) -> None:
        suggestions = _suggestions(self._selection.wheel.value)
        for boxes, (target, spins) in zip(self._boxes, suggestions, strict=True):
            boxes.target.setValue(target)
            boxes.spins.setValue(spins)
        self._controls.forget()
        self._render()

    def _experiments(self) -> list[WheelExperiment]:
        used = [boxes for boxes in self._boxes if boxes.used] or self._boxes[:1]
        self._compared = [boxes.experiment(self._selection.wheel.value) for boxes in used]
        return self._compared

    def _answers(self) -> list[tuple[WheelExperiment, Measurement]]:
        """Those whose runs have begun."""
        return list(zip(self._compared, self._controls.runs, strict=False))

    def _render(self) -> None:
        answers, rules, exact = (
            self._answers(),
            self._selection.wheel.value,
            self._selection.show_exact.value,
        )
        for result in self._results[len(answers) :]:
            result.root.hide()
        if not answers:
            self.verdict.say(phrase("Set up to four stopping rules, and run them to compare."))
            self.advice.clear()
            return
        compared = [experiment for experiment, _ in answers]
        best = best_of(compared)
        starred = best if exact and len(best) < len(compared) else []
        for result, (experiment, run) in zip(self._results, answers, strict=False):
            result.show_result(experiment, run.tallies[-1], exact, experiment in starred)
        size = phrase("Games: {games}; experiment {seed}").format(
            games=number(run.games), seed=run.seed
        )
        notes = [
            phrase("The experimental probability is above a bar, and the theoretical beside it.")
        ]
        notes += [_comparison(len(best), len(compared))] if exact else []
        notes += dict.fromkeys(note for each in compared for note in each.limits_met())
        self.advice.say(f"{wheel_name(rules)} · {size} · {' '.join(notes)}", Tone.MUTED)
        self.verdict.say(when_a_spin_loses(rules) if exact else wheel_name(rules))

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
            phrase("Result"): Grid(
                (rule, phrase("Games"), phrase("Seed", "of an experiment"), *figures), summary
            ),
            title: Grid((rule, *grid.heading), scores),
        }


def _comparison(best: int, rules: int) -> str:
    if best < rules:
        return phrase("★ has the highest theoretical mean of these rules.")
    return phrase("These rules all have the same theoretical mean.") if rules > 1 else ""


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
