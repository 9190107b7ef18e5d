"""Ctrl+C and SIGTERM quit as the Quit action does."""

import signal
import socket

from PySide6.QtCore import QCoreApplication, QObject, QSocketNotifier


class QuitOnSignals(QObject):
    """Python runs a signal handler only between its own instructions, and Qt's event loop
    runs none. So the signal also writes to a socket, whose notifier wakes Python."""

    def __init__(self, application: QCoreApplication) -> None:
        super().__init__(application)
        self._reader, self._writer = socket.socketpair()
        self._writer.setblocking(False)
        signal.set_wakeup_fd(self._writer.fileno())
        notifier = QSocketNotifier(self._reader.fileno(), QSocketNotifier.Type.Read, self)
        notifier.activated.connect(self._quit)
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: None)

    def _quit(self) -> None:
        self._reader.recv(64)
        QCoreApplication.exit(0)
