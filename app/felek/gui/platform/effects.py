"""The sounds, loaded into Qt's audio."""

import time

from PySide6.QtCore import QObject, QUrl, Signal
from PySide6.QtMultimedia import QMediaDevices, QSoundEffect

from felek.gui.platform.assets import sound_path
from felek.gui.platform.plugins import without_plugins
from felek.gui.platform.qt_messages import caught_messages
from felek.gui.platform.sound import Sound

_LONGER_THAN_ANY_SOUND = 4


class Effects(QObject):
    """`lost` says, once, that the speakers have changed or that the sound server has gone."""

    lost = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.by_sound: dict[Sound, QSoundEffect] = {}
        self._began: dict[Sound, float] = {}
        # Qt warns about a missing sound server outside its logging categories.
        # Sound effects need no media plug-in, and FFmpeg's takes 10 MB.
        with caught_messages(), without_plugins():
            devices = QMediaDevices(self)
            speakers = devices.audioOutputs()
        devices.audioOutputsChanged.connect(self._lose)
        for sound in Sound if speakers else ():
            self.by_sound[sound] = QSoundEffect(self)
            self.by_sound[sound].setSource(QUrl.fromLocalFile(sound_path(sound)))

    def play(self, sound: Sound) -> None:
        now = time.monotonic()
        playing = [each for each, effect in self.by_sound.items() if effect.isPlaying()]
        # A sound that never ends is the only sign that the server has gone.
        if any(now - self._began[each] > _LONGER_THAN_ANY_SOUND for each in playing):
            self._lose()
        # Ticks that piled up in one audio buffer would add up to a bang.
        elif sound in self.by_sound and sound not in playing:
            self._began[sound] = now
            self.by_sound[sound].play()

    def _lose(self) -> None:
        self.lost.emit()
        self.blockSignals(True)
