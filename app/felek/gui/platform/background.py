"""The one way to do slow work without holding up the window."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache, partial
from threading import Event
from typing import TypeVar

from PySide6.QtCore import QCoreApplication, QObject, Qt, Signal

from felek.core.refusal import Refusal

T = TypeVar("T")


class Background(QObject):
    """Does jobs one after another on a thread, and reports on the window's thread.

    It is cancelled at the latest when its parent is deleted or Felek quits, and then reports
    nothing more. A job that can stop early watches `cancelled`; any other runs to its end.
    `last_job` is done after all of them.
    """

    def __init__(self, parent: QObject, last_job: Callable[[], object] = lambda: None) -> None:
        super().__init__(parent)
        self.cancelled, self._last_job = Event(), last_job
        self._executor, self._courier = ThreadPoolExecutor(max_workers=1), _courier()
        qt = QCoreApplication.instance()
        assert qt
        qt.aboutToQuit.connect(self.cancel)
        # Qt calls no method of an object that it is deleting, but it does call a function.
        self.destroyed.connect(lambda: self.cancel())

    def run(
        self,
        job: Callable[[], T],
        done: Callable[[T], object] = lambda result: None,
        refused: Callable[[str], object] | None = None,
    ) -> None:
        """`done` gets the job's result, or `refused` the reason of its `Refusal`."""

        def conclude(future: Future[T]) -> None:
            if refused and isinstance(error := future.exception(), Refusal):
                refused(str(error))
            else:
                done(future.result())

        if not self.cancelled.is_set():
            self._executor.submit(job).add_done_callback(partial(self.report, conclude))

    def report(self, listener: Callable[[T], object], news: T) -> None:
        """For a job: have `listener` called with `news` on the window's thread."""
        self._courier.posted.emit(lambda: self.cancelled.is_set() or listener(news))

    def cancel(self, wait: bool = False) -> None:
        if not self.cancelled.is_set():
            self.cancelled.set()
            self._executor.submit(self._last_job)
            self._executor.shutdown(wait)


class _Courier(QObject):
    """Carries calls to the window's thread. It outlives every dialog that waits for one."""

    posted = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.posted.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def _deliver(self, call: Callable[[], object]) -> None:
        call()


_courier = cache(_Courier)
