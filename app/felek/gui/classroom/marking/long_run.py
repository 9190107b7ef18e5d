"""Running students' code from a dialog: its progress, its cancelling, and the question on Esc."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QDialog, QLabel, QProgressBar

from felek.classroom.progress import Progress
from felek.core.refusal import Refusal
from felek.core.text import phrase
from felek.gui.platform.background import Background
from felek.gui.widgets.dialog import ConfirmDialog
from felek.gui.widgets.style import main_window_of
from felek.storage.files import explain

T = TypeVar("T")

_REDRAW_MS = 120


class LongRun(QObject):
    """One run at a time. While it lasts, closing the dialog or quitting asks first.

    Signals:
        changed: A run has begun or ended.
    """

    changed = Signal()

    def __init__(self, dialog: QDialog, bar: QProgressBar, status: QLabel) -> None:
        super().__init__(dialog)
        self._dialog, self._bar, self._status = dialog, bar, status
        self._window = main_window_of(dialog)
        self._asking = False
        self._background: Background | None = None
        self._progress = Progress()
        self._redraw = QTimer(self, interval=_REDRAW_MS)
        self._redraw.timeout.connect(self._show_progress)
        bar.hide()
        dialog.finished.connect(self.cancel)
        dialog.installEventFilter(self)
        self._window.installEventFilter(self)

    @property
    def running(self) -> bool:
        return self._background is not None

    def start(self, job: Callable[[Progress], T], done: Callable[[T], object]) -> None:
        """A refusal of the job's is shown as the status."""

        def work() -> T:
            try:
                return job(progress)
            except OSError as error:
                raise Refusal(explain(error)) from None

        def conclude(result: T) -> None:
            self._finish("")
            done(result)

        self.cancel()
        self._background = Background(self)
        self._progress = progress = Progress(cancelled=self._background.cancelled)
        self._background.run(work, conclude, self._finish)
        self._redraw.start()
        self._show_progress()
        self._bar.show()
        self.changed.emit()

    def cancel(self) -> None:
        if self.running:
            self._finish(phrase("The run was cancelled."))

    def _finish(self, status: str) -> None:
        assert self._background
        # The wait is short, and no player's process is left after it.
        self._background.cancel(wait=True)
        self._background = None
        self._redraw.stop()
        self._bar.hide()
        self._status.setText(status)
        self.changed.emit()

    def _show_progress(self) -> None:
        self._bar.setMaximum(max(self._progress.total, 1))
        self._bar.setValue(self._progress.settled)
        self._status.setText(self._progress.words())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not self.running or not _asks_to_close(event):
            return False
        # An ignored close leaves the dialog open, and an accepted key goes no further.
        event.setAccepted(isinstance(event, QKeyEvent))
        if self._asking:
            return True
        if watched is self._window:
            self._ask(phrase("Stop and quit"), self._quit)
        else:
            self._ask(phrase("Stop and close"), self._dialog.reject)
        return True

    def _ask(self, verb: str, stop: Callable[[], None]) -> None:
        self._asking = True
        form = ConfirmDialog(self._dialog)
        form.root.finished.connect(self._note_answer)
        form.keep_button.setText(phrase("Let it run"))
        question = phrase("The games are still being played. Stop them, and lose this run?")
        form.ask(self._dialog.windowTitle(), question, verb, stop)

    def _note_answer(self) -> None:
        self._asking = False

    def _quit(self) -> None:
        self._dialog.reject()
        self._window.close()


def _asks_to_close(event: QEvent) -> bool:
    if isinstance(event, QKeyEvent):
        return event.type() is QEvent.Type.KeyPress and event.key() == Qt.Key.Key_Escape
    return event.type() is QEvent.Type.Close
