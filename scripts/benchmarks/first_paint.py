"""A probe that prints the time at which a window is first painted.

The window is `empty`, says `hello`, or is Felek's with the given arguments.
"""

import os
import sys
import time


def report() -> None:
    print(time.monotonic(), flush=True)
    os._exit(0)


def report_first_paint() -> None:
    from PySide6.QtCore import QEvent, QObject, QTimer
    from PySide6.QtWidgets import QMainWindow, QWidget

    class PaintWatcher(QObject):
        def eventFilter(self, watched: QObject, event: QEvent) -> bool:
            if event.type() is QEvent.Type.Expose:
                # Qt paints and flushes the whole window while it handles this event.
                QTimer.singleShot(0, report)
            return False

    def show_and_watch(window: QWidget) -> None:
        window.setVisible(True)
        handle = window.windowHandle()
        assert handle
        handle.installEventFilter(PaintWatcher(window))

    QMainWindow.show = show_and_watch  # type: ignore[method-assign]


def bare_window(greeting: bool) -> None:
    from PySide6 import QtCore, QtWidgets

    report_first_paint()
    application = QtWidgets.QApplication([])
    window = QtWidgets.QMainWindow()
    if greeting:
        centre = QtCore.Qt.AlignmentFlag.AlignCenter
        window.setCentralWidget(QtWidgets.QLabel("Hello", alignment=centre))
    window.resize(window.screen().availableSize() * 0.7)
    window.show()
    application.exec()


def felek_window() -> None:
    # Before Qt, as in the program. PySide reads the source of every module that comes after it.
    from felek.cli.main import main

    report_first_paint()
    main()


if __name__ == "__main__":
    if sys.argv[1:] in (["empty"], ["hello"]):
        bare_window(greeting=sys.argv[1] == "hello")
    else:
        felek_window()
