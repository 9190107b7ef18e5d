"""Playing sounds. Where the machine cannot play them, the games are simply silent."""

from collections.abc import Callable
from contextlib import suppress

from PySide6.QtCore import QLoggingCategory, QObject

from felek.gui.platform.settings import Observable
from felek.gui.platform.sound import Sound


class SoundPlayer(QObject):
    def __init__(self, enabled: Observable[bool], parent: QObject) -> None:
        super().__init__(parent)
        self._enabled = enabled
        self._play: Callable[[Sound], None] | None = None
        enabled.changed.connect(self.load)

    def play(self, sound: Sound) -> None:
        if self._play and self._enabled.value:
            self._play(sound)

    def load(self) -> None:
        """Qt's audio is slow to load, so call this once the window is up."""
        if self._play is None and self._enabled.value:
            QLoggingCategory.setFilterRules("qt.multimedia*=false")
            with suppress(ImportError):
                from felek.gui.platform.effects import Effects

                effects = Effects(self)
                effects.lost.connect(self._play_elsewhere)
                self._play = effects.play

    def _play_elsewhere(self) -> None:
        # Rarely needed.
        from felek.gui.platform.sound_process import SoundProcess

        self._play = SoundProcess().play
