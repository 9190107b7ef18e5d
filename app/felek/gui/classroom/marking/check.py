"""The dialog in which a student gets the mark of their own player."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QLabel,
    QProgressBar,
    QPushButton,
    QStackedWidget,
    QTextBrowser,
    QWidget,
)

from felek.classroom.marks import mark_grids
from felek.classroom.marks.assessment import Marksheet
from felek.classroom.marks.marking import mark_file
from felek.classroom.submissions.submission import player_file
from felek.classroom.wording import about_fence
from felek.core.refusal import refusals_to
from felek.core.text import phrase
from felek.gui.classroom.marking.feedback_view import FeedbackView
from felek.gui.classroom.marking.long_run import LongRun
from felek.gui.classroom.marking.replay import Replay
from felek.gui.platform.paths import for_qt
from felek.gui.widgets.dialog import DialogForm
from felek.gui.widgets.drops import DropTarget
from felek.gui.widgets.label import FitLabel
from felek.gui.widgets.player_files import KnownFiles, ask_player_file
from felek.gui.widgets.speech import Speaker


class CheckDialog(DialogForm):
    """It offers the last player file, but runs none until Check is pressed."""

    file = "classroom/marking/check_dialog"

    file_button: QPushButton
    file_name: FitLabel
    run_button: QPushButton
    cancel_button: QPushButton
    results_place: QStackedWidget
    hint: FitLabel
    feedback: QTextBrowser
    progress: QProgressBar
    status: QLabel
    close_button: QPushButton

    def __init__(
        self, parent: QWidget, known: KnownFiles, watch: Callable[[Replay], object]
    ) -> None:
        super().__init__(parent)
        self._feedback = FeedbackView(self.feedback, watch)
        self._known, self._player = known, next(iter(known.files), None)
        self._run = LongRun(self.root, self.progress, self.status)
        self._speaker = Speaker(self.status)
        self.hint.setText(f"{self.hint.text()}\n\n{about_fence()}")
        title = phrase("Choose a player file")
        self.file_button.clicked.connect(lambda: ask_player_file(self.root, title, self.take))
        DropTarget(self.root, self.take)
        self.run_button.clicked.connect(self._check)
        QShortcut(QKeySequence("F5"), self.root).activated.connect(self.run_button.click)
        self.cancel_button.clicked.connect(self._run.cancel)
        self.close_button.clicked.connect(self.root.close)
        self._run.changed.connect(self._render)
        self.open_large()
        self._render()

    def _render(self) -> None:
        running, player = self._run.running, self._player
        if player:
            self.file_name.setText(for_qt(Path(player.parent.name, player.name)))
        self.file_button.setEnabled(not running)
        self.run_button.setEnabled(not running and player is not None)
        self.cancel_button.setEnabled(running)
        (
            self.cancel_button if running else self.run_button if player else self.file_button
        ).setFocus()

    def take(self, file: Path) -> None:
        if self._run.running:
            return
        with refusals_to(self.status.setText):
            self._player = player_file(str(file))
            self.status.clear()
            self.results_place.setCurrentWidget(self.hint)
            self._render()

    def _check(self) -> None:
        assert self._player
        self._known.remember(self._player)
        self._run.start(partial(mark_file, self._player), self._show)

    def _show(self, sheet: Marksheet) -> None:
        [row] = sheet.rows
        self._feedback.show(row, sheet)
        self.results_place.setCurrentWidget(self.feedback)
        again = phrase("After an edit, F5 checks it again.")
        self.status.setText(f"{mark_grids.solver_used(row)} {again}".strip())
        self._speaker.say(mark_grids.mark_in_words(row))
