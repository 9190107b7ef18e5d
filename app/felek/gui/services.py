"""What the window lends to each of its parts."""

from collections.abc import Callable
from typing import NamedTuple

from felek.gui.settings import Settings
from felek.gui.sound import Sounds
from felek.storage.history import History


class Services(NamedTuple):
    settings: Settings
    sounds: Sounds
    history: History
    tell: Callable[[str], None]
