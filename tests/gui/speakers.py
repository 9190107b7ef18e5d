"""Speakers for the sound process, which write what they play into the file `$TAPE`."""

import os
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from felek.gui.platform import sound_process
from felek.gui.platform.sound import Sound

UNPLUGS_THEM = Sound.BANKRUPT


class TapedEffects(QObject):
    lost = Signal()
    by_sound = tuple(Sound)

    def play(self, sound):
        with Path(os.environ["TAPE"]).open("a") as tape:
            print(sound, file=tape)
        if sound is UNPLUGS_THEM:
            self.lost.emit()


def serve(inlet):
    """Runs in the new process, where nothing else has been replaced."""
    sound_process.Effects = TapedEffects
    sound_process._serve(inlet)
