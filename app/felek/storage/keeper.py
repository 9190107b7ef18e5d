"""The games that one table keeps."""

from collections.abc import Callable
from contextlib import suppress
from typing import Generic

from felek import catalog
from felek.core.game import Move
from felek.core.lineup import Lineup
from felek.core.record import GameT, Record
from felek.core.refusal import Refusal
from felek.core.session import Session
from felek.storage.autosave import AutosavedSession
from felek.storage.history import History
from felek.storage.stored_game import Aid


class GameKeeper(Generic[GameT]):
    """Keeps the `live` game, a `replay` that may cover it, and the way back to the one replaced.

    A game that replaces another is not stored until its first move, so a slip costs nothing.
    """

    live: AutosavedSession[GameT]

    def __init__(self, table: str, history: History) -> None:
        self._table = table
        self._history = history
        self._replaced: str | None = None
        self._began_at = 0
        self.replay: Session[GameT] | None = None

    @property
    def shown(self) -> Session[GameT]:
        return self.replay or self.live

    @property
    def in_play(self) -> bool:
        """Whether the game that is shown takes moves."""
        return not self.replay and not self.live.game.over

    @property
    def can_go_back(self) -> bool:
        return self._replaced is not None and not self.replay and not self._moved

    @property
    def _moved(self) -> bool:
        return self.live.position > 0 and self.live.length != self._began_at

    @property
    def can_restart(self) -> bool:
        """A game of a match is never dealt again, nor one whose hands are still secret."""
        setup = self.shown.record.setup
        secret = setup.keeps_secrets and not self.shown.game.over
        return setup.playable and setup.games_before is None and not secret

    @property
    def new_record(self) -> int | None:
        return None if self.replay else self.live.new_record

    def resume(self, wanted: Callable[[Lineup], bool] | None) -> bool:
        """Go back to the game that waits here, or to the last one with a lineup that is wanted."""
        history, table = self._history, self._table
        for stored in history.unfinished(table) if wanted else [history.waiting(table)]:
            if not stored or history.is_elsewhere(stored):
                continue
            with suppress(Refusal):
                if wanted and not wanted(stored.read_record().setup.lineup):
                    continue
            self.live = AutosavedSession.resume(history, stored.key)
            return True
        return False

    def begin(self, record: Record[GameT], practice: Aid | None) -> None:
        self._put(AutosavedSession(self._history, record, practice))
        if not self._replaced:
            self.live.save()

    def continue_stored(self, key: str) -> None:
        if self.live.stored and self.live.stored.key == key:
            self.replay = None
            return
        self._put(AutosavedSession.resume(self._history, key))
        # So that the next start is back in this game.
        self.live.save()

    def _put(self, session: AutosavedSession[GameT]) -> None:
        if old := getattr(self, "live", None):
            old.leave()
            if old.stored:
                unfinished = old.stored.holder and not catalog.is_watched(self._table)
                self._replaced = old.stored.key if unfinished else None
        self.live, self.replay, self._began_at = session, None, session.position

    def go_on(self) -> None:
        """To the next game of a match."""
        self.live, self._replaced = self.live.sequel() or self.live, None

    def go_back(self) -> None:
        key, self._replaced = self._replaced, None
        if key:
            self.continue_stored(key)
            self._replaced = None

    def forget_replaced(self) -> None:
        self._replaced = None

    def play(self, move: Move) -> None:
        self.live.play(move)
