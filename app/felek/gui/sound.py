"""Short sound effects. Where the machine cannot play them, the games are simply silent."""

from enum import StrEnum, auto
from typing import TYPE_CHECKING

from PySide6.QtCore import QLoggingCategory, QObject, QTimer, QUrl, qInstallMessageHandler

from felek.gui.assets import sound_path
from felek.gui.settings import Preference

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QSoundEffect

# Qt's audio is slow to load, so it waits until the window is up.
_LOAD_DELAY_MS = 150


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
        self._effects: dict[Sound, QSoundEffect] = {}
        enabled.changed.connect(self._load)

    def prepare(self) -> None:
        QTimer.singleShot(_LOAD_DELAY_MS, self, self._load)

    def play(self, sound: Sound) -> None:
        if self._enabled.value and sound in self._effects:
            self._effects[sound].play()

    def _load(self) -> None:
        if self._effects or not self._enabled.value:
            return
        QLoggingCategory.setFilterRules("qt.multimedia*=false")
        try:
            from PySide6.QtMultimedia import QMediaDevices, QSoundEffect
        except ImportError:
            return
        # Qt warns about a missing sound server outside its logging categories.
        handler = qInstallMessageHandler(lambda *_: None)
        speakers = QMediaDevices.audioOutputs()
        qInstallMessageHandler(handler)
        if not speakers:
            return
        for sound in Sound:
            self._effects[sound] = QSoundEffect(self)
            self._effects[sound].setSource(QUrl.fromLocalFile(sound_path(sound)))
