"""The game at one table, and the replay that may cover it for a while."""

from collections.abc import Callable
from typing import Generic

from felek.core.match import Match
from felek.core.record import GameT, Record
from felek.core.refusal import Refusal
from felek.gui.services import Services
from felek.storage.entry import Aid, GameKind
from felek.storage.sitting import Sitting


class TableGames(Generic[GameT]):
    live: Sitting[GameT]

    def __init__(self, kind: GameKind, services: Services) -> None:
        self._kind = kind
        self._history = services.history
        self._tell = services.tell
        self.replay: Match[GameT] | None = None

    @property
    def shown(self) -> Match[GameT]:
        return self.replay or self.live

    def resume(self, matches: Callable[[str], bool]) -> bool:
        """Continue an unfinished game of a matching variant, if there is one."""
        entry = self._history.resume(self._kind, matches)
        if entry is None:
            return False
        try:
            self.live = Sitting.resume(self._history, entry)
        except Refusal as refusal:
            self._history.abandon(entry)
            self._tell(str(refusal))
            return False
        return True

    def begin(self, record: Record[GameT], practice: Aid | None) -> None:
        if hasattr(self, "live"):
            self.live.abandon()
        self.live = Sitting.begin(self._history, record, practice)
        self.replay = None

    def note_shown(self, revealed: bool) -> None:
        """Keep the standing of a game true before it comes on screen."""
        if revealed and self.replay:
            self._history.expose(self.replay.record.setup, Aid.REVEAL)
        elif revealed:
            self.live.use(Aid.REVEAL)
        self.live.check_exposure()
