"""Catching the warnings that Qt would print."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import qInstallMessageHandler


@contextmanager
def caught_messages() -> Iterator[list[str]]:
    messages: list[str] = []
    before = qInstallMessageHandler(lambda kind, context, text: messages.append(text))
    try:
        yield messages
    finally:
        qInstallMessageHandler(before)
