"""Choosing a player file, and remembering where the last few were."""

import os
import re
from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QWidget

from felek.core.seat import NAME_LIMIT
from felek.core.text import phrase
from felek.gui.platform.folders import LastFolder
from felek.gui.platform.settings import SavedList
from felek.gui.widgets.file_dialogs import ask_file

_OFFERED = 8


class KnownFiles:
    """They are kept in the settings, newest first, since a saved game never names a file."""

    def __init__(self, paths: SavedList) -> None:
        self._paths = paths

    @property
    def files(self) -> list[Path]:
        return self._existing()[:_OFFERED]

    def file_of(self, name: str) -> Path | None:
        """A player bears its file's name, perhaps after its folder's or before a number."""
        stem = re.sub(r" \(\d+\)$", "", name)
        named = (
            file
            for file in self._existing()
            if any(
                each[:NAME_LIMIT].rstrip() in (name, stem)
                for each in (_stem(file), f"{file.parent.name}/{_stem(file)}")
            )
        )
        return next(named, None)

    def remember(self, file: Path) -> None:
        self._paths.add(str(file.absolute()))
        LastFolder.PLAYERS.remember(file)

    def _existing(self) -> list[Path]:
        return [Path(path) for path in self._paths.items if os.path.lexists(path)]


def _stem(file: Path) -> str:
    return Path(file.name.removesuffix(".txt")).stem


def player_filter() -> str:
    return phrase("Player files") + " (*.py *.py.txt)"


def ask_player_file(parent: QWidget, title: str, accept: Callable[[Path], None]) -> None:
    ask_file(parent, title, LastFolder.PLAYERS, player_filter(), accept)
