"""Felek's hold on the process in which one player file runs."""

import marshal
import time
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from threading import Event
from typing import Any

from felek.classroom import limits
from felek.classroom.problem import Cancelled, Cause, PlayerFault, Problem
from felek.classroom.process.fence.room import room_for
from felek.classroom.process.loading import PlayerClass, last_of
from felek.classroom.process.serving import serve
from felek.classroom.process.snapshot import PlayerSnapshot
from felek.classroom.process.wire import questions_so_far
from felek.classroom.submissions.sources import read_source
from felek.core.record import Record
from felek.duel.game import DuelGame, Play
from felek.system.confinement import confine
from felek.system.processes import SPAWN, Inbox, interrupts_held, prepare_to_spawn

# A wait is cut into slices, between which it can be cancelled.
_SLICES_A_SECOND = 10
_QUICK_SECONDS, _QUICK_ANSWERS = 0.05, 100
_SECONDS_TO_START = 60
_SECONDS_TO_TELL_LINE = 0.3


class PlayerProcess:
    """It starts when it is needed, also after it was ended. Methods raise `PlayerFault`.

    The file is read once, so an edit changes nothing in a tournament that is under way. A
    student of a class has their files in `folder`. With no `class_name`, the last of the file's
    `classes` plays. `seconds` is all the time that it has taken.
    """

    def __init__(
        self, file: Path, cancelled: Event, folder: Path | None = None, class_name: str = ""
    ) -> None:
        self.class_name = class_name
        self.classes: list[PlayerClass] = []
        self.seconds, self.answers, self.used_solver = 0.0, 0, False
        self._file, self._folder, self._source = file, folder, read_source(file)
        self._has_moved, self._asked_at = False, 0.0
        self._cancelled = cancelled
        self._cleanup = ExitStack()
        self._quick_answers = 0
        self._answered: Sequence[bytes] = []
        self._running = self._confined = self._loaded = False

    def launch(self) -> None:
        """Start the process, if there is none, without waiting for it."""
        if self._running:
            return
        prepare_to_spawn()
        self._room = room = self._cleanup.enter_context(room_for(self._file, self._folder))
        program = str(room.folder), str(room.file), self._source
        (pipe, far_pipe), (probe, far_probe) = SPAWN.Pipe(), SPAWN.Pipe()
        self._pipe, self._probe = map(self._cleanup.enter_context, (pipe, probe))
        process = SPAWN.Process(target=serve, args=(far_pipe, far_probe, *program), daemon=True)
        with far_pipe, far_probe, interrupts_held():
            process.start()
            self._process, self._inbox, self._running = process, Inbox(pipe, process), True
            self._cleanup.callback(process.join)
            self._cleanup.callback(process.kill)

    def await_start(self) -> None:
        self.launch()
        if not self._confined:
            self._asked_at = time.monotonic()
            # It tells its own number: on Windows, the one that was started may be only a launcher.
            process_id = self._receive(_SECONDS_TO_START, Cause.DIED)
            self._cleanup.callback(confine(process_id, limits.MEMORY_BYTES))
            self._confined = True

    def run_file(self) -> None:
        """From its first line, and with no memory of an earlier game, on the disk either."""
        if self._running and not self._room.is_fresh():
            # It may still hold the files that it wrote, as a log does.
            self.end()
        self._loaded = self._has_moved = False
        self.await_start()
        self._send(marshal.dumps(("run",)))
        found = self._receive(limits.LOAD_SECONDS, Cause.SLOW_LOAD)
        self.classes = [PlayerClass(*each) for each in found]

    def load(self) -> None:
        """Run the file, and make its class ready to play."""
        self.run_file()
        self.class_name = self.class_name or last_of(self.classes).name
        self._send(marshal.dumps(("pick", self.class_name)))
        self._receive(limits.LOAD_SECONDS, Cause.SLOW_LOAD)
        self._loaded = True

    def forget(self) -> None:
        """Have the file run anew before its next game."""
        self._loaded = False

    def ask(self, question: bytes) -> None:
        """A game's first question builds a new player. `answer` waits for its choice."""
        if not self._running:
            # A player that brings its process down pays for the new one.
            began = time.monotonic()
            self.await_start()
            self.seconds += time.monotonic() - began
        if not self._loaded:
            self.load()
        self._send(question)

    def answer(self) -> int:
        """The place in the hand of the card that it chose."""
        before, had_moved, self._has_moved = self.seconds, self._has_moved, True
        self.answers += 1
        if had_moved:
            place = self._receive(limits.MOVE_SECONDS, Cause.SLOW_MOVE)
        else:
            place = self._receive(limits.LOAD_SECONDS, Cause.SLOW_FIRST_MOVE)
        was_quick = self.seconds - before < _QUICK_SECONDS
        self._quick_answers = self._quick_answers + 1 if was_quick else 0
        return int(place)

    def answer_last(self, questions: Sequence[bytes]) -> int:
        """These are its turns in one game. So that it remembers, it is asked the earlier ones too.

        They are left out if they are what it has just answered.
        """
        answered, self._answered = self._answered, []
        for question in questions[-1:] if questions[:-1] == answered else questions:
            self.ask(question)
            place = self.answer()
        self._answered = questions
        return place

    def move_after(self, record: Record[DuelGame]) -> Play:
        game = record.replay()
        seat = game.to_move[0]
        place = self.answer_last(questions_so_far(record, seat))
        return Play(seat, game.players[seat].hand[place].name)

    @property
    def is_quick(self) -> bool:
        """Whether it has lately been so far inside its time that it can share a core."""
        return self._quick_answers >= _QUICK_ANSWERS

    def snapshot(self) -> PlayerSnapshot:
        self._send(marshal.dumps(("take_snapshot",)))
        return PlayerSnapshot(*self._receive(limits.MOVE_SECONDS, Cause.SLOW_MOVE))

    def end(self) -> None:
        self._quick_answers, self._answered = 0, []
        self._running = self._confined = self._loaded = False
        self._cleanup.close()

    def _send(self, request: bytes) -> None:
        self._asked_at = time.monotonic()
        # A death is found out by the wait for the answer.
        with suppress(OSError):
            self._pipe.send_bytes(request)

    def _receive(self, seconds: int, if_late: Cause) -> Any:
        taken = None
        try:
            if not self._wait(seconds):
                problem = self._stuck_at(if_late)
            else:
                facts, value, taken, used_solver = marshal.loads(self._pipe.recv_bytes())
                self.seconds += taken
                self.used_solver |= used_solver
                if taken > seconds:
                    # Felek was waiting for another player, and so did not notice.
                    problem = Problem(if_late)
                elif facts is None:
                    return value
                else:
                    problem = _problem_of(facts)
        except (EOFError, OSError, ValueError, TypeError):
            problem = Problem(Cause.DIED)
        if taken is None:
            self.seconds += min(time.monotonic() - self._asked_at, seconds)
        if problem.cause.ends_process:
            self.end()
        raise PlayerFault(problem)

    def _wait(self, seconds: int) -> bool:
        for _ in range(seconds * _SLICES_A_SECOND):
            if self._cancelled.is_set():
                raise Cancelled
            if self._inbox.wait(1 / _SLICES_A_SECOND):
                return True
        return False

    def _stuck_at(self, cause: Cause) -> Problem:
        self._probe.send_bytes(cause.encode())
        if Inbox(self._probe, self._process).wait(_SECONDS_TO_TELL_LINE):
            return _problem_of(marshal.loads(self._probe.recv_bytes()))
        return Problem(cause)


def _problem_of(facts: tuple[Any, ...]) -> Problem:
    return Problem(Cause(facts[0]), *facts[1:])
