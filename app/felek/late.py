"""Everything that is loaded only when it is first used, which keeps the launch quick.

`late.chart` is the module `felek.gui.kit.chart`, imported at that moment. The catalog's
parts are loaded in the same way, by `load`.
"""

from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    import ctypes
    import socket

    import msgspec
    import numpy

    from felek.core import chain
    from felek.duel import puzzles, setup
    from felek.duel.analysis import course, even_deals
    from felek.gui.duel import hints, pictures, puzzle_dialog, review_dialog, visitors
    from felek.gui.environment import effects, garbage, sound_process
    from felek.gui.history import history_dialog
    from felek.gui.kit import chart, file_dialogs, touch
    from felek.gui.lab import lab_dialog
    from felek.gui.table import extras
    from felek.gui.window import (
        application,
        chooser,
        classroom_menu,
        home,
        objects_panel,
        replay_bar,
        small_dialogs,
    )
    from felek.storage import files, salvage, statistics, workbook
    from felek.system import diagnosis
    from felek.wheel import design, experiments, rules

_PACKAGES = {
    "": "ctypes msgspec numpy socket",
    "felek.gui.environment.": "effects garbage sound_process",
    "felek.core.": "chain",
    "felek.duel.": "puzzles setup",
    "felek.duel.analysis.": "course even_deals",
    "felek.gui.duel.": "hints pictures puzzle_dialog review_dialog visitors",
    "felek.gui.history.": "history_dialog",
    "felek.gui.kit.": "chart file_dialogs touch",
    "felek.gui.lab.": "lab_dialog",
    "felek.gui.table.": "extras",
    "felek.gui.window.": (
        "application chooser classroom_menu home objects_panel replay_bar small_dialogs"
    ),
    "felek.storage.": "files salvage statistics workbook",
    "felek.system.": "diagnosis",
    "felek.wheel.": "design experiments rules",
}


def load(place: str) -> Any:
    """The thing at a place such as `felek.wheel.report:WheelReporter`, or a whole module."""
    module, _, name = place.partition(":")
    return getattr(import_module(module), name) if name else import_module(module)


def folder_of(package: str) -> Path:
    """Qt needs real files, so `importlib.resources` would add nothing but import time."""
    return Path(import_module(package).__path__[0])


if not TYPE_CHECKING:

    def __getattr__(name):
        for package, names in _PACKAGES.items():
            if name in names.split():
                return load(package + name)
        raise AttributeError(name)
