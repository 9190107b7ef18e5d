"""The one gateway to packaged forms, art, sounds and translations."""

from importlib import import_module
from pathlib import Path


def form_path(name: str) -> str:
    return str(_folder("felek.ui") / f"{name}.ui")


def art_path(name: str) -> str:
    return _resource("art", f"{name}.svg")


def sound_path(name: str) -> str:
    return _resource("sounds", f"{name}.wav")


def translation_path(language: str) -> str:
    return _resource("translations", f"felek_{language}.qm")


def _resource(folder: str, name: str) -> str:
    return str(_folder("felek.resources") / folder / name)


def _folder(package: str) -> Path:
    # Qt needs real files, so `importlib.resources` would add nothing but import time.
    return Path(import_module(package).__path__[0])
