"""A match that stores itself after every change, and knows whether it counts."""

import os
from typing import Any

from felek.core.game import Move
from felek.core.record import GameT, Record
from felek.core.seat import Kind
from felek.core.session import Session
from felek.storage.history import History
from felek.storage.statistics import new_record
from felek.storage.stored_game import Aid, StoredGame


class AutosavedSession(Session[GameT]):
    """A game counts from the user's first move, unless it is practice by then.

    A counted game gets exactly one outcome. If it is played to its end, that is its result. If it
    is left or turns into practice, `Setup.wind_up` says what it is worth at that moment.
    """

    def __init__(
        self, history: History, record: Record[GameT], practice: str | None = None
    ) -> None:
        super().__init__(record)
        self.let_computers_move()
        self.practice = Aid.PUZZLE if record.setup.is_exercise else practice
        if any(seat.kind is Kind.CUSTOM for seat in record.setup.seats):
            self.practice = Aid.OWN_PLAYER
        self.stored: StoredGame | None = None
        self.new_record: int | None = None
        self._history = history
        # The record, row and practice mark of the finished game, for a redo back to its end.
        self._ending: tuple[Record[GameT], StoredGame | None, str | None] | None = None

    @classmethod
    def resume(cls, history: History, stored: StoredGame) -> "AutosavedSession[Any]":
        session: AutosavedSession[Any] = cls(history, stored.read_record(), stored.practice)
        session.stored = stored
        return session

    @property
    def at_stake(self) -> bool:
        """Whether this is a counted game in progress."""
        return self.stored is not None and self.stored.counts and not self.game.over

    def play(self, move: Move) -> None:
        super().play(move)
        if self._is_back_at_its_end():
            return
        if self._ending and (ended := self._ending[1]) and ended.holder:
            # A match goes on from this practice, so it must not also go on from that ending.
            self._history.store(ended._replace(holder=None))
            self._ending = None
        self.save()

    def play_belated(self, move: Move) -> None:
        super().play_belated(move)
        self.save()

    def rename(self, name: str) -> None:
        """A finished game keeps the name under which it was played."""
        if not self.game.over:
            super().rename(name)
            if self.stored:
                self.save()

    def go_to(self, position: int) -> None:
        """Going back from the end starts a separate practice game."""
        if self.game.over:
            self._ending = (self.record, self.stored, self.practice)
            practice = self.practice if self.record.setup.is_exercise else Aid.UNDO
            self.stored, self.practice, self.new_record = None, practice, None
        self.use(Aid.UNDO)
        super().go_to(position)
        if not self._is_back_at_its_end():
            self.save()

    def _is_back_at_its_end(self) -> bool:
        """If so, it is the finished game again, and the practice in between is dropped."""
        if not self._ending or self.record != self._ending[0]:
            return False
        self._forget()
        _, self.stored, self.practice = self._ending
        return True

    def use(self, aid: Aid) -> None:
        """The player has had help. After the end, that changes nothing."""
        if self.practice or self.game.over:
            return
        self.practice = aid
        if self.stored and (result := self._wound_up(self.stored)).ending:
            # The result is final, so the practice goes on in a row of its own.
            self.stored = None
            self.save(result)
        elif self.stored:
            self.stored = result._replace(practice=aid)
            self._history.store(self.stored)

    def leave(self) -> None:
        """The player has moved on to another game."""
        if self.stored and self.stored.holder:
            left = self.stored if self.game.over else self._wound_up(self.stored)
            self._history.store(left._replace(holder=None))

    def sequel(self) -> "AutosavedSession[GameT] | None":
        """Begin the next game of the match. Help in one game makes the rest practice too."""
        if (setup := self.record.setup.sequel(self.game)) is None:
            return None
        following = AutosavedSession(self._history, Record(setup), self.practice)
        following.save(*([self.stored._replace(holder=None)] if self.stored else []))
        return following

    def save(self, *along_with: StoredGame) -> None:
        outcome = self.stored and self.stored.outcome
        if not (self.position or outcome or self.record.setup.games_before):
            self._forget()
            return
        key = self.stored.key if self.stored else os.urandom(16).hex()
        stored = StoredGame.of(key, self.record, self.game, self.practice)
        if stored.counts and stored.ending and not stored.people:
            self.new_record = new_record(self._history.database, stored, self.record)
        self.stored = stored._replace(outcome=outcome or stored.outcome)
        self._history.store(*along_with, self.stored)

    def _wound_up(self, stored: StoredGame) -> StoredGame:
        """The row of this game if the player walks away from it now."""
        setup, moves = self.record
        record = Record(setup, setup.wind_up(moves))
        if stored.counts and (game := record.replay()).over:
            return StoredGame.of(stored.key, record, game, None)._replace(
                played_at=stored.played_at
            )
        return stored.given_up()

    def _forget(self) -> None:
        if self.stored:
            self._history.remove(self.stored.key)
            self.stored = None
