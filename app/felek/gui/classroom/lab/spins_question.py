"""The lab's first question: what comes up?"""

from PySide6.QtWidgets import QLabel, QVBoxLayout, QWidget

from felek.core.grid import Grid
from felek.core.numerals import number
from felek.core.text import phrase
from felek.gui.classroom.lab.question import LabQuestion
from felek.gui.classroom.lab.selection import LabSelection
from felek.gui.classroom.lab.settling_chart import SettlingChart
from felek.gui.classroom.lab.share_table import ShareTable
from felek.gui.classroom.lab.spin_controls import SpinControls
from felek.gui.classroom.lab.tally_display import row_advice, show_rows, show_settling
from felek.gui.platform.theme import Tone
from felek.gui.wheel.wheel_box import WheelBox
from felek.gui.wheel.wheel_view import WheelGraphicsView
from felek.gui.widgets.label import FitLabel
from felek.wheel.analysis.spin_experiments import SpinsExperiment
from felek.wheel.rules import wheel_name


class SpinsQuestion(LabQuestion):
    file = "classroom/lab/wheel_spins"

    wheel_box: WheelBox
    problem: QLabel
    wheel: WheelGraphicsView
    controls_place: QVBoxLayout
    total: FitLabel
    last: FitLabel
    segments: ShareTable
    hits: ShareTable
    settling: SettlingChart
    legend: FitLabel

    def __init__(self, parent: QWidget, selection: LabSelection) -> None:
        super().__init__(parent)
        self._selection = selection
        self._spins = SpinControls(self.root, selection, [self.wheel], self._render)
        self.embed(self.controls_place, self._spins, after=self.wheel_box)
        selection.offer_wheels(self.wheel_box, self.problem)
        selection.wheel.changed.connect(self._take_wheel)
        selection.show_exact.changed.connect(self._render)
        self.segments.chosen.connect(self._render)
        self.hits.chosen.connect(self._render)
        self.hits.entitle(phrase("Hits"))
        self._take_wheel()

    def sheets(self) -> dict[str, Grid]:
        return self._spins.running.measurement.sheets()

    def _take_wheel(self) -> None:
        rules = self._selection.wheel.value
        for table in (self.segments, self.hits):
            table.clearSelection()
        self._experiment = experiment = SpinsExperiment(rules)
        self.segments.entitle(phrase("Outcome") if rules.is_picker else phrase("Segment"))
        self._spins.count(experiment)

    def _render(self) -> None:
        spins, experiment, exact = self._spins, self._experiment, self._selection.show_exact.value
        show_rows(self.segments, spins, experiment.segments, exact, experiment.colours)
        show_rows(self.hits, spins, experiment.hits, exact)
        watched = self.segments.outcome or self.hits.outcome
        show_settling(self.settling, spins, watched, exact)
        # The chart of a row takes the place of the other table.
        self.segments.setHidden(bool(self.hits.outcome))
        self.hits.setVisible(bool(experiment.hits) and not self.segments.outcome)
        notes = [row_advice(watched), *experiment.caveats()]
        if experiment.hits and not watched:
            notes.append(phrase("Hits are counted with a guess at every spin."))
        self.legend.say(" ".join(notes), Tone.MUTED)
        words = phrase("{wheel} · Spins: {count}") if spins.shown.games else "{wheel}"
        name = wheel_name(experiment.rules)
        self.total.say(words.format(wheel=name, count=number(spins.shown.games)))
        self.last.say(spins.last, Tone.ACCENT)
        self.answered.set(bool(spins.running.latest))
