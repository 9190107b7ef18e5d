"""What a table has to say."""

from typing import NamedTuple

from PySide6 import QtGui
from PySide6.QtWidgets import QWidget

from felek.gui.environment.theme import Tone


class Message(NamedTuple):
    headline: str
    detail: str = ""
    tone: Tone = Tone.PLAIN


class Ending(NamedTuple):
    art: str
    message: Message


def announce(widget: QWidget, text: str) -> None:
    """Have a screen reader say `text`."""
    QtGui.QAccessible.updateAccessibility(QtGui.QAccessibleAnnouncementEvent(widget, text))
