"""A probe that prints the time at which a window is first painted.

The window is `empty`, says `hello`, or is Felek's with the given arguments.
"""

import os
import sys
import time

BARE = sys.argv[1:] in (["empty"], ["hello"])
if not BARE:
    # As the command does, before anything else imports Qt.
    from felek.gui.environment.bindings import load_qt

    load_qt()

from PySide6 import QtCore, QtWidgets  # noqa: E402
from PySide6.QtCore import QEvent, QObject, QTimer  # noqa: E402
from PySide6.QtWidgets import QApplication, QMainWindow, QWidget  # noqa: E402


class PaintWatcher(QObject):
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.Expose:
            # Qt paints and flushes the whole window while it handles this event.
            QTimer.singleShot(0, report)
        return False


def report() -> None:
    print(time.monotonic(), flush=True)
    os._exit(0)


def show_and_watch(window: QWidget) -> None:
    window.setVisible(True)
    handle = window.windowHandle()
    assert handle
    handle.installEventFilter(PaintWatcher(window))


def bare_window(greeting: bool) -> None:
    application = QApplication([])
    window = QMainWindow()
    if greeting:
        centre = QtCore.Qt.AlignmentFlag.AlignCenter
        window.setCentralWidget(QtWidgets.QLabel("Hello", alignment=centre))
    window.resize(window.screen().availableSize() * 0.7)
    window.show()
    application.exec()


if __name__ == "__main__":
    QMainWindow.show = show_and_watch  # type: ignore[method-assign]
    if BARE:
        bare_window(greeting=sys.argv[1] == "hello")
    else:
        from felek.cli.main import main

        main()
