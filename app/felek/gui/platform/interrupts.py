"""The other ways to quit: Ctrl+C and SIGTERM."""

import signal

from PySide6.QtCore import QCoreApplication, QObject, QSocketNotifier, QTimer


class QuitOnSignals(QObject):
    def __init__(self, application: QCoreApplication) -> None:
        super().__init__(application)
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: QTimer.singleShot(0, QCoreApplication.exit))

    def wake_on_signals(self) -> None:
        """Python runs a handler only between its own instructions, and an idle event loop runs
        none. So let each signal also write to a socket, whose notifier calls into Python."""
        import socket  # The window's first picture does not wait for it.

        self._reader, self._writer = socket.socketpair()
        self._writer.setblocking(False)
        signal.set_wakeup_fd(self._writer.fileno())
        notifier = QSocketNotifier(self._reader.fileno(), QSocketNotifier.Type.Read, self)
        notifier.activated.connect(lambda: self._reader.recv(64))
