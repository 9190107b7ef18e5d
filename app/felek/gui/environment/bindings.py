"""Importing PySide6 without two costs that a launch can do without."""

import builtins
import gc
from importlib import import_module


def load_qt() -> None:
    # What a launch builds is kept for the whole run, so there is no garbage to look for yet.
    gc.disable()
    plain_import = builtins.__import__
    import_module("PySide6.QtCore")
    # PySide's hook reads the source of every later module, for `__feature__`. Felek uses none.
    builtins.__import__ = plain_import


def resume_collecting() -> None:
    gc.freeze()
    gc.enable()
