"""Play a few moves in the real window, and save the pictures that the manual shows."""

import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtWidgets import QApplication, QPushButton, QSpinBox, QTabWidget

IMAGES = Path(__file__).resolve().parent.parent / "docs" / "images"

# The arguments of `felek`, the theme, the game's number, and the keys.
SCENES = {
    "wheel": ("wheel --lang en", "dark", 8, "C 1 2 3 4 Return"),
    "duel": ("duel --lang en", "dark", 42, "1"),
    "duel-tr": ("duel --lang tr", "light", 42, "1"),
    "objects": ("duel --lang en", "light", 42, "F12 1"),
    "teams": (
        "wheel --lang en --players Lions,Eagles,Wolves,Bears",
        "light",
        42,
        "C 1 5 6 9 Return S C",
    ),
    "lab": ("wheel --lang en", "light", 42, "Ctrl+L"),
    "editor": ("wheel --lang en", "light", 42, ""),
}


def take(name: str) -> None:
    from benchmarks.in_play import Felek, wait

    from felek.gui.game import page
    from felek.gui.platform.theme import ThemeChoice

    arguments, theme, number, keys = SCENES[name]
    # As if dealt by chance, since a chosen number would mark the game as practice.
    vars(page)["new_game_number"] = lambda: number
    felek = Felek(*arguments.split(), "--speed", "instant")
    felek.main.settings.theme.set(ThemeChoice(theme))
    felek.window.resize(1360 if "F12" in keys else 1100, 760)
    felek.press(keys)
    if name == "editor":
        felek.main.form.editor_action.trigger()
    dialog = QApplication.activeModalWidget()
    if dialog and name == "lab":
        [tabs] = dialog.findChildren(QTabWidget)
        tabs.setCurrentIndex(1)
        tabs.currentWidget().findChildren(QSpinBox, "seed")[0].setValue(1)
        [run] = tabs.currentWidget().findChildren(QPushButton, "run_button")
        run.click()
        while not run.isEnabled():
            wait(100)
    wait(200)
    (dialog or felek.window).grab().save(str(IMAGES / f"{name}.png"))


def main() -> None:
    for name in SCENES:
        with TemporaryDirectory() as home:
            folders = {f"XDG_{kind}_HOME": home for kind in ("CONFIG", "DATA", "STATE")}
            environment = {**os.environ, **folders, "QT_QPA_PLATFORM": "offscreen"}
            subprocess.run([sys.executable, __file__, name], env=environment, check=True)


if __name__ == "__main__":
    if sys.argv[1:]:
        take(sys.argv[1])
    else:
        main()
