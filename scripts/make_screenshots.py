"""Play a few moves in the real window, and save the pictures that the manual shows.

It needs a screen of at least 1366 x 768, which may be a virtual one.
"""

import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from benchmarks.in_play import Felek, wait
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication, QComboBox, QPushButton, QWidget

from felek.gui.platform.theme import ThemeChoice

IMAGES = Path(__file__).resolve().parent.parent / "docs" / "images"

# The arguments of `felek`, the theme, the game's number, and the steps. A step is a key, or the
# name of an action to choose, a button to press or a drop-down to give the focus.
SCENES = {
    "wheel": ("wheel --lang en", "dark", 8, "C 1 2 3 4 Return C 2 5 7"),
    "duel": ("duel --lang en", "dark", 42, "1"),
    "duel-tr": ("duel --lang tr", "light", 42, "1"),
    "objects": ("duel --lang en", "light", 42, "F12 1"),
    "show": ("wheel --lang en", "light", 42, "show_action set_box Down play_button C D C Y C D C"),
    "lab": ("wheel --lang en", "light", 42, "editor_action lab_button more_100"),
    "editor": ("wheel --lang en", "light", 42, "editor_action"),
}


def perform(step: str, felek: Felek) -> QWidget:
    """It gives the window that is on top afterwards."""
    window = QApplication.activeModalWidget() or felek.window
    if action := window.findChild(QAction, step):
        action.trigger()
    elif buttons := window.findChildren(QPushButton, step):
        next(each for each in buttons if each.isVisible()).click()
    elif box := window.findChild(QComboBox, step):
        box.setFocus()
    else:
        felek.press(step)
    window = QApplication.activeModalWidget() or felek.window
    window.activateWindow()
    wait(1000)
    return window


def take(name: str) -> None:
    arguments, theme, number, steps = SCENES[name]
    # As if dealt by chance, since a chosen number would mark the game as practice.
    with patch("felek.gui.game.dealer.new_game_number", return_value=number):
        felek = Felek(*arguments.split(), "--speed", "instant")
        felek.main.settings.theme.set(ThemeChoice(theme))
        felek.window.resize(1360 if "F12" in steps else 1100, 760)
        *_, window = (perform(step, felek) for step in steps.split())
    window.grab().save(str(IMAGES / f"{name}.png"))


def main() -> None:
    for name in SCENES:
        with TemporaryDirectory() as home:
            folders = {f"XDG_{kind}_HOME": home for kind in ("CONFIG", "DATA", "STATE")}
            subprocess.run([sys.executable, __file__, name], env=os.environ | folders, check=True)


if __name__ == "__main__":
    if sys.argv[1:]:
        take(sys.argv[1])
    else:
        main()
