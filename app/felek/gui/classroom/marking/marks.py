"""The dialog in which a class is marked."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import (
    QComboBox,
    QLabel,
    QPlainTextEdit,
    QProgressBar,
    QPushButton,
    QStackedWidget,
    QTableWidget,
    QTabWidget,
    QTextBrowser,
    QVBoxLayout,
    QWidget,
)

from felek.classroom.marks import mark_grids
from felek.classroom.marks.assessment import Marksheet
from felek.classroom.marks.feedback_files import write_pages, write_zip
from felek.classroom.marks.kept import keep_marks, kept_marks
from felek.classroom.marks.marking import mark_class
from felek.classroom.progress import Progress
from felek.core.text import phrase
from felek.gui.classroom.marking.class_choice import ClassChoice
from felek.gui.classroom.marking.code_view import CodeView
from felek.gui.classroom.marking.feedback_view import FeedbackView
from felek.gui.classroom.marking.last_runs import LastRuns
from felek.gui.classroom.marking.long_run import LongRun
from felek.gui.classroom.marking.replay import Replay
from felek.gui.platform.background import Background
from felek.gui.platform.folders import LastFolder
from felek.gui.platform.paths import for_qt
from felek.gui.widgets.dialog import ConfirmDialog, DialogForm
from felek.gui.widgets.export import export, export_workbook
from felek.gui.widgets.file_dialogs import ask_folder
from felek.gui.widgets.grids import show_grid
from felek.gui.widgets.label import FitLabel
from felek.gui.widgets.speech import Speaker
from felek.gui.widgets.zoomed import Zoomed

_STUDENT, _FLAGS = 0, 2


class MarksDialog(DialogForm):
    """It opens on the last marks: those in `last`, or else those that are kept on disk."""

    file = "classroom/marking/marks_dialog"

    sheet: Zoomed
    choices: QWidget
    choices_layout: QVBoxLayout
    run_button: QPushButton
    cancel_button: QPushButton
    results_place: QStackedWidget
    hint: FitLabel
    results: QWidget
    students: QTableWidget
    remark: QLabel
    student_tabs: QTabWidget
    feedback: QTextBrowser
    code_tab: QWidget
    code_files: QComboBox
    code: QPlainTextEdit
    progress: QProgressBar
    status: QLabel
    forget_button: QPushButton
    workbook_button: QPushButton
    feedback_button: QPushButton
    feedback_zip_button: QPushButton
    close_button: QPushButton

    def __init__(self, parent: QWidget, last: LastRuns, watch: Callable[[Replay], object]) -> None:
        super().__init__(parent)
        self._last, self._has_moved_on = last, False
        self._shown: Marksheet | None = None
        self.choice = ClassChoice(self.choices, last.source, self.hint, self.status, self._preview)
        self.choice.put_first_in(self.choices_layout, before=self.run_button)
        self.sheet.remember_design()
        self._run = LongRun(self.root, self.progress, self.status)
        self._speaker = Speaker(self.status)
        self._feedback = FeedbackView(self.feedback, watch)
        self._code = CodeView(self.code_files, self.code)
        self._connect()
        self.open_large()
        self._render()
        if last.marks.value:
            self._show(last.marks.value)
        else:
            Background(self.root).run(kept_marks, self._show_kept, self.status.setText)

    def _connect(self) -> None:
        self.run_button.clicked.connect(self._ask_to_mark)
        self.cancel_button.clicked.connect(self._run.cancel)
        self.students.itemSelectionChanged.connect(self._show_student)
        self.students.activated.connect(lambda: self.student_tabs.setCurrentWidget(self.code_tab))
        self.forget_button.clicked.connect(
            lambda: self._last.ask_to_forget(self.status, self._clear)
        )
        self.workbook_button.clicked.connect(self._export)
        self.feedback_button.clicked.connect(self._ask_feedback_folder)
        self.feedback_zip_button.clicked.connect(self._export_zip)
        self.close_button.clicked.connect(self.root.close)
        self._run.changed.connect(self._render)
        self.choice.source.changed.connect(self._render)

    def _render(self) -> None:
        running, chosen = self._run.running, self.choice.source.value is not None
        self.choices.setEnabled(not running)
        self.run_button.setEnabled(chosen and not running)
        self.cancel_button.setEnabled(running)
        self.forget_button.setEnabled(self._last.has_any and not running)
        for button in (self.workbook_button, self.feedback_button, self.feedback_zip_button):
            button.setEnabled(self.results_place.currentWidget() is self.results and not running)
        first = self.run_button if chosen else self.choice.zip_button
        (self.cancel_button if running else first).setFocus()

    def _preview(self) -> None:
        """Earlier marks would pass for those of the class that was just chosen."""
        self._has_moved_on = True
        self.results_place.setCurrentWidget(self.hint)
        self._render()

    def _clear(self) -> None:
        self._shown = None
        self.students.setRowCount(0)
        self._preview()

    def _ask_to_mark(self) -> None:
        if not self._last.has_marks:
            self._mark()
            return
        if self._shown:
            words = phrase("Felek keeps the marks of one class. Replace those of {name}?")
            question = words.format(name=self._shown.source)
        else:
            question = phrase("Felek keeps the marks of one class. Replace the last ones?")
        ConfirmDialog(self.root).ask(
            self.root.windowTitle(), question, phrase("Replace"), self._mark
        )

    def _mark(self) -> None:
        self._has_moved_on = True
        assert self.choice.source.value
        job = partial(_mark_and_keep, self.choice.source.value)
        self._run.start(job, lambda outcome: self._conclude(*outcome))

    def _conclude(self, marks: Marksheet, trouble: str) -> None:
        self._last.marks.set(marks)
        self._show(marks, trouble)

    def _show_kept(self, marks: Marksheet | None) -> None:
        if marks and not self._has_moved_on:
            self._show(marks)

    def _show(self, marks: Marksheet, trouble: str = "") -> None:
        self._shown = marks
        self.students.clearSelection()
        show_grid(self.students, mark_grids.marks(marks), (_STUDENT, _FLAGS))
        self.students.selectRow(0)
        self.results_place.setCurrentWidget(self.results)
        self.status.setText(
            " · ".join(filter(None, (marks.source, mark_grids.summary(marks), trouble)))
        )
        self._speaker.say(self.status.text())
        self._render()
        self.students.setFocus()

    def _show_student(self) -> None:
        marks, selected = self._shown, self.students.selectionModel().selectedRows()
        if marks and selected:
            row = marks.rows[selected[0].row()]
            self.remark.setText(mark_grids.for_lecturer(row))
            self.remark.setVisible(bool(self.remark.text()))
            self._feedback.show(row, marks)
            self._code.show(row)

    def _export(self) -> None:
        assert self._shown
        export_workbook(self.status, phrase("felek-marks.xlsx"), mark_grids.sheets(self._shown))

    def _export_zip(self) -> None:
        assert self._shown
        export(self.status, phrase("felek-feedback.zip"), partial(write_zip, sheet=self._shown))

    def _ask_feedback_folder(self) -> None:
        title = phrase("The folder for the feedback pages")
        ask_folder(self.root, title, LastFolder.EXPORTS, self._write_feedback)

    def _write_feedback(self, folder: Path) -> None:
        marks, say = self._shown, self.status.setText
        assert marks
        saved = phrase("%n page(s) saved in {folder}", "", len(marks.rows))
        say(phrase("Saving…"))
        Background(self.status).run(
            partial(write_pages, folder, marks),
            lambda _: say(saved.format(folder=for_qt(folder))),
            say,
        )


def _mark_and_keep(source: Path, progress: Progress) -> tuple[Marksheet, str]:
    marks = mark_class(source, progress)
    return marks, keep_marks(marks)
