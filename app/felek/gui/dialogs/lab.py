"""The controller of the lab."""

from functools import partial
from typing import Any

from PySide6.QtCore import QBuffer, QObject, QPoint, QRectF, QSizeF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLabel, QPushButton, QTabWidget, QWidget

from felek.core.text import phrase
from felek.gui.dialogs.lab_settling import SettlingQuestion
from felek.gui.duel.lab_page import DuelLabPage
from felek.gui.game.question import Question
from felek.gui.game.tabs import LabPage
from felek.gui.platform.settings import Settings
from felek.gui.platform.theme import theme
from felek.gui.wheel.lab_page import WheelLabPage
from felek.gui.widgets.dialog import DialogForm
from felek.gui.widgets.export import export, export_workbook
from felek.gui.widgets.painting import render
from felek.storage.files import write_atomically

LAB_PAGES: dict[str, type[LabPage]] = {"wheel": WheelLabPage, "duel": DuelLabPage}
_PICTURE_WIDTH = 1600


class LabForm(DialogForm):
    file = "lab_dialog"

    tabs: QTabWidget
    outcome: QLabel
    workbook_button: QPushButton
    picture_button: QPushButton
    worksheet_button: QPushButton


class LabDialog(QObject):
    """Opens on the first question of `game`. `rules` are the user's own for it, if any."""

    def __init__(self, parent: QWidget, settings: Settings, game: str, rules: Any = None) -> None:
        self._form = form = LabForm(parent)
        super().__init__(form.root)
        self._pages: dict[str, LabPage] = {name: cls(form.tabs) for name, cls in LAB_PAGES.items()}
        self._questions: list[Question] = []
        first = None
        for name, page in self._pages.items():
            own = page.questions(form.tabs, settings, rules if name == game else None)
            first = first or next(iter(own if game in (name, "") else ()), None)
            self._questions += own
        self._questions.append(SettlingQuestion(form.tabs, self._pages, game))
        for question in self._questions:
            form.tabs.addTab(question.root, question.root.windowTitle())
            question.answered.changed.connect(self._render)
            form.root.finished.connect(question.stop)
        form.tabs.setCurrentWidget((first or self._questions[-1]).root)
        form.tabs.currentChanged.connect(self._render)
        form.workbook_button.clicked.connect(self._export_workbook)
        form.picture_button.clicked.connect(self._export_picture)
        form.worksheet_button.clicked.connect(self._export_worksheet)
        self._render()
        form.open_large()

    @property
    def _question(self) -> Question:
        return self._questions[self._form.tabs.currentIndex()]

    def _render(self) -> None:
        for button in (self._form.workbook_button, self._form.picture_button):
            button.setEnabled(self._question.answered.value)
        # Enter presses the main button of the tab that is shown.
        for button in self._question.root.findChildren(QPushButton):
            button.setDefault(bool(button.property("primary")))

    def _export_workbook(self) -> None:
        export_workbook(self._form.outcome, "felek-lab.xlsx", self._question.sheets())

    def _export_picture(self) -> None:
        """At a size fit for a slide, whatever its size on screen."""
        chart, buffer = self._question.chart, QBuffer()

        def paint(painter: QPainter, area: QRectF) -> None:
            painter.fillRect(area, theme().panel)
            chart.render(painter, QPoint(), renderFlags=QWidget.RenderFlag.DrawChildren)

        render(QSizeF(chart.size()), _PICTURE_WIDTH / chart.width(), paint).save(buffer, "PNG")
        self._export("felek-lab.png", bytes(buffer.data().data()))

    def _export_worksheet(self) -> None:
        sheet = next(filter(None, (page.worksheet() for page in self._pages.values())))
        self._export(phrase("felek-worksheet") + ".pdf", sheet)

    def _export(self, name: str, content: bytes) -> None:
        export(self._form.outcome, name, partial(write_atomically, content=content))
