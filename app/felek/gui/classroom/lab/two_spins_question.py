"""The lab's second question to a picker: what do two spins give?"""

from PySide6.QtWidgets import QComboBox, QLabel, QVBoxLayout, QWidget

from felek.core.grid import Grid
from felek.core.numerals import number
from felek.core.text import phrase, told_apart
from felek.gui.classroom.lab.outcome_table import OutcomeTable
from felek.gui.classroom.lab.question import LabQuestion
from felek.gui.classroom.lab.selection import LabSelection
from felek.gui.classroom.lab.settling_chart import SettlingChart
from felek.gui.classroom.lab.share_table import ShareTable
from felek.gui.classroom.lab.spin_controls import SpinControls
from felek.gui.classroom.lab.tally_display import show_rows, show_settling
from felek.gui.platform.theme import Tone
from felek.gui.wheel.collection import wheel_collection
from felek.gui.wheel.wheel_box import WheelBox
from felek.gui.wheel.wheel_view import WheelGraphicsView
from felek.gui.widgets.label import FitLabel
from felek.wheel.analysis.spin_experiments import TwoSpinsExperiment
from felek.wheel.rules import wheel_name

# A larger table of outcomes is filled only once the wheels have stopped.
_MOST_CELLS_IN_A_FRAME = 200


class TwoSpinsQuestion(LabQuestion):
    """It follows the lab's wheel only while that is a picker."""

    file = "classroom/lab/wheel_two_spins"

    wheel_box: WheelBox
    second_box: QComboBox
    problem: QLabel
    first_wheel: WheelGraphicsView
    second_wheel: WheelGraphicsView
    controls_place: QVBoxLayout
    total: FitLabel
    last: FitLabel
    outcomes: OutcomeTable
    sums: ShareTable
    settling: SettlingChart
    legend: FitLabel

    def __init__(self, parent: QWidget, selection: LabSelection) -> None:
        super().__init__(parent)
        self._selection = selection
        self._experiment: TwoSpinsExperiment | None = None
        views = self.first_wheel, self.second_wheel
        self._spins = SpinControls(self.root, selection, views, self._render)
        self.embed(self.controls_place, self._spins, after=self.second_box)
        selection.offer_wheels(self.wheel_box, self.problem)
        self._offer_pickers()
        for choice in (selection.wheel, selection.second):
            choice.changed.connect(self._take_wheels)
        selection.show_exact.changed.connect(self._render)
        self.sums.chosen.connect(self._render)
        self.sums.entitle(phrase("Sum"))
        self._take_wheels()

    def sheets(self) -> dict[str, Grid]:
        return self._spins.running.measurement.sheets()

    def _offer_pickers(self) -> None:
        collection, second = wheel_collection(self._selection.settings), self._selection.second
        wheels = *collection.ready_made, *(own.rules for own in collection.own), second.value
        pickers = [each for each in dict.fromkeys(wheels) if each and each.is_picker]
        choices = [None, *pickers]
        self.second_box.addItems([phrase("The same wheel"), *told_apart(map(wheel_name, pickers))])
        self.second_box.setCurrentIndex(choices.index(second.value))
        self.second_box.activated.connect(lambda row: second.set(choices[row]))

    def _take_wheels(self) -> None:
        if not self._selection.wheel.value.is_picker:
            return
        self.sums.clearSelection()
        self._experiment = experiment = self._selection.two_spins()
        self.sums.setVisible(bool(experiment.outcomes))
        self.outcomes.lay_out(experiment)
        if experiment.outcomes:
            cells = phrase("A cell has its sum, its count and its theoretical probability.")
        else:
            cells = phrase(
                "A cell has its count, and its experimental and theoretical probability."
            )
        notes = phrase("The first spin is down the side."), cells, *experiment.caveats()
        self.legend.say(" ".join(notes), Tone.MUTED)
        self._spins.count(experiment)

    def _render(self) -> None:
        spins, experiment, exact = self._spins, self._experiment, self._selection.show_exact.value
        if experiment is None:
            return
        show_rows(self.sums, spins, experiment.outcomes, exact)
        show_settling(self.settling, spins, self.sums.outcome, exact)
        if spins.at_rest or len(experiment.pair_chances) <= _MOST_CELLS_IN_A_FRAME:
            self.outcomes.show_tally(spins.shown, exact, self.sums.outcome)
        words = phrase("{wheels} · Trials: {count}") if spins.shown.games else "{wheels}"
        self.total.say(words.format(wheels=experiment.title, count=number(spins.shown.games)))
        self.last.say(spins.last, Tone.ACCENT)
        self.answered.set(bool(spins.running.latest))
