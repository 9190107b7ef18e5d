"""Where the files that ship with Felek are. Qt needs real paths to read them."""

from importlib import import_module
from pathlib import Path


def _folder_of(package: str) -> Path:
    return Path(import_module(package).__path__[0])


FORMS = _folder_of("felek.ui")
RESOURCES = _folder_of("felek.resources")
MANUAL = _folder_of("felek.docs")
