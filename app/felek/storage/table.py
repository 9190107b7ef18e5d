"""The game that is being played in one mode, and the way back to the one before it."""

from typing import Any, Generic

from felek.core.chance import UNNUMBERED
from felek.core.record import GameT, Record
from felek.games import MODES, is_watched
from felek.storage.autosave import AutosavedSession
from felek.storage.history import History
from felek.storage.ownership import Person
from felek.storage.stored_game import StoredGame


class Table(Generic[GameT]):
    """Always has one `live` game. A game that leaves the table waits in the history."""

    def __init__(self, mode: str, history: History) -> None:
        self._mode, self._history = mode, history
        self.live = self._placeholder()
        self._replaced: StoredGame | None = None
        # How many steps the live game already had when it came on the table, as from a file.
        self._steps_given = 0

    @property
    def way_back(self) -> StoredGame | None:
        """The unfinished game that this one replaced, until this one has a move of its own."""
        untouched = not self.live.position or self.live.length == self._steps_given
        return self._replaced if untouched else None

    def put_new(self, record: Record[GameT], practice: str | None) -> None:
        self._put(AutosavedSession(self._history, record, practice))
        # A game that replaced an unfinished one is stored only at its first move. So if Felek
        # quits before that, it opens on the unfinished game.
        if not self._replaced:
            self.live.save()

    def put_sequel(self) -> None:
        self.live, self._replaced = self.live.sequel() or self.live, None

    def put_stored(self, key: str) -> None:
        """An unfinished game, which keeps its place in the history. May raise `Refusal`."""
        self._put(AutosavedSession.resume(self._history, key))

    def resume(self, key: str, person: Person) -> None:
        """As `put_stored`, but the game becomes the last that this person has played."""
        if self.holds(key):
            return
        self.put_stored(key)
        if not self.live.game.over:
            self.live.save()
        elif not ((last := person.waiting(self._mode)) and last.key == key):
            # A finished game never moves in the history, so its match moves up by the next one.
            self.live, self._steps_given = self.live.sequel() or self.live, 0

    def go_back(self, person: Person) -> None:
        game, self._replaced = self._replaced, None
        if game:
            self.resume(game.key, person)
            self.forget_way_back()

    def forget_way_back(self) -> None:
        self._replaced = None

    def take_row(self, stored: StoredGame, record: Record[Any]) -> None:
        self.live = AutosavedSession(self._history, record, stored.practice)
        self.live.stored = stored
        self.live.save()

    def vacate(self) -> None:
        self.live.leave()
        self.live, self._replaced = self._placeholder(), None

    def holds(self, key: str) -> bool:
        return self.live.stored is not None and self.live.stored.key == key

    def _placeholder(self) -> AutosavedSession[GameT]:
        return AutosavedSession(self._history, Record(MODES[self._mode].classic.deal(UNNUMBERED)))

    def _put(self, session: AutosavedSession[GameT]) -> None:
        self.live.leave()
        if left := self.live.stored:
            worth_a_way_back = left.can_continue and not is_watched(self._mode)
            self._replaced = left if worth_a_way_back else None
        self.live, self._steps_given = session, session.length
