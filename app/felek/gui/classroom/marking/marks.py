"""The dialog in which a class is marked."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import (
    QLabel,
    QProgressBar,
    QPushButton,
    QSpinBox,
    QStackedWidget,
    QTableWidget,
    QTextBrowser,
    QVBoxLayout,
    QWidget,
)

from felek.classroom import limits
from felek.classroom.marks import mark_grids
from felek.classroom.marks.feedback_files import write_feedback
from felek.classroom.marks.kept import keep_marks, kept_marks
from felek.classroom.marks.marking import Marksheet, mark_class
from felek.classroom.progress import Progress
from felek.classroom.refereeing.terms import Terms
from felek.core.chance import new_game_number
from felek.core.text import phrase
from felek.gui.classroom.marking.class_choice import ClassChoice
from felek.gui.classroom.marking.feedback_view import show_feedback
from felek.gui.classroom.marking.long_run import LongRun
from felek.gui.platform.background import Background
from felek.gui.platform.folders import LastFolder
from felek.gui.platform.paths import for_qt
from felek.gui.platform.settings import Observable
from felek.gui.widgets.dialog import DialogForm
from felek.gui.widgets.export import export_workbook
from felek.gui.widgets.file_dialogs import ask_folder
from felek.gui.widgets.grids import show_grid
from felek.gui.widgets.label import FitLabel
from felek.gui.widgets.speech import Speaker
from felek.gui.widgets.zoomed import Zoomed

_STUDENT, _FLAGS = 0, 3


class MarksDialog(DialogForm):
    """It opens on the last marks: those in `marks`, or else those that are kept on disk."""

    file = "classroom/marking/marks_dialog"

    sheet: Zoomed
    choices: QWidget
    choices_layout: QVBoxLayout
    games: QSpinBox
    seed: QSpinBox
    run_button: QPushButton
    cancel_button: QPushButton
    results_place: QStackedWidget
    hint: FitLabel
    results: QWidget
    students: QTableWidget
    remark: QLabel
    feedback: QTextBrowser
    progress: QProgressBar
    status: QLabel
    workbook_button: QPushButton
    feedback_button: QPushButton
    close_button: QPushButton

    def __init__(
        self,
        parent: QWidget,
        source: Observable[Path | None],
        marks: Observable[Marksheet | None],
    ) -> None:
        super().__init__(parent)
        self._marks, self._has_moved_on = marks, False
        self._shown: Marksheet | None = None
        self.choice = ClassChoice(self.choices, source, self.hint, self.status, self._preview)
        self.choice.put_first_in(self.choices_layout, before=self.games)
        self.sheet.remember_design()
        self._run = LongRun(self.root, self.progress, self.status)
        self._speaker = Speaker(self.status)
        self.games.setMaximum(limits.GAMES)
        self.games.setValue(marks.value.terms.games if marks.value else limits.MARK_GAMES)
        self.seed.setValue(marks.value.terms.seed if marks.value else new_game_number())
        self.run_button.clicked.connect(self._mark)
        self.cancel_button.clicked.connect(self._run.cancel)
        self.students.itemSelectionChanged.connect(self._show_student)
        self.workbook_button.clicked.connect(self._export)
        self.feedback_button.clicked.connect(self._ask_feedback_folder)
        self.close_button.clicked.connect(self.root.close)
        self._run.changed.connect(self._render)
        self.choice.source.changed.connect(self._render)
        self.open_large()
        self._render()
        if marks.value:
            self._show(marks.value)
        else:
            Background(self.root).run(kept_marks, self._show_kept, self.status.setText)

    def _render(self) -> None:
        running, chosen = self._run.running, self.choice.source.value is not None
        self.choices.setEnabled(not running)
        self.run_button.setEnabled(chosen and not running)
        self.cancel_button.setEnabled(running)
        for button in (self.workbook_button, self.feedback_button):
            button.setEnabled(self.results_place.currentWidget() is self.results and not running)
        first = self.run_button if chosen else self.choice.zip_button
        (self.cancel_button if running else first).setFocus()

    def _preview(self) -> None:
        """Earlier marks would pass for those of the class that was just chosen."""
        self._has_moved_on = True
        self.results_place.setCurrentWidget(self.hint)
        self._render()

    def _mark(self) -> None:
        self._has_moved_on = True
        assert self.choice.source.value
        terms = Terms(games=self.games.value(), seed=self.seed.value())
        job = partial(_mark_and_keep, self.choice.source.value, terms)
        self._run.start(job, lambda outcome: self._conclude(*outcome))

    def _conclude(self, marks: Marksheet, trouble: str) -> None:
        self._marks.set(marks)
        self._show(marks, trouble)

    def _show_kept(self, marks: Marksheet | None) -> None:
        """The seed for the next run stays fresh, since the pages have told students this one."""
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
            show_feedback(self.feedback, row, marks)

    def _export(self) -> None:
        assert self._shown
        export_workbook(self.status, phrase("felek-marks.xlsx"), mark_grids.sheets(self._shown))

    def _ask_feedback_folder(self) -> None:
        title = phrase("The folder for the feedback pages")
        ask_folder(self.root, title, LastFolder.EXPORTS, self._write_feedback)

    def _write_feedback(self, folder: Path) -> None:
        marks, say = self._shown, self.status.setText
        assert marks
        saved = phrase("%n page(s) saved in {folder}", "", len(marks.rows))
        say(phrase("Saving…"))
        Background(self.status).run(
            partial(write_feedback, folder, marks),
            lambda _: say(saved.format(folder=for_qt(folder))),
            say,
        )


def _mark_and_keep(source: Path, terms: Terms, progress: Progress) -> tuple[Marksheet, str]:
    marks = mark_class(source, terms, progress)
    return marks, keep_marks(marks)
