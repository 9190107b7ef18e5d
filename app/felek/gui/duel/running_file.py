"""A player file at a table of the window. A thread waits for it, so the window never does."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject

from felek.classroom.problem import Cause, PlayerFault, Problem
from felek.classroom.process.player_process import PlayerProcess
from felek.classroom.process.snapshot import PlayerSnapshot
from felek.core.record import Record
from felek.core.refusal import Refusal
from felek.duel.game import DuelGame, Play
from felek.gui.platform.background import Background


class Reply(NamedTuple):
    """The move after `record`, or why there is none. Without a record, how loading went.

    A file that has several player classes names the one that was `picked`.
    """

    record: Record[DuelGame] | None
    move: Play | None = None
    problem: Problem | None = None
    picked: str = ""


class RunningFile:
    """The file runs from the moment that this is built, until it leaves or `parent` is deleted.

    `replied` is called on the window's thread.
    """

    def __init__(self, file: Path, parent: QObject, replied: Callable[[Reply], object]) -> None:
        self.file = file
        self.snapshot: PlayerSnapshot | None = None
        self.reply: Reply | None = None
        self._replied, self._background = replied, Background(parent, last_job=self._end)
        self._wanted: Record[DuelGame] | None = None
        self._process: PlayerProcess | None = None
        self._background.run(self._load, self._hear)

    def reply_to(self, record: Record[DuelGame]) -> Reply | None:
        """None while it thinks. A file that did not load gives the same reply to everything."""
        if (reply := self.reply) and (reply.record == record if reply.record else reply.problem):
            return reply
        if record != self._wanted:
            self._wanted = record
            self._background.run(lambda: self._think(record), self._hear)
        return None

    def leave(self) -> None:
        self._background.cancel()

    def _hear(self, reply: Reply | None) -> None:
        if reply:
            self.reply = reply
            self._replied(reply)

    # The rest runs in the background.

    def _load(self) -> Reply:
        try:
            self._process = PlayerProcess(self.file, self._background.cancelled)
            self._process.load()
            self.snapshot = self._process.snapshot()
        except (PlayerFault, Refusal) as error:
            self._end()
            return Reply(None, problem=_problem_of(error))
        return Reply(None, picked=self._process.class_name if self._process.classes[1:] else "")

    def _think(self, record: Record[DuelGame]) -> Reply | None:
        if self._process is None or record is not self._wanted:
            return None
        try:
            move = self._process.move_after(record)
        except (PlayerFault, Refusal) as error:
            return Reply(record, problem=_problem_of(error))
        # An attribute that cannot be shown is no fault in the game.
        with suppress(PlayerFault):
            self.snapshot = self._process.snapshot()
        return Reply(record, move)

    def _end(self) -> None:
        if self._process:
            self._process.end()
            self._process = None


def _problem_of(error: PlayerFault | Refusal) -> Problem:
    return error.problem if isinstance(error, PlayerFault) else Problem(Cause.NO_ROOM, str(error))
