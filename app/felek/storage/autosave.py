"""A session that stores itself after every change, and knows whether it counts."""

import os
from typing import Any, Generic, NamedTuple

from felek.core.game import Move, Outcome
from felek.core.record import GameT, Record
from felek.core.seat import Kind
from felek.core.session import Session
from felek.storage.history import History
from felek.storage.statistics import new_record
from felek.storage.stored_game import EXERCISES, Aid, StoredGame


class _Finished(NamedTuple, Generic[GameT]):
    """A game as it was at its end, for a redo that leads back there."""

    record: Record[GameT]
    stored: StoredGame | None
    practice: str | None


class AutosavedSession(Session[GameT]):
    """A game counts when it is played to its end without help. Leaving it decides nothing."""

    def __init__(
        self, history: History, record: Record[GameT], practice: str | None = None
    ) -> None:
        super().__init__(record)
        self.let_computers_move()
        self.practice = EXERCISES.get(record.setup.mode, practice)
        if any(seat.kind is Kind.CUSTOM for seat in record.setup.seats):
            self.practice = Aid.OWN_PLAYER
        self.stored: StoredGame | None = None
        self.new_record: int | None = None
        self._history = history
        self._finished: _Finished[GameT] | None = None

    @classmethod
    def resume(cls, history: History, key: str) -> "AutosavedSession[Any]":
        """Continue an unfinished game, or raise `Refusal`."""
        stored = history.claim(key)
        try:
            session: AutosavedSession[Any] = cls(history, stored.read_record(), stored.practice)
        except ValueError:
            # A damaged game stays in the list, but is not offered again.
            history.store(stored._replace(can_continue=False))
            history.release(key)
            raise
        session.stored = stored
        return session

    @property
    def at_stake(self) -> bool:
        """Whether this is a counted game in progress."""
        return self.stored is not None and self.stored.counts and not self.game.over

    @property
    def is_begun(self) -> bool:
        """Whether a move has been made in this game or its match, even if it was taken back."""
        return bool(self.length or self.stored)

    @property
    def is_unfinished(self) -> bool:
        """A match is unfinished between two of its games too."""
        return not self.game.over or self.setup.sequel(self.game) is not None

    @property
    def undo_is_help(self) -> bool:
        """Whether taking back a move would turn a game that counts into practice.

        Not once the game has ended well, since that result stays.
        """
        if not (self.position and (game := self.stored)) or self.setup.undo_is_free:
            return False
        return game.counts and (
            game.can_continue or game.ending not in (Outcome.WIN, Outcome.STOPPED)
        )

    def play(self, move: Move) -> None:
        super().play(move)
        if self._is_back_at_its_end():
            return
        if self._finished and (ended := self._finished.stored) and ended.can_continue:
            # A match goes on from this practice, so it must not also go on from that ending.
            self._finished = None
            self._go_on_from(ended)
        else:
            self.save()

    def play_belated(self, move: Move) -> None:
        super().play_belated(move)
        self.save()

    def go_to(self, position: int) -> None:
        """Where undo is help, a result that was reached stays. One that was cleared stays away."""
        cleared = self.game.over and self.stored and self._was_cleared(self.stored)
        if not self.setup.undo_is_free or (cleared and not self.setup.is_exercise):
            if self.game.over:
                self._practise_apart()
            self._become_practice(Aid.UNDO)
        super().go_to(position)
        if not self._is_back_at_its_end():
            self.save()

    def use(self, aid: Aid) -> None:
        """The player has had help. After the end, that changes nothing."""
        if self._become_practice(aid):
            self.save()

    def _become_practice(self, aid: Aid) -> bool:
        """Gives whether that change has still to be stored."""
        if self.practice or self.game.over:
            return False
        self.practice = aid
        if self.stored and (result := self.setup.result_before_help(self.record.moves)):
            # That result is final, so the practice goes on in a row of its own.
            key, self.stored = self.stored.key, None
            self.save(StoredGame.of(key, result, result.replay(), None))
            return False
        return self.stored is not None

    def leave(self) -> None:
        """Another game takes this one's place on the table."""
        for stored in (self.stored, self._finished and self._finished.stored):
            if stored:
                self._history.release(stored.key)

    def sequel(self) -> "AutosavedSession[GameT] | None":
        """Begin the next game of the match. Help in one game makes the rest practice too."""
        if (setup := self.setup.sequel(self.game)) is None:
            return None
        following = AutosavedSession(self._history, Record(setup), self.practice)
        if self.stored:
            following._go_on_from(self.stored)
        else:
            following.save()
        return following

    def _go_on_from(self, ended: StoredGame) -> None:
        """The match now goes on from this game, and no longer from the one that has `ended`."""
        if self._was_cleared(ended):
            self.save()
            self._history.remove(ended.key)
        else:
            self.save(ended._replace(can_continue=False))

    def _was_cleared(self, finished: StoredGame) -> bool:
        """Whether any window has cleared the history since this game ended."""
        game = self._history.find(finished.key)
        return not (game and game.ending) and not self._history.trouble

    def save(self, *ended: StoredGame) -> None:
        """Store this game, in one step with the `ended` ones that it follows from."""
        # Only an earlier release gave a result to a game that goes on.
        forfeit = self.stored is not None and self.stored.outcome == Outcome.FORFEIT
        if not (self.position or forfeit or self.setup.games_before):
            self._forget()
            return
        key = self.stored.key if self.stored else os.urandom(16).hex()
        stored = StoredGame.of(key, self.record, self.game, self.practice)
        is_news = not (self.stored and self.stored.ending)
        if is_news and stored.counts and stored.ending and not stored.people:
            self.new_record = new_record(self._history.database, stored, self.record)
        self.stored = stored._replace(outcome=Outcome.FORFEIT) if forfeit else stored
        self._history.store(*ended, self.stored)

    def _practise_apart(self) -> None:
        """Going back from the end starts a separate practice game."""
        if self._finished and self._finished.stored:
            self._history.release(self._finished.stored.key)
        self._finished = _Finished(self.record, self.stored, self.practice)
        practice = self.practice if self.setup.is_exercise else Aid.UNDO
        self.stored, self.practice, self.new_record = None, practice, None

    def _is_back_at_its_end(self) -> bool:
        """If so, it is the finished game again, and the practice in between is dropped."""
        if not self._finished or self.record != self._finished.record:
            return False
        self._forget()
        _, self.stored, self.practice = self._finished
        self._finished = None
        return True

    def _forget(self) -> None:
        if self.stored:
            self._history.remove(self.stored.key)
            self.stored = None
