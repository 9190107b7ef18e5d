"""The lab's question to both games: does the measured rate settle on the exact one?"""

from PySide6.QtWidgets import QComboBox, QTableWidget, QVBoxLayout, QWidget

from felek.core.experiment import Experiment
from felek.core.grid import Grid
from felek.core.text import phrase
from felek.duel.rules import Rules
from felek.gui.classroom.lab.duel_choices import DuelChoices
from felek.gui.classroom.lab.question import LabQuestion
from felek.gui.classroom.lab.run_controls import RunControls
from felek.gui.classroom.lab.selection import LabSelection
from felek.gui.classroom.lab.settling_chart import SettlingChart
from felek.gui.classroom.lab.wheel_choices import WheelChoices
from felek.gui.widgets.grids import show_grid

_USUAL_GAMES = 20_000
_MEASURED_COLUMNS = 3


class SettlingQuestion(LabQuestion):
    file = "classroom/lab/lab_settling"

    choices: QWidget
    game: QComboBox
    choices_place: QVBoxLayout
    controls_place: QVBoxLayout
    chart: SettlingChart
    rates: QTableWidget
    note: QWidget

    def __init__(self, parent: QWidget, selection: LabSelection, on_duel: bool) -> None:
        super().__init__(parent)
        self._show_exact = selection.show_exact
        self._wheel, self._duel = WheelChoices(self.choices, selection), DuelChoices(self.choices)
        self._controls = RunControls(self.choices, self._experiments, self._render, self.answered)
        self._controls.games.setValue(_USUAL_GAMES)
        self._watched: list[str] = []
        self.embed(self.controls_place, self._controls, after=self.game)
        self.embed(self.choices_place, self._wheel, self._duel, after=self.game)
        self.game.addItem(phrase("Wheel"))
        self.game.addItem(phrase("Classic duel"), Rules.CLASSIC)
        self.game.addItem(phrase("Tactical duel"), Rules.TACTICAL)
        self.game.setCurrentIndex(self.game.findData(Rules.CLASSIC) if on_duel else 0)
        self.game.currentIndexChanged.connect(self._show_choices)
        selection.show_exact.changed.connect(self._render)
        self._show_choices()
        self._render()

    def sheets(self) -> dict[str, Grid]:
        return self._controls.runs[0].sheets()

    def _show_choices(self) -> None:
        if duel_rules := self.game.currentData():
            self._duel.offer(Rules(duel_rules))
        self._duel.root.setVisible(bool(duel_rules))
        self._wheel.root.setVisible(not duel_rules)

    def _experiments(self) -> list[Experiment]:
        choices = self._duel if self.game.currentData() else self._wheel
        experiment, self._watched = choices.experiment()
        return [experiment]

    def _render(self) -> None:
        exact = self._show_exact.value
        self.note.setVisible(exact)
        if not self._controls.runs:
            return
        [run] = self._controls.runs
        rates, columns = run.rates(self._watched), slice(None if exact else _MEASURED_COLUMNS)
        show_grid(self.rates, Grid(rates.heading[columns], [row[columns] for row in rates.rows]))
        self.rates.show()
        # A large system font must not push the last outcome out of sight.
        self.rates.resizeRowsToContents()
        frame = self.rates.horizontalHeader().sizeHint().height() + 2 * self.rates.frameWidth()
        self.rates.setFixedHeight(self.rates.verticalHeader().length() + frame + 2)
        self.chart.plot(run, self._watched, exact)
        title = phrase("{game}, experiment {seed}")
        self.chart.entitle(title.format(game=run.experiment.title, seed=run.seed))
