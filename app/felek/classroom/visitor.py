"""A player file at a table of the window. A thread waits for it, so the window never does."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from threading import Event, Thread
from typing import NamedTuple

from felek.classroom.portrait import Portrait
from felek.classroom.problem import Cancelled, PlayerFault, Problem
from felek.classroom.process import PlayerProcess
from felek.classroom.wire import question
from felek.core.record import Record
from felek.duel.game import DuelGame, Play


class Reply(NamedTuple):
    """The move after `record`, or why there is none. Without a record, how loading went."""

    record: Record[DuelGame] | None
    move: Play | None = None
    problem: Problem | None = None


class Visitor:
    """The file runs from the moment that this is built. `replied` is called on the thread."""

    def __init__(self, file: Path, replied: Callable[[Reply], object]) -> None:
        self.file = file
        self.portrait: Portrait | None = None
        self.reply: Reply | None = None
        self._replied, self._left = replied, Event()
        self._wanted: Record[DuelGame] | None = None
        self._requests: SimpleQueue[Record[DuelGame] | None] = SimpleQueue()
        self._asked: list[bytes] = []
        Thread(target=self._attend, daemon=True).start()

    def reply_to(self, record: Record[DuelGame]) -> Reply | None:
        """None while it thinks. A file that did not load gives the same reply to everything."""
        if (reply := self.reply) and (reply.record == record if reply.record else reply.problem):
            return reply
        if record != self._wanted:
            self._wanted = record
            self._requests.put(record)
        return None

    def leave(self) -> None:
        self._left.set()
        self._requests.put(None)

    def _attend(self) -> None:
        process = None
        try:
            process = PlayerProcess(self.file, self._left)
            process.load()
            self.portrait = process.portrait()
            self._tell(Reply(None))
            while record := self._requests.get():
                if record is self._wanted:
                    self._tell(self._think(process, record))
        except PlayerFault as fault:
            self._tell(Reply(None, problem=fault.problem))
        except Cancelled:
            pass
        finally:
            if process:
                process.end()

    def _tell(self, reply: Reply) -> None:
        self.reply = reply
        if not self._left.is_set():
            self._replied(reply)

    def _think(self, process: PlayerProcess, record: Record[DuelGame]) -> Reply:
        """After an undo or a reload it is asked its earlier turns again, so that it remembers."""
        game = record.replay()
        seat = game.to_move[0]
        questions, asked, self._asked = _questions(record, seat), self._asked, []
        try:
            for each in questions[-1:] if questions[:-1] == asked else questions:
                process.ask(each)
                place = process.answer()
        except PlayerFault as fault:
            return Reply(record, problem=fault.problem)
        # An attribute that cannot be shown is no fault in the game.
        with suppress(PlayerFault):
            self.portrait, self._asked = process.portrait(), questions
        return Reply(record, Play(seat, game.players[seat].hand[place].name))


def _questions(record: Record[DuelGame], seat: int) -> list[bytes]:
    """One for each turn of the seat so far, and then the one that is due."""
    game, views = record.setup.start(), []
    for move in record.moves:
        if isinstance(move, Play) and move.seat == seat:
            views.append(game.view(seat))
        game.apply(move)
    return [question(record.setup.number, seat, view) for view in (*views, game.view(seat))]
