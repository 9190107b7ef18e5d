"""What the window shares with every table and dialog."""

from collections.abc import Callable
from typing import NamedTuple

from felek.gui.platform.settings import Settings
from felek.gui.platform.sound import Sounds
from felek.storage.history import History


class WindowContext(NamedTuple):
    settings: Settings
    sounds: Sounds
    history: History
    show_notice: Callable[[str], None]
