"""Catching the warnings that Qt would print."""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import RLock

from PySide6.QtCore import qInstallMessageHandler

# Qt has one handler for all threads.
_turn = RLock()


@contextmanager
def caught_messages() -> Iterator[list[str]]:
    messages: list[str] = []
    with _turn:
        before = qInstallMessageHandler(lambda kind, context, text: messages.append(text))
        try:
            yield messages
        finally:
            qInstallMessageHandler(before)
