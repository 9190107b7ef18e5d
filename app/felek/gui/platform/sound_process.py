"""Playing sounds in a process of their own, once this one has lost its speakers.

Qt cannot reach a sound server again after it restarts, and aborts the program if it is asked to.
"""

import multiprocessing
import os
import time
from contextlib import suppress
from multiprocessing.connection import Connection
from threading import Thread

from PySide6.QtCore import QCoreApplication, QObject, Signal, qInstallMessageHandler

from felek.gui.platform.effects import Effects
from felek.gui.platform.sound import Sound

_SECONDS_BETWEEN_STARTS = 3


class SoundProcess:
    """The process ends when it loses its speakers too, and a later sound starts another."""

    def __init__(self) -> None:
        self._start()

    def _start(self) -> None:
        context = multiprocessing.get_context("spawn")
        inlet, self._outlet = context.Pipe(duplex=False)
        self._started = time.monotonic()
        with inlet, suppress(OSError):
            context.Process(target=_serve, args=(inlet,), daemon=True).start()

    def play(self, sound: Sound) -> None:
        try:
            self._outlet.send(sound)
        except OSError:
            if time.monotonic() - self._started > _SECONDS_BETWEEN_STARTS:
                self._start()


class _Listener(QObject):
    heard = Signal(object)

    def listen(self, inlet: Connection) -> None:
        with suppress(EOFError, OSError):
            while True:
                self.heard.emit(inlet.recv())
        os._exit(0)


def _serve(inlet: Connection) -> None:
    application = QCoreApplication()
    qInstallMessageHandler(lambda *_: None)
    effects, listener = Effects(application), _Listener()
    if effects.by_sound:
        effects.lost.connect(lambda: os._exit(0))
        listener.heard.connect(effects.play)
        Thread(target=listener.listen, args=(inlet,), daemon=True).start()
        application.exec()
