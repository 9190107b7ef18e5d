"""What a table has to say."""

from typing import NamedTuple

from felek.gui.theme import Tone


class Message(NamedTuple):
    headline: str
    detail: str = ""
    tone: Tone = Tone.PLAIN


class Ending(NamedTuple):
    art: str
    message: Message
