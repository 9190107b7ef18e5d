"""What the user has chosen. A stored value that makes no sense gives way to the default."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QObject, QSettings, Signal

from felek import catalog
from felek.core.lineup import Lineup
from felek.core.seat import check_name
from felek.gui.platform.options import HOME, Language, Options, Speed
from felek.gui.platform.theme import ThemeChoice

T = TypeVar("T")


class Preference(QObject, Generic[T]):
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


class SavedPreference(Preference[T]):
    """A preference that is stored as text, and read back by `parse`."""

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


class Settings:
    def __init__(self, options: Options) -> None:
        store = QSettings(QSettings.Format.IniFormat, QSettings.Scope.UserScope, "felek", "felek")
        self.store = store
        self.flush = store.sync
        self.name = SavedPreference(store, "name", check_name, "")
        self.speed = SavedPreference(store, "speed", Speed, Speed.NORMAL, options.speed)
        self.language = SavedPreference(
            store, "language", Language, Language.SYSTEM, options.language
        )
        self.theme = SavedPreference(store, "theme", ThemeChoice, ThemeChoice.SYSTEM)
        self.sound = SavedPreference(store, "sound", _parse_switch, True)
        self.pictures = SavedPreference(store, "pictures", str, "")
        self.tracker = SavedPreference(store, "tracker", _parse_switch, True)
        self.objects = SavedPreference(store, "objects", _parse_switch, False)
        self.odds = SavedPreference(store, "odds", _parse_switch, False)
        self.friends = SavedPreference(store, "friends", _parse_names, "")
        self.chosen_table = SavedPreference(store, "chosen", str, "duel")
        self.recent = SavedPreference(store, "recent", str, "")
        self.player_files = SavedPreference(store, "player_files", str, "")
        self.class_folder = SavedPreference(store, "class_folder", str, "")
        self.page = SavedPreference(store, "mode", _parse_page, HOME)
        self.geometry = SavedPreference(store, "geometry", str, "")
        self.reveal = Preference(options.reveal)

    def lineup(self, table: str) -> Lineup:
        """What was last chosen for a table."""
        variant, names, length = (each.value for each in self._lineup_parts(table))
        return Lineup(variant, tuple(filter(None, names.split("\n"))), length)

    def has_lineup(self, table: str) -> bool:
        return self.store.contains(table)

    def set_lineup(self, table: str, lineup: Lineup) -> None:
        variant, names, length = self._lineup_parts(table)
        variant.set(lineup.variant)
        names.set("\n".join(lineup.names))
        length.set(lineup.length)

    def _lineup_parts(self, table: str) -> tuple[SavedPreference[Any], ...]:
        return (
            SavedPreference(self.store, table, str, ""),
            SavedPreference(self.store, f"{table}_names", _parse_names, ""),
            SavedPreference(self.store, f"{table}_length", int, 1),
        )


def _parse_names(text: str) -> str:
    return "\n".join(map(check_name, text.split("\n")))


def _parse_page(text: str) -> str:
    return text if text in catalog.TABLES else HOME


def _parse_switch(text: str) -> bool:
    return bool(["false", "true"].index(text.lower()))
