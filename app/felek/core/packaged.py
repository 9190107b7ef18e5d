"""Where the files that ship with Felek are. Qt needs real paths to read them."""

from importlib.resources import files
from pathlib import Path

FORMS = Path(str(files("felek.ui")))
RESOURCES = Path(str(files("felek.resources")))
MANUAL = Path(str(files("felek.docs")))
