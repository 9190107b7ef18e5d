"""The players of a duel that come from files."""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from felek.core.inspection import ObjectView
from felek.core.record import Options
from felek.core.seat import Kind
from felek.duel.game import DuelGame, Play
from felek.duel.inspection import describe_duel
from felek.duel.view import DuelView
from felek.games import MODES
from felek.gui.game.context import WindowContext
from felek.gui.game.model import GameModel
from felek.gui.widgets.animation import Animator

if TYPE_CHECKING:
    from felek.gui.duel.running_files import RunningFiles


class FilePlayers(QObject):
    """A file answers when it is ready, so its move joins a step that has already been taken.

    Signals:
        changed: A file has something new to say that is not a move.
    """

    changed = Signal()

    def __init__(
        self,
        model: GameModel[DuelGame, DuelView],
        animator: Animator,
        page: QWidget,
        context: WindowContext,
    ) -> None:
        super().__init__(page)
        self._model, self._animator, self._page, self._context = model, animator, page, context
        self._in_use = False

    @cached_property
    def _running(self) -> "RunningFiles":
        # Slow to load, and few duels need it.
        from felek.gui.duel.running_files import RunningFiles

        self._in_use = True
        running = RunningFiles(self._page, self._context)
        running.changed.connect(self._hear)
        return running

    @property
    def take_part(self) -> bool:
        """Whether a file has a seat in the game that is being played."""
        seats = self._model.live.setup.seats
        return not self._model.replay and any(seat.kind is Kind.CUSTOM for seat in seats)

    def run(self, options: Options) -> None:
        """Start the files that the user has just named."""
        for seat in options.seats:
            if seat.file:
                self._running.run(seat.name, seat.file)

    def reload(self) -> None:
        self._running.reload(self._model.live.setup.seats)

    def playable(self, options: Options) -> Options:
        """These options, or the classic ones if they seat a file that is not running."""
        names = [seat.name for seat in options.seats if seat.kind is Kind.CUSTOM]
        all_here = all(name in self._running for name in names)
        return options if all_here else MODES[self._model.mode].classic

    def next_move(self) -> Play | None:
        """Of a computer. A file is asked, and has none until it has answered."""
        if (name := self._to_move) is None:
            return self._model.live.game.next_move()
        return self._running.move(name, self._model.live.record)

    def why_waiting(self) -> str:
        name = self._to_move
        return "" if name is None else self._running.status(name, self._model.live.record)

    def objects(self, chosen: Sequence[int | None] = ()) -> list[ObjectView]:
        """The duel's objects, with each file's own in place of its proxy."""
        model = self._model
        objects = describe_duel(model.shown.game, model.viewer, chosen)
        if self.take_part:
            self._running.put_snapshots_in(objects, model.live.setup.seats, model.view)
        return objects

    def let_files_move(self) -> None:
        """Once the table is at rest: ask a file for its move, and end those that have no seat."""
        if self.take_part or self._in_use:
            QTimer.singleShot(0, self, self._move_or_end_files)

    def _move_or_end_files(self) -> None:
        live = self._model.live
        self._running.keep_only([seat.name for seat in live.setup.seats])
        if self.take_part and self._model.on_screen and not live.game.over:
            self._running.offer(live.setup.seats)
            self._play_belated()

    @property
    def _to_move(self) -> str | None:
        """The name of the file for which the game on screen is waiting."""
        live = self._model.live
        if not self.take_part or not self._model.on_screen or live.game.over:
            return None
        seat = live.setup.seats[live.game.to_move[0]]
        return seat.name if seat.kind is Kind.CUSTOM else None

    def _hear(self) -> None:
        """During an animation nothing is done, since `let_files_move` follows it."""
        if self.take_part and not self._animator.running and not self._play_belated():
            self.changed.emit()

    def _play_belated(self) -> bool:
        if not self._to_move or self._animator.running or self._model.live.game.waits_for_user():
            return False
        if move := self.next_move():
            self._model.play_belated(move)
        return move is not None
