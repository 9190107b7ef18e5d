"""The folder in which each kind of file was last chosen, where its next file dialog opens."""

import os
from enum import StrEnum, auto
from pathlib import Path

from felek.gui.platform.settings import open_store


class LastFolder(StrEnum):
    GAMES = auto()
    PLAYERS = auto()
    CLASSES = auto()
    EXPORTS = auto()
    PICTURES = auto()

    @property
    def path(self) -> Path:
        """The user's home at first, and when the folder is gone, as a memory stick may be."""
        folder = str(open_store().value(f"folders/{self}", ""))
        return Path(folder) if os.path.isdir(folder) else Path.home()  # noqa: PTH112

    def remember(self, chosen: Path) -> None:
        open_store().setValue(f"folders/{self}", str(chosen.absolute().parent))
