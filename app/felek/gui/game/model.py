"""The game on one page of the window."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QObject, Signal

from felek.core.chance import UNNUMBERED
from felek.core.game import Move, Onlooker, Viewer
from felek.core.record import GameT, Options, Record, Setup
from felek.core.refusal import Refusal, refusals_to
from felek.core.session import Session
from felek.games import MODES, is_watched
from felek.gui.game.context import WindowContext
from felek.storage.autosave import AutosavedSession
from felek.storage.ownership import is_at_stake, note_help
from felek.storage.stored_game import Aid, StoredGame

ViewT = TypeVar("ViewT")


class GameModel(QObject, Generic[GameT, ViewT]):
    """Holds the `live` game, which is being played, and a `replay` that may be shown instead.

    When a new game replaces an unfinished one, Undo brings that one back until a move is made.

    A game is *practice* if it does not count in the statistics, as after a hint. It is *at stake*
    while it is under way and still counts.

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
        self._history, self._reveal = context.history, context.settings.reveal
        self.live: AutosavedSession[GameT] = self._empty_table()
        self.replay: Session[GameT] | None = None
        self.on_screen = False
        # When two people share the screen, the seat of the one whose hand may be shown.
        self.seat_looking: int | None = None
        self._replaced: StoredGame | None = None
        # The stored game that `replay` shows, but only if that game is at stake.
        self._replayed: StoredGame | None = None
        # How many steps the live game already had when it came on the table, as from a file.
        self._steps_given = 0
        self._views: dict[Viewer, ViewT] = {}

    # What is on the table

    @property
    def shown(self) -> Session[GameT]:
        return self.replay or self.live

    @property
    def options(self) -> Options:
        """What New game deals."""
        return self.live.setup.options

    @property
    def viewer(self) -> Viewer:
        if self._reveal.value:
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
        untouched = not self.live.position or self.live.length == self._steps_given
        offered = self._replaced is not None and self._context.person.is_offered(self._replaced)
        return offered and untouched and not self.replay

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
        with self._changing():
            self._put_new(Record(setup), practice)
        self.dealt.emit()

    def deal_quietly(self, setup: Setup[GameT], practice: str | None = None) -> None:
        """Without an animation, for a game that the user has not asked for."""
        with self._jumping():
            self._put_new(Record(setup), practice)

    def deal_sequel(self) -> None:
        """Go on to the next game of a match."""
        with self._changing():
            self.live, self._replaced = self.live.sequel() or self.live, None
        self.dealt.emit()

    def practise_from(self, record: Record[GameT], practice: Aid) -> None:
        with self._jumping():
            self._put_new(record, practice)

    def resume_waiting(self) -> bool:
        """Go back to the person's last game here, if it is unfinished."""
        stored = self._context.person.waiting(self.mode)
        if not stored or self._history.is_elsewhere(stored):
            return False
        with self._jumping():
            self._put_on_table(AutosavedSession.resume(self._history, stored.key))
        return True

    def resume_latest(self, options: Options) -> bool:
        """Go back to the last of the person's unfinished games that has these options."""
        for stored in self._context.person.unfinished(self.mode):
            with suppress(Refusal):  # Resuming a damaged game says what is wrong with it.
                if stored.read_record().setup.options != options:
                    continue
            with self._changing():
                self._put_on_table(AutosavedSession.resume(self._history, stored.key))
            return True
        return False

    def vacate(self) -> None:
        """Take the game off the table, to wait in the history. Another must be put there."""
        self.about_to_change.emit()
        self.live.leave()
        self.live, self.replay, self._replaced = self._empty_table(), None, None
        self._views = {}

    def resume(self, key: str) -> None:
        """Put an unfinished game of the history on the table, or raise `Refusal`."""
        with self._jumping():
            self._put_stored(key)

    def take_row(self, stored: StoredGame, record: Record[Any]) -> None:
        """Put `record` on the table as that row of the history, whose result must be free."""
        with self._jumping():
            self.live = AutosavedSession(self._history, record, stored.practice)
            self.live.stored = stored
            self.live.save()

    def resume_replaced(self) -> None:
        """Return to the game that this one replaced, or raise `Refusal`."""
        game, self._replaced = self._replaced, None
        with self._jumping():
            if game:
                self._put_stored(game.key)
                self._replaced = None

    def forget_replaced(self) -> None:
        self._replaced = None

    def open_replay(
        self, record: Record[GameT], position: int | None = None, of: StoredGame | None = None
    ) -> None:
        """Cover the game with a replay, by default at its end. `of` is its row in the history."""
        with self._jumping():
            self.replay = Session(record)
            self.replay.go_to(self.replay.length if position is None else position)
            self._replayed = of if of and is_at_stake(of) else None

    def close_replay(self) -> None:
        with self._jumping():
            self.replay = None

    def _empty_table(self) -> AutosavedSession[GameT]:
        return AutosavedSession(self._history, Record(MODES[self.mode].classic.deal(UNNUMBERED)))

    def _put_new(self, record: Record[GameT], practice: str | None) -> None:
        self._put_on_table(AutosavedSession(self._history, record, practice))
        # A game that replaced an unfinished one is stored only at its first move. So if Felek
        # quits before that, it opens on the unfinished game.
        if not self._replaced:
            self.live.save()

    def _put_stored(self, key: str) -> None:
        self.replay = None
        if not (self.live.stored and self.live.stored.key == key):
            self._put_on_table(AutosavedSession.resume(self._history, key))
            if not self.live.game.over:
                self.live.save()

    def _put_on_table(self, session: AutosavedSession[GameT]) -> None:
        self.live.leave()
        if left := self.live.stored:
            worth_a_way_back = left.can_continue and not is_watched(self.mode)
            self._replaced = left if worth_a_way_back else None
        self.live, self.replay, self._steps_given = session, None, session.length

    # Reveal

    def come_on_screen(self, keep_reveal: bool) -> None:
        self.on_screen = True
        if not keep_reveal:
            self._turn_reveal_off_if_at_stake()
        self.note_reveal()

    def note_reveal(self) -> None:
        """If Reveal is on, make the game on screen practice, even if only its replay is shown."""
        if not (self.on_screen and self._reveal.value):
            return
        if not self.replay:
            self.live.use(Aid.REVEAL)
        elif self._replayed:
            self._note_reveal_in_replay(self._replayed)

    def _note_reveal_in_replay(self, game: StoredGame) -> None:
        with refusals_to(self._refuse_reveal):
            if self.live.stored and self.live.stored.key == game.key:
                self.live.use(Aid.REVEAL)
            elif (now := self._history.find(game.key)) and is_at_stake(now):
                note_help(self._history, game, Aid.REVEAL)
                if self.live.stored and not self.live.game.over:
                    # So that the next start still goes back to the game on the table.
                    self.live.save()
            self._replayed = None

    def _refuse_reveal(self, reason: str) -> None:
        self._reveal.set(False)
        self._context.show_notice(reason)

    def _turn_reveal_off_if_at_stake(self) -> None:
        """Reveal makes a game practice, so it must not be left on from another page or game."""
        if self.on_screen and (self._replayed if self.replay else self.live.at_stake):
            self._reveal.set(False)

    # Telling the page

    @contextmanager
    def _changing(self) -> Iterator[None]:
        self.about_to_change.emit()
        try:
            yield
        finally:
            self._views, self.seat_looking = {}, None
        self._turn_reveal_off_if_at_stake()
        self.note_reveal()

    @contextmanager
    def _stepping(self) -> Iterator[None]:
        self.seat_looking = None
        before = self.view
        with self._changing():
            yield
        self.stepped.emit(before)

    @contextmanager
    def _jumping(self) -> Iterator[None]:
        try:
            with self._changing():
                yield
        finally:
            self.jumped.emit()
