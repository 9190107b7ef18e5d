"""The lab's question to every game: does the measured rate settle on the exact one?"""

from collections.abc import Mapping
from functools import cached_property
from itertools import pairwise
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QStackedWidget, QTableWidget, QWidget

from felek.core.experiment import Experiment
from felek.core.grid import Grid
from felek.core.text import phrase
from felek.gui.dialogs.lab_convergence import draw_convergence
from felek.gui.game.question import SimulatedQuestion
from felek.gui.game.tabs import LabPage
from felek.gui.widgets.grids import fill_table, fit_columns

if TYPE_CHECKING:
    from felek.gui.widgets.chart import Chart


class SettlingQuestion(SimulatedQuestion):
    file = "lab_settling"

    game: QComboBox
    game_choices: QStackedWidget
    chart: QStackedWidget
    rates: QTableWidget

    def __init__(self, parent: QWidget, pages: Mapping[str, LabPage], game: str) -> None:
        super().__init__(parent)
        # For each row of the box of games, a page and the place of an experiment on it.
        self._experiments: list[tuple[LabPage, int]] = []
        for name, page in pages.items():
            first_row = self.game.count()
            self.game_choices.addWidget(page.root)
            self.game.addItems(page.titles())
            self._experiments += [(page, place) for place in range(len(page.titles()))]
            if name == game:
                self.game.setCurrentIndex(first_row)
        choices = self.game_choices.findChildren(QWidget)
        focusable = [each for each in choices if each.focusPolicy() is Qt.FocusPolicy.WheelFocus]
        for before, after in pairwise([self.game, *(c for c in focusable if not c.focusProxy())]):
            QWidget.setTabOrder(before, after)
        fit_columns(self.rates)
        self.game.currentIndexChanged.connect(self._show_choices)
        self._show_choices()

    def _show_choices(self) -> None:
        page, place = self._experiments[self.game.currentIndex()]
        page.choose(place)
        self.game_choices.setCurrentWidget(page.root)

    def experiments(self) -> list[Experiment]:
        return [self._experiments[self.game.currentIndex()][0].experiment()]

    def show_runs(self) -> None:
        fill_table(self.rates, self.runs[0].rates()[0].rows)
        # A large system font must not push the last outcome out of sight.
        self.rates.resizeRowsToContents()
        frame = self.rates.height() - self.rates.viewport().height()
        self.rates.setFixedHeight(self.rates.verticalHeader().length() + frame + 2)
        draw_convergence(self._chart, self.runs[0])

    def sheets(self) -> dict[str, Grid]:
        return self.runs[0].sheets()

    @cached_property
    def _chart(self) -> "Chart":
        # pyqtgraph is slow to load.
        from felek.gui.widgets.chart import Chart

        name = phrase("The measured rates and the exact ones")
        return Chart(self.chart, name, phrase("Games"), phrase("Rate"))
