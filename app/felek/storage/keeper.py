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
from felek.storage.stored_game import Aid, StoredGame


class GameKeeper(Generic[GameT]):
    """Keeps the `live` game, the one that it `replaced`, and a `replay` that may cover both.

    A replaced game stays as it is until the first move in the live one, so a slip costs nothing.
    Until then the live one is not stored, and the next start is back in the replaced one.
    """

    live: AutosavedSession[GameT]

    def __init__(self, table: str, history: History) -> None:
        self._table = table
        self._history = history
        self.replaced: AutosavedSession[GameT] | None = None
        self.replay: Session[GameT] | None = None
        # Felek was started on another game, so the player has not chosen to leave the stored one.
        self.spare_replaced = False

    @property
    def shown(self) -> Session[GameT]:
        return self.replay or self.live

    @property
    def in_play(self) -> bool:
        """Whether the game that is shown takes moves."""
        return not self.replay and not self.live.game.over

    @property
    def can_go_back(self) -> bool:
        return self.replaced is not None and self.replay is None

    @property
    def can_restart(self) -> bool:
        """A game of a match is never dealt again, nor one whose hands are still secret."""
        setup = self.shown.record.setup
        secret = setup.keeps_secrets and not self.shown.game.over
        return setup.playable and setup.games_before is None and not secret

    @property
    def new_record(self) -> int | None:
        return None if self.replay else self.live.new_record

    def resume(self, wanted: Callable[[Lineup], bool]) -> bool:
        """Continue an unfinished game with a lineup that is wanted, if there is one."""

        def matches(stored: StoredGame) -> bool:
            with suppress(Refusal):
                return wanted(stored.read_record().setup.lineup)
            return True

        if (stored := self._history.resume(self._table, matches)) is None:
            return False
        try:
            self.live = AutosavedSession.resume(self._history, stored)
        except Refusal:
            self._history.store(stored._replace(holder=None))
            raise
        return True

    def begin(self, record: Record[GameT], practice: Aid | None) -> None:
        old = getattr(self, "live", None)
        self.live, self.replay = AutosavedSession(self._history, record, practice), None
        if old and (catalog.is_watched(self._table) or old.record.setup.is_exercise):
            old.leave()
        elif old and old.stored and old.stored.holder:
            if old.record.setup.keeps_secrets and old.record.setup.number == record.setup.number:
                old.use(Aid.REPEAT)
            self.replaced = old
        if not self.replaced:
            self.live.save()

    def go_on(self) -> None:
        """To the next game of a match."""
        self.live = self.live.sequel() or self.live

    def go_back(self) -> None:
        if self.replaced:
            self.live, self.replaced, self.spare_replaced = self.replaced, None, False

    def play(self, move: Move) -> None:
        if self.spare_replaced and self.replaced and self.replaced.stored:
            self._history.release(self.replaced.stored.key)
        elif self.replaced:
            self.replaced.leave()
        self.replaced, self.spare_replaced = None, False
        self.live.play(move)
