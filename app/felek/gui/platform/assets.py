"""The one gateway to packaged forms, art, sounds and translations."""

from felek.core.packaged import FORMS, RESOURCES
from felek.gui.platform.paths import for_qt, from_qt


def form_path(name: str) -> str:
    return for_qt(FORMS / f"{name}.ui")


def art_path(name: str) -> str:
    return _resource("art", f"{name}.svg")


def has_art(name: str) -> bool:
    return from_qt(art_path(name)).exists()


def sound_path(name: str) -> str:
    return _resource("sounds", f"{name}.wav")


def style_sheet_text(name: str) -> str:
    return (RESOURCES / f"{name}.qss").read_text("utf-8")


def translation_path(language: str) -> str:
    return _resource("translations", f"felek_{language}.qm")


def _resource(folder: str, name: str) -> str:
    return for_qt(RESOURCES / folder / name)
