"""What the window shares with every table and dialog."""

from collections.abc import Callable
from typing import NamedTuple

from felek.core.names import as_known, is_own_name
from felek.core.text import alphabetical
from felek.gui.platform.settings import Settings
from felek.gui.platform.sound_player import SoundPlayer
from felek.storage.history import History
from felek.storage.ownership import Person
from felek.storage.people import known_names


class WindowContext(NamedTuple):
    settings: Settings
    sounds: SoundPlayer
    history: History
    show_notice: Callable[[str], None]
    show_page: Callable[[str], None]

    @property
    def person(self) -> Person:
        """Whoever is playing in this window."""
        return Person(self.settings.name.value, self.history)

    def become(self, name: str) -> None:
        self.settings.own_names.add(name)
        self.settings.name.set(name)

    def known_names(self) -> list[str]:
        """Everyone who has played here under a name of their own."""
        names = self.history.read(known_names, set[str]())
        return sorted(filter(is_own_name, {*names, *self.settings.friends.items}), key=alphabetical)

    def as_known(self, name: str) -> str:
        return as_known(name, self.known_names())
