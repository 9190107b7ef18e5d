"""A commented player file to begin from, in the current language."""

from pathlib import Path

from felek.core.packaged import RESOURCES
from felek.core.text import language, phrase
from felek.storage.files import write_atomically


def usual_name() -> str:
    return phrase("my_player.py")


def write_starter(file: Path) -> None:
    template = RESOURCES / "starters" / f"{language()}.txt"
    write_atomically(file, template.read_text("utf-8").replace(usual_name(), file.name).encode())
