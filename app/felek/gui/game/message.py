"""What a table has to say."""

from typing import NamedTuple

from felek.gui.platform.theme import Tone


class Message(NamedTuple):
    headline: str
    detail: str = ""
    tone: Tone = Tone.PLAIN


class Ending(NamedTuple):
    art: str
    message: Message


def sentences(*parts: str) -> str:
    """Join what is said, with a stop after each part at which a voice can pause."""
    lines = (line.strip() for part in parts for line in part.splitlines())
    return " ".join(line if line.endswith(tuple(".!?")) else f"{line}." for line in lines if line)
