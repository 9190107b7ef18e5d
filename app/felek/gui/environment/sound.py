"""Short sound effects. Where the machine cannot play them, the games are simply silent."""

from enum import StrEnum, auto

from PySide6.QtCore import QLoggingCategory, QObject, QUrl

from felek import late
from felek.gui.environment.assets import sound_path
from felek.gui.environment.plugins import without_plugins
from felek.gui.environment.qt_messages import caught_messages
from felek.gui.environment.settings import Preference


class Sound(StrEnum):
    TICK = auto()
    DEAL = auto()
    FLIP = auto()
    POINT = auto()
    WIN = auto()
    LOSS = auto()
    BANKRUPT = auto()


class Sounds(QObject):
    def __init__(self, enabled: Preference[bool], parent: QObject) -> None:
        super().__init__(parent)
        self._enabled = enabled
        self._effects: dict[Sound, late.QtMultimedia.QSoundEffect] = {}
        enabled.changed.connect(self.load)

    def play(self, sound: Sound) -> None:
        effect = self._effects.get(sound)
        # Ticks that piled up in one audio buffer would add up to a bang.
        if effect and self._enabled.value and not effect.isPlaying():
            effect.play()

    def load(self) -> None:
        """Qt's audio is slow to load, so call this once the window is up."""
        if self._effects or not self._enabled.value:
            return
        QLoggingCategory.setFilterRules("qt.multimedia*=false")
        try:
            audio = late.QtMultimedia
        except ImportError:
            return
        # Qt warns about a missing sound server outside its logging categories.
        # Sound effects need no media plug-in, and FFmpeg's takes 10 MB.
        with caught_messages(), without_plugins():
            speakers = audio.QMediaDevices.audioOutputs()
        if not speakers:
            return
        for sound in Sound:
            self._effects[sound] = audio.QSoundEffect(self)
            self._effects[sound].setSource(QUrl.fromLocalFile(sound_path(sound)))
