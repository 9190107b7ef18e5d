"""The one gateway to packaged forms, art, sounds and translations."""

from importlib.resources import files


def form_path(name: str) -> str:
    return str(files("felek.ui") / f"{name}.ui")


def art_path(name: str) -> str:
    return _resource("art", f"{name}.svg")


def sound_path(name: str) -> str:
    return _resource("sounds", f"{name}.wav")


def translation_path(language: str) -> str:
    return _resource("translations", f"felek_{language}.qm")


def _resource(folder: str, name: str) -> str:
    return str(files("felek.resources") / folder / name)
