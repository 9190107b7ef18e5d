"""The lab's buttons that add spins to a tally, and the wheels that turn for them."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QEasingCurve
from PySide6.QtWidgets import QPushButton, QWidget

from felek.core.chance import Chance
from felek.core.experiment import Tally
from felek.core.numerals import number
from felek.core.text import phrase
from felek.gui.classroom.lab.selection import LabSelection
from felek.gui.wheel.geometry import dial_of
from felek.gui.wheel.wheel_view import WheelGraphicsView
from felek.gui.widgets.animation import Animation, Animator, Step
from felek.gui.widgets.form import Form
from felek.gui.widgets.speech import Speaker
from felek.wheel.analysis.spin_experiments import OneStepExperiment

_SPIN_MS, _FULL_TURNS = 1800, 2


class SpinControls(Form[QWidget]):
    """Spins are counted at once, and the screen catches up: `render` draws the tally `shown`."""

    file = "classroom/lab/wheel_spin_controls"

    clear_button: QPushButton

    def __init__(
        self,
        parent: QWidget,
        selection: LabSelection,
        views: Sequence[WheelGraphicsView],
        render: Callable[[], None],
    ) -> None:
        super().__init__(parent)
        self._selection, self._views, self._render = selection, views, render
        self._speaker = Speaker(self.root)
        self._animator = Animator(selection.settings.speed, self.root)
        self._animator.finished.connect(self._come_to_rest)
        self._animator.finished.connect(lambda: self._speaker.say(self.last))
        for button in self.root.findChildren(QPushButton):
            if spins := int(button.property("choice") or 0):
                button.setText("+" + number(spins))
                button.setAccessibleName(phrase("Spin %n time(s)", "", spins))
                button.clicked.connect(partial(self._spin, spins))
        self.clear_button.clicked.connect(self._start_over)

    def count(self, experiment: OneStepExperiment) -> None:
        """Take up the tally of this experiment where it was left."""
        self.experiment, self.running = experiment, self._selection.tally_of(experiment)
        self._animator.finish()
        self._come_to_rest()

    @property
    def at_rest(self) -> bool:
        return self.shown is self.running.tally

    @property
    def last(self) -> str:
        """What came up, once the wheels have stopped."""
        names = ", ".join(map(self.experiment.describe, self.running.latest))
        return phrase("Last: {last}").format(last=names) if names and self.at_rest else ""

    def _spin(self, spins: int) -> None:
        self._animator.finish()
        self._animator.run(self._turn(self.running.add(spins)))

    def _start_over(self) -> None:
        self.running.start_over()
        self.count(self.experiment)

    def _turn(self, tallies: Sequence[Tally]) -> Animation:
        starts = [view.angle for view in self._views]
        distances = [
            360 * _FULL_TURNS + (end - start) % 360
            for start, end in zip(starts, self._rest_angles(), strict=True)
        ]
        # The last spin is counted only when the wheels have stopped on it.
        early, first = tallies[:-1], tallies[0].games
        spins = tallies[-1].games - first

        def frame(progress: float) -> None:
            for view, start, distance in zip(self._views, starts, distances, strict=True):
                view.turn_to(start + distance * progress)
            reached = bisect_right(early, first + spins * progress, key=lambda each: each.games)
            if early[reached - 1] is not self.shown:
                self._show(early[reached - 1])

        self._show(early[0])
        yield Step(_SPIN_MS, frame, QEasingCurve.Type.OutCubic)

    def _rest_angles(self) -> list[float]:
        wheels, running = self.experiment.wheels, self.running
        if not running.latest:
            return [0] * len(wheels)
        return [
            dial_of(wheel.segments).angle_for(place, Chance(running.tally.games, "rest", place))
            for wheel, place in zip(wheels, running.latest[-1], strict=False)
        ]

    def _come_to_rest(self) -> None:
        wheels, angles = self.experiment.wheels, self._rest_angles()
        for view, wheel, angle in zip(self._views, wheels, angles, strict=True):
            view.rest(wheel.segments, angle, lit=True)
        self.clear_button.setEnabled(bool(self.running.latest))
        self._show(self.running.tally)

    def _show(self, tally: Tally) -> None:
        self.shown = tally
        self._render()
