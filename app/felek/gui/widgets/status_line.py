"""The line of a dialog that says what has just happened."""

from PySide6.QtWidgets import QLabel

from felek.gui.platform.theme import Tone, theme
from felek.gui.widgets.speech import Speaker


class StatusLine:
    """A screen reader says it too, since it takes no focus."""

    def __init__(self, label: QLabel) -> None:
        self._label, self._speaker = label, Speaker(label)

    def say(self, text: str, tone: Tone = Tone.BAD) -> None:
        self._label.setStyleSheet(f"color: {theme().ink(tone)}")
        self._label.setText(text)
        self._speaker.say(text)
