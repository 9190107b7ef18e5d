"""Handing a wheel or a show to someone else, as one file."""

import re
from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QWidget

from felek.core.refusal import refusals_to
from felek.core.text import phrase
from felek.gui.platform.folders import LastFolder
from felek.gui.platform.theme import Tone
from felek.gui.wheel.collection import template_of
from felek.gui.widgets.file_dialogs import ask_new_file, game_filter
from felek.storage.files import write_record
from felek.wheel.rules import wheel_name
from felek.wheel.setup import WheelOptions


def save_a_copy(parent: QWidget, options: WheelOptions, say: Callable[[str, Tone], None]) -> None:
    def save(file: Path) -> None:
        with refusals_to(lambda reason: say(reason, Tone.BAD)):
            write_record(file, template_of(options))
            say(phrase("Saved as {file}").format(file=file.name), Tone.MUTED)

    stem = re.sub(r'[\\/:*?"<>|]', "", wheel_name(options.rules))
    name = f"{stem}.felek"
    ask_new_file(parent, phrase("Save the wheel"), LastFolder.GAMES, name, game_filter(), save)
