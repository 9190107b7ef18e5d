"""A match that stores itself after every change, and knows whether it counts."""

import json
import os
import time
from typing import Any

from felek.core.game import Move
from felek.core.match import Match
from felek.core.record import GameT, Record
from felek.storage.entry import Aid, Entry, GameKind
from felek.storage.history import History


class Sitting(Match[GameT]):
    """A game counts from its first move unless it is practice by then.

    From there it always leaves an outcome: its ending, or a forfeit if it is abandoned or turns
    into practice. A finished game's entry is never changed; going back from it makes a new one.
    """

    def __init__(
        self, history: History, record: Record[GameT], practice: Aid | None = None
    ) -> None:
        super().__init__(record)
        self._history = history
        self._entry: Entry | None = None
        self._finished: tuple[Record[GameT], Entry | None, Aid | None] | None = None
        self.practice = practice
        self.new_record: int | None = None

    @classmethod
    def begin(
        cls, history: History, record: Record[GameT], practice: Aid | None
    ) -> "Sitting[GameT]":
        sitting = cls(history, record, practice)
        if practice:
            history.expose(record.setup, practice)
        sitting._store()
        return sitting

    @classmethod
    def resume(cls, history: History, entry: Entry) -> "Sitting[Any]":
        sitting: Sitting[Any] = cls(history, entry.read_record())
        sitting._entry = entry
        sitting.practice = Aid(entry.practice) if entry.practice else None
        return sitting

    def play(self, move: Move) -> None:
        self.check_exposure()
        super().play(move)
        self._store()

    def rename(self, name: str) -> None:
        super().rename(name)
        if self._entry and not self.game.over:
            self._store()

    def go_to(self, position: int) -> None:
        left, was_over = self.record, self.game.over
        if not was_over:
            self.use(Aid.UNDO)
        super().go_to(position)
        if was_over:
            self._finished = (left, self._entry, self.practice)
            self._entry, self.practice, self.new_record = None, Aid.UNDO, None
        if self._finished and self.record == self._finished[0]:
            self._drop()
            _, self._entry, self.practice = self._finished
        else:
            self._store()

    def use(self, aid: Aid) -> None:
        """The player has had help. After the end, that changes nothing."""
        if not self.practice and not self.game.over:
            self.practice = aid
            if self._entry:
                self._save(self._entry.given_up()._replace(practice=aid))

    def check_exposure(self) -> None:
        """A game whose number was tried elsewhere, in any window, has lost its secrets."""
        if not self.practice and (aid := self._history.exposure(self.record.setup)):
            self.use(aid)

    def abandon(self) -> None:
        if self._entry and not self.game.over:
            self._history.abandon(self._entry)

    def _store(self) -> None:
        if not self.record.moves and not (self._entry and self._entry.outcome):
            self._drop()
            return
        entry = self._describe()
        if entry.counts and self._entry is None:
            self._history.abandon_left_open(GameKind(entry.kind), entry.variant)
        if entry.counts and entry.ending and not (self._entry and self._entry.ending):
            self._store_result(entry)
        else:
            self._save(entry)

    def _store_result(self, entry: Entry) -> None:
        from felek.storage.figures import RECORD_FLOOR, personal_best

        kind = GameKind(entry.kind)
        before = max(personal_best(self._history, kind, entry.variant), RECORD_FLOOR[kind])
        self._save(entry)
        after = personal_best(self._history, kind, entry.variant)
        self.new_record = after if after > before else None

    def _describe(self) -> Entry:
        # Imported on the first move, which keeps the launch quick.
        from felek.storage.record_json import to_json
        from felek.storage.summary import summarise

        summary = summarise(self.record.setup, self.game)
        settled = self._entry.outcome if self._entry else None
        return Entry(
            key=self._entry.key if self._entry else os.urandom(16).hex(),
            number=self.record.setup.number,
            played_at=int(time.time()),
            practice=self.practice,
            outcome=settled if self.practice else summary.ending,
            holder=None if self.game.over else self._history.holder,
            record=json.dumps(to_json(self.record), separators=(",", ":")),
            **summary._asdict(),
        )

    def _save(self, entry: Entry) -> None:
        self._entry = entry
        self._history.store(entry)

    def _drop(self) -> None:
        if self._entry:
            self._history.remove(self._entry.key)
            self._entry = None
