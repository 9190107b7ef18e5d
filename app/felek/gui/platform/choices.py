"""The players and rules that were last chosen for each mode."""

from contextlib import suppress

from PySide6.QtCore import QSettings

from felek.core.chance import UNNUMBERED
from felek.core.record import Options, Record
from felek.core.refusal import Refusal
from felek.games import MODES
from felek.storage.record_json import from_text, to_text


class Choices:
    """Each is stored as a game with no moves, so it needs no format of its own."""

    def __init__(self, store: QSettings) -> None:
        self._store = store

    def last(self, mode: str) -> Options:
        """The classic options, if none were chosen or they are damaged."""
        with suppress(Refusal):
            options = from_text(str(self._store.value(f"choices/{mode}", ""))).setup.options
            if options.mode == mode:
                return options
        return MODES[mode].classic

    def in_use(self, mode: str) -> Options:
        set_aside = self._store.contains(f"choices/{mode}_set_aside")
        return MODES[mode].classic if set_aside else self.last(mode)

    def remember(self, options: Options) -> None:
        self._store.setValue(f"choices/{options.mode}", to_text(Record(options.deal(UNNUMBERED))))
        self._store.remove(f"choices/{options.mode}_set_aside")
        if MODES[options.mode].in_chooser:
            self._store.setValue("chosen", options.mode)

    def set_aside(self, mode: str) -> None:
        """The classic game is played for now, but Players and rules still offers the choice."""
        self._store.setValue(f"choices/{mode}_set_aside", True)

    @property
    def last_mode(self) -> str:
        mode = str(self._store.value("chosen"))
        return mode if mode in MODES else "duel"
