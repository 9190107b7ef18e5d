"""What the user has chosen. A stored value that makes no sense gives way to the default."""

from collections.abc import Callable
from contextlib import suppress
from typing import Generic, TypeVar

from PySide6.QtCore import QObject, QSettings, Signal

from felek.core.seat import check_name
from felek.games import MODES
from felek.gui.platform.choices import Choices
from felek.gui.platform.launch import HOME, Language, Launch, Speed
from felek.gui.platform.theme import ThemeChoice

T = TypeVar("T")

_RECENT_FILES = 8


class Observable(QObject, Generic[T]):
    """A value that says when it changes, and is forgotten when Felek quits."""

    changed = Signal()

    def __init__(self, value: T) -> None:
        super().__init__()
        self._value = value

    @property
    def value(self) -> T:
        return self._value

    def set(self, value: T) -> None:
        if value != self._value:
            self._value = value
            self.changed.emit()


class Setting(Observable[T]):
    """A value that is stored as text, and read back by `parse`."""

    def __init__(
        self,
        store: QSettings,
        key: str,
        parse: Callable[[str], T],
        default: T,
        for_this_run: T | None = None,
    ) -> None:
        if isinstance(text := store.value(key), str):
            with suppress(ValueError):
                default = parse(text)
        super().__init__(default if for_this_run is None else for_this_run)
        self._store = store
        self._key = key
        self._chosen = text is not None or for_this_run is not None

    def for_this_run(self, value: T) -> None:
        super().set(value)

    def suggest(self, value: T) -> None:
        """Change the default, which holds until the user chooses."""
        if not self._chosen:
            self.for_this_run(value)

    def set(self, value: T) -> None:
        self._store.setValue(self._key, str(value))
        self._chosen = True
        super().set(value)


class SavedList:
    """Texts, the last used first. Every use reads the file again, so windows keep each other's."""

    def __init__(self, store: QSettings, key: str, most: int | None = None) -> None:
        self._store, self._key, self._most = store, key, most

    @property
    def items(self) -> list[str]:
        self._store.sync()
        stored = self._store.value(self._key, [], list)
        assert isinstance(stored, list)
        return [item for item in stored if item and isinstance(item, str)]

    def add(self, *items: str) -> None:
        self._store.setValue(self._key, list(dict.fromkeys([*items, *self.items]))[: self._most])
        self._store.sync()


def open_store() -> QSettings:
    return QSettings(QSettings.Format.IniFormat, QSettings.Scope.UserScope, "felek", "felek")


class Settings:
    def __init__(self, launch: Launch) -> None:
        self.store = store = open_store()
        self.name = Setting(store, "name", check_name, "")
        self.speed = Setting(store, "speed", Speed, Speed.NORMAL, launch.speed)
        self.language = Setting(store, "language", Language, Language.SYSTEM, launch.language)
        self.theme = Setting(store, "theme", ThemeChoice, ThemeChoice.SYSTEM)
        self.sound = Setting(store, "sound", _parse_switch, True)
        self.pictures = Setting(store, "pictures", str, "")
        self.tracker = Setting(store, "tracker", _parse_switch, True)
        self.objects = Setting(store, "objects", _parse_switch, False)
        self.odds = Setting(store, "odds", _parse_switch, False)
        self.hide_results = Setting(store, "hide_results", _parse_switch, False)
        self.page = Setting(store, "mode", _parse_page, HOME)
        self.geometry = Setting(store, "geometry", str, "")
        self.reveal = Observable(launch.reveal)
        self.choices = Choices(store)
        self.own_names = SavedList(store, "lists/own_names")
        self.friends = SavedList(store, "lists/friends")
        self.recent_files = SavedList(store, "lists/recent_files", _RECENT_FILES)
        self.player_files = SavedList(store, "lists/player_files")


def _parse_page(text: str) -> str:
    return text if text in MODES else HOME


def _parse_switch(text: str) -> bool:
    return bool(["false", "true"].index(text.lower()))
