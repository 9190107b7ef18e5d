"""What a table has to say."""

from typing import NamedTuple

from PySide6 import QtGui
from PySide6.QtWidgets import QWidget

from felek.core.text import phrase
from felek.gui.theme import Tone
from felek.storage.entry import Aid


class Message(NamedTuple):
    headline: str
    detail: str = ""
    tone: Tone = Tone.PLAIN


class Ending(NamedTuple):
    art: str
    message: Message


def practice_mark(aid: Aid) -> str:
    name = {
        Aid.REVEAL: phrase("Reveal"),
        Aid.UNDO: phrase("undo"),
        Aid.HINT: phrase("a hint"),
        Aid.NUMBER: phrase("a chosen number"),
        Aid.REPEAT: phrase("a repeated deal"),
        Aid.FILE: phrase("a file"),
    }[aid]
    return phrase("Practice: {aid}").format(aid=name)


def announce(widget: QWidget, text: str) -> None:
    """Have a screen reader say `text`."""
    QtGui.QAccessible.updateAccessibility(QtGui.QAccessibleAnnouncementEvent(widget, text))
