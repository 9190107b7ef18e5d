"""The lab: its dialog, and what stays of it when that closes."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QBuffer, QPoint, QRectF, QSizeF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QCheckBox, QDialogButtonBox, QLabel, QPushButton, QTabWidget, QWidget

from felek.core.refusal import refusals_to
from felek.gui.classroom.lab.one_spin_sheet import OneSpinSheet
from felek.gui.classroom.lab.question import LabQuestion
from felek.gui.classroom.lab.selection import LabNotes, LabSelection
from felek.gui.classroom.lab.settling_question import SettlingQuestion
from felek.gui.classroom.lab.spins_question import SpinsQuestion
from felek.gui.classroom.lab.stopping_question import StoppingQuestion
from felek.gui.classroom.lab.two_spins_question import TwoSpinsQuestion
from felek.gui.classroom.lab.two_spins_sheet import TwoSpinsSheet
from felek.gui.classroom.lab.worksheet import as_pdf
from felek.gui.classroom.lab.worksheet_text import Worksheet
from felek.gui.platform.settings import Settings
from felek.gui.platform.theme import theme
from felek.gui.widgets.dialog import DialogForm
from felek.gui.widgets.export import export, export_workbook
from felek.gui.widgets.painting import render
from felek.storage.files import write_atomically
from felek.wheel.rules import CLASSIC, WheelRules

_PICTURE_WIDTH = 1600
# The tabs. Only one of the two in the middle is shown, as suits the wheel.
_SPINS, _STOPPING, _TWO_SPINS, _SETTLING = range(4)


class Lab:
    """Opens the dialog, and keeps its notes for the next time. `edit` opens the editor."""

    def __init__(
        self, window: QWidget, settings: Settings, edit: Callable[[WheelRules], object]
    ) -> None:
        self._window, self._settings, self._edit = window, settings, edit
        self._notes, self._tab = LabNotes(), _SPINS
        self._game, self._played_wheel = "", CLASSIC

    def follow(self, game: str, wheel: WheelRules | None) -> None:
        """Turn to what is being played. While that stays the same, the lab stays as it was left."""
        if (game, wheel or CLASSIC) != (self._game, self._played_wheel):
            self._game, self._played_wheel = game, wheel or CLASSIC
            self._notes.wheel = self._played_wheel
            self._tab = _SETTLING if game == "duel" else _SPINS

    def open(self, wheel: WheelRules | None = None) -> None:
        if wheel:
            self._notes.wheel, self._tab = wheel, _SPINS
        selection, on_duel = (
            LabSelection(self._notes, self._settings),
            self._game == "duel" and not wheel,
        )
        dialog = LabDialog(self._window, selection, self._tab, on_duel, self._edit)
        dialog.tabs.currentChanged.connect(self._note_tab)

    def _note_tab(self, tab: int) -> None:
        self._tab = tab


class LabDialog(DialogForm):
    file = "classroom/lab/lab_dialog"

    tabs: QTabWidget
    show_exact: QCheckBox
    outcome: QLabel
    edit_button: QPushButton
    workbook_button: QPushButton
    picture_button: QPushButton
    worksheet_button: QPushButton
    buttons: QDialogButtonBox

    def __init__(
        self,
        parent: QWidget,
        selection: LabSelection,
        tab: int,
        on_duel: bool,
        edit: Callable[[WheelRules], object],
    ) -> None:
        super().__init__(parent)
        self._selection, self._wheel, self._edit = selection, selection.wheel, edit
        self._questions: list[LabQuestion] = [
            SpinsQuestion(self.tabs, selection),
            StoppingQuestion(self.tabs, selection),
            TwoSpinsQuestion(self.tabs, selection),
            SettlingQuestion(self.tabs, selection, on_duel),
        ]
        for question in self._questions:
            self.tabs.addTab(question.root, question.root.windowTitle())
            question.answered.changed.connect(self._render)
        self.tabs.setCornerWidget(self.show_exact)
        # The tabs' widgets were made last, so Tab would reach them only after the buttons below.
        QWidget.setTabOrder(self.buttons.buttons()[-1], self.tabs.tabBar())
        QWidget.setTabOrder(self.tabs.tabBar(), self.show_exact)
        self.tabs.setFocus()
        self.tabs.setCurrentIndex(tab)
        self.tabs.currentChanged.connect(self._render)
        self.show_exact.setChecked(selection.show_exact.value)
        self.show_exact.toggled.connect(selection.show_exact.set)
        selection.wheel.changed.connect(self._suit_wheel)
        self.edit_button.clicked.connect(self._leave_for_editor)
        self.workbook_button.clicked.connect(self._export_workbook)
        self.picture_button.clicked.connect(self._export_picture)
        self.worksheet_button.clicked.connect(self._export_worksheet)
        self._suit_wheel()
        self._render()
        self.open_large()

    @property
    def _question(self) -> LabQuestion:
        return self._questions[self.tabs.currentIndex()]

    def _suit_wheel(self) -> None:
        is_picker = self._wheel.value.is_picker
        shown, hidden = (_TWO_SPINS, _STOPPING) if is_picker else (_STOPPING, _TWO_SPINS)
        self.tabs.setTabVisible(shown, True)
        if self.tabs.currentIndex() == hidden:
            self.tabs.setCurrentIndex(shown)
        self.tabs.setTabVisible(hidden, False)

    def _render(self) -> None:
        for button in (self.workbook_button, self.picture_button):
            button.setEnabled(self._question.answered.value)
        # Enter presses the main button of the tab that is shown.
        for button in self._question.root.findChildren(QPushButton):
            button.setDefault(bool(button.property("primary")))

    def _leave_for_editor(self) -> None:
        self.root.accept()
        self._edit(self._wheel.value)

    def _export_workbook(self) -> None:
        export_workbook(self.outcome, "felek-lab.xlsx", self._question.sheets())

    def _export_picture(self) -> None:
        """At a size fit for a slide, whatever its size on screen."""
        chart, buffer = self._question.chart, QBuffer()

        def paint(painter: QPainter, area: QRectF) -> None:
            painter.fillRect(area, theme().panel)
            chart.render(painter, QPoint(), renderFlags=QWidget.RenderFlag.DrawChildren)

        render(QSizeF(chart.size()), _PICTURE_WIDTH / chart.width(), paint).save(buffer, "PNG")
        self._export("felek-lab.png", bytes(buffer.data().data()))

    def _export_worksheet(self) -> None:
        with refusals_to(self.outcome.setText):
            if self.tabs.currentIndex() == _TWO_SPINS:
                sheet: Worksheet = TwoSpinsSheet(self._selection.two_spins())
            else:
                sheet = OneSpinSheet(self._wheel.value)
            self._export(sheet.file_name, as_pdf(sheet))

    def _export(self, name: str, content: bytes) -> None:
        export(self.outcome, name, partial(write_atomically, content=content))
