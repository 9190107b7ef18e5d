"""The game on one page of the window."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QObject, Signal

from felek.core.game import Move, Onlooker, Viewer
from felek.core.record import GameT, Options, Record, Setup
from felek.core.session import Session
from felek.gui.game.context import WindowContext
from felek.storage.autosave import AutosavedSession
from felek.storage.stored_game import Aid, StoredGame
from felek.storage.table import Table

ViewT = TypeVar("ViewT")


class GameModel(QObject, Generic[GameT, ViewT]):
    """Holds the `live` game, which is being played, and a `replay` that may be shown instead.

    Every change goes through here, so that the page hears of it.

    Signals:
        about_to_change: One of the others will follow.
        stepped(before): The game has gone one step on from the view `before`.
        dealt: A new game is on the table.
        jumped: The game that is shown has changed in any other way, as by undo.
    """

    about_to_change = Signal()
    stepped = Signal(object)
    dealt = Signal()
    jumped = Signal()

    def __init__(self, mode: str, context: WindowContext, parent: QObject) -> None:
        super().__init__(parent)
        self.mode, self._context = mode, context
        self._table: Table[GameT] = Table(mode, context.history)
        self.replay: Session[GameT] | None = None
        # If the replay is that of a stored game, its row in the history.
        self.replayed: StoredGame | None = None
        self.on_screen = False
        # When two people share the screen, the seat of the one whose hand may be shown.
        self.seat_looking: int | None = None
        self._views: dict[Viewer, ViewT] = {}

    # What is on the table

    @property
    def live(self) -> AutosavedSession[GameT]:
        return self._table.live

    @property
    def shown(self) -> Session[GameT]:
        return self.replay or self.live

    @property
    def options(self) -> Options:
        """What New game deals."""
        return self.live.setup.options

    @property
    def viewer(self) -> Viewer:
        if self._context.settings.reveal.value:
            return Onlooker.REVEAL
        if len(people := self.shown.setup.people) == 1:
            return people[0]
        return Onlooker.SPECTATOR if self.seat_looking is None else self.seat_looking

    @property
    def view(self) -> ViewT:
        """What `viewer` may see of the game that is shown. It is built once after each change."""
        if (viewer := self.viewer) not in self._views:
            self._views[viewer] = self.shown.game.view(viewer)
        return self._views[viewer]

    @property
    def new_record(self) -> int | None:
        return None if self.replay else self.live.new_record

    @property
    def in_play(self) -> bool:
        """Whether the game that is shown takes moves."""
        return not self.replay and not self.live.game.over

    @property
    def can_resume_replaced(self) -> bool:
        """Whether this game has replaced an unfinished one, and has no move of its own to undo."""
        game = self._table.way_back
        return game is not None and self._context.person.is_offered(game) and not self.replay

    @property
    def can_undo(self) -> bool:
        return self.shown.position > 0 or self.can_resume_replaced

    @property
    def undo_is_help(self) -> bool:
        return self.live.undo_is_help and not self.replay and not self.can_resume_replaced

    @property
    def practice(self) -> str | None:
        """What made the game practice, such as a hint. None for a replay and an exercise."""
        return None if self.replay or self.live.setup.is_exercise else self.live.practice

    @property
    def can_redo(self) -> bool:
        return self.shown.upcoming_move is not None

    @property
    def can_deal_same(self) -> bool:
        """Not within a match, and not while a second deal would show people each other's hands."""
        setup = self.shown.setup
        secret = setup.keeps_secrets and not self.shown.game.over
        return setup.playable and setup.games_before is None and not secret

    @property
    def has_sequel(self) -> bool:
        return self.live.setup.sequel(self.live.game) is not None

    # Moves

    def play(self, move: Move) -> None:
        with self._stepping():
            self.live.play(move)

    def play_belated(self, move: Move) -> None:
        """Make the move of a student's program, which answers some time after the user's move."""
        with self._stepping():
            self.live.play_belated(move)

    def go_to(self, position: int) -> None:
        """Undo, redo, or step through a replay."""
        session = self.shown
        if position != session.position and 0 <= position <= session.length:
            with self._stepping() if position == session.position + 1 else self._jumping():
                session.go_to(position)

    def rebuild(self) -> None:
        """After a change of language."""
        for session in filter(None, (self.live, self.replay)):
            session.rebuild()
        self._views = {}

    # Other games

    def deal(self, setup: Setup[GameT], practice: Aid | None = None) -> None:
        with self._dealing():
            self._table.put_new(Record(setup), practice)

    def deal_sequel(self) -> None:
        """Go on to the next game of a match."""
        with self._dealing():
            self._table.put_sequel()

    def deal_quietly(self, setup: Setup[GameT], practice: str | None = None) -> None:
        """Without an animation, for a game that the user has not asked for."""
        self.practise_from(Record(setup), practice)

    def practise_from(self, record: Record[GameT], practice: str | None) -> None:
        with self._switching():
            self._table.put_new(record, practice)

    def resume(self, key: str) -> None:
        """Put an unfinished game of the history on the table, or raise `Refusal`."""
        with self._switching():
            self._table.resume(key, self._context.person)

    def resume_quietly(self, key: str) -> None:
        """For a game that the user has not asked for, which keeps its place in the history."""
        with self._switching():
            self._table.put_stored(key)

    def resume_replaced(self) -> None:
        """Return to the game that this one replaced, or raise `Refusal`."""
        with self._switching():
            self._table.go_back(self._context.person)

    def forget_replaced(self) -> None:
        self._table.forget_way_back()

    def take_row(self, stored: StoredGame, record: Record[Any]) -> None:
        """Put `record` on the table as that row of the history, whose result must be free."""
        with self._jumping():
            self._table.take_row(stored, record)

    def vacate(self) -> None:
        """Take the game off the table, to wait in the history. Another must be put there."""
        with self._changing():
            self.replay = None
            self._table.vacate()

    # Replays

    def open_replay(
        self, record: Record[GameT], position: int | None = None, of: StoredGame | None = None
    ) -> None:
        """Cover the game with a replay, by default at its end. `of` is its row in the history."""
        with self._jumping():
            self.replay, self.replayed = Session(record), of
            self.replay.go_to(self.replay.length if position is None else position)

    def close_replay(self) -> None:
        with self._jumping():
            self.replay = None

    # Telling the page

    @contextmanager
    def _changing(self) -> Iterator[None]:
        self.about_to_change.emit()
        try:
            yield
        finally:
            self._views, self.seat_looking = {}, None

    @contextmanager
    def _stepping(self) -> Iterator[None]:
        self.seat_looking = None
        before = self.view
        with self._changing():
            yield
        self.stepped.emit(before)

    @contextmanager
    def _dealing(self) -> Iterator[None]:
        with self._changing():
            yield
            self.replay = None
        self.dealt.emit()

    @contextmanager
    def _switching(self) -> Iterator[None]:
        with self._jumping():
            self.replay = None
            yield

    @contextmanager
    def _jumping(self) -> Iterator[None]:
        try:
            with self._changing():
                yield
        finally:
            self.jumped.emit()
