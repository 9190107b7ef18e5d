"""What the lab's tabs share, and what the lab remembers while it is closed."""

from dataclasses import dataclass, field
from functools import partial

from PySide6.QtWidgets import QLabel

from felek.gui.platform.settings import Observable, Settings
from felek.gui.wheel.wheel_box import WheelBox
from felek.lab.running_tally import RunningTally
from felek.wheel.analysis.spin_experiments import OneStepExperiment, TwoSpinsExperiment
from felek.wheel.rules import CLASSIC, WheelRules


@dataclass
class LabNotes:
    """With no `second` wheel, the second spin is on the same one."""

    wheel: WheelRules = CLASSIC
    second: WheelRules | None = None
    show_exact: bool = True
    tallies: dict[tuple[WheelRules, ...], RunningTally] = field(default_factory=dict)


class LabSelection:
    """The choices of the open lab. Each change goes into the notes."""

    def __init__(self, notes: LabNotes, settings: Settings) -> None:
        self._notes, self.settings = notes, settings
        self.wheel, self.second = Observable(notes.wheel), Observable(notes.second)
        self.show_exact = Observable(notes.show_exact)
        for choice in (self.wheel, self.second, self.show_exact):
            choice.changed.connect(self._take_notes)

    def two_spins(self) -> TwoSpinsExperiment:
        """Only while the wheel is a picker."""
        return TwoSpinsExperiment(self.wheel.value, self.second.value or self.wheel.value)

    def tally_of(self, experiment: OneStepExperiment) -> RunningTally:
        """Each wheel, and each pair of wheels, keeps its own."""
        if experiment.wheels not in self._notes.tallies:
            self._notes.tallies[experiment.wheels] = RunningTally(experiment)
        return self._notes.tallies[experiment.wheels]

    def offer_wheels(self, box: WheelBox, problem: QLabel) -> None:
        box.offer(self.wheel, self.settings, self.wheel.value)
        box.refused.connect(partial(_say, problem))
        self.wheel.changed.connect(problem.hide)

    def _take_notes(self) -> None:
        notes = self._notes
        notes.wheel, notes.second = self.wheel.value, self.second.value
        notes.show_exact = self.show_exact.value


def _say(label: QLabel, text: str) -> None:
    label.setText(text)
    label.show()
