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
        self._devices: late.QtMultimedia.QMediaDevices | None = None
        enabled.changed.connect(self.load)

    def play(self, sound: Sound) -> None:
        effect = self._effects.get(sound)
        # Ticks that piled up in one audio buffer would add up to a bang.
        if effect and self._enabled.value and not effect.isPlaying():
            effect.play()

    def load(self) -> None:
        """Qt's audio is slow to load, so call this once the window is up."""
        if self._devices or not self._enabled.value:
            return
        QLoggingCategory.setFilterRules("qt.multimedia*=false")
        try:
            audio = late.QtMultimedia
        except ImportError:
            return
        # Qt warns about a missing sound server outside its logging categories.
        # Sound effects need no media plug-in, and FFmpeg's takes 10 MB.
        with caught_messages(), without_plugins():
            self._devices = audio.QMediaDevices(self)
            self._devices.audioOutputsChanged.connect(self._follow_speakers)
            self._follow_speakers()

    def _follow_speakers(self) -> None:
        """An effect stays tied to the speaker, and to the sound server, that it began with."""
        audio = late.QtMultimedia
        while self._effects:
            self._effects.popitem()[1].deleteLater()
        for sound in Sound if audio.QMediaDevices.audioOutputs() else ():
            self._effects[sound] = audio.QSoundEffect(self)
            self._effects[sound].setSource(QUrl.fromLocalFile(sound_path(sound)))
