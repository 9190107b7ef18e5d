"""Choosing a player file, and remembering where the last few were."""

import os
from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QWidget

from felek.core.text import phrase
from felek.gui.platform.settings import Preference
from felek.gui.widgets.file_dialogs import ask_file

_REMEMBERED = 8


class KnownFiles:
    """They are kept in the settings, newest first, since a saved game never names a file."""

    def __init__(self, setting: Preference[str]) -> None:
        self._setting = setting

    @property
    def files(self) -> list[Path]:
        return list(dict.fromkeys(self._by_name().values()))

    @property
    def folder(self) -> Path:
        return next((file.parent for file in self.files), Path.home())

    def file_of(self, name: str) -> Path | None:
        return self._by_name().get(name)

    def remember(self, name: str, file: Path) -> None:
        others = [entry for entry in self._by_name().items() if entry[0] != name]
        entries = [(name, file.absolute()), *others][:_REMEMBERED]
        self._setting.set("\n".join(f"{name}\t{file}" for name, file in entries))

    def _by_name(self) -> dict[str, Path]:
        entries = (line.partition("\t") for line in self._setting.value.split("\n"))
        return {name: Path(file) for name, _, file in entries if os.path.lexists(file)}


def player_filter() -> str:
    return phrase("Player files") + " (*.py)"


def ask_player_file(
    parent: QWidget, title: str, known: KnownFiles, accept: Callable[[Path], None]
) -> None:
    ask_file(parent, title, known.folder, player_filter(), accept)
