"""File names between Python and Qt. Python reads them in the locale's encoding, Qt as UTF-8."""

import os
from pathlib import Path


def for_qt(path: Path) -> str:
    return os.fsencode(path).decode(errors="replace")


def from_qt(name: str) -> Path:
    return Path(os.fsdecode(name.encode(errors="replace")))
