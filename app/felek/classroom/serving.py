"""The life of a player's process: it is sent views, and answers with places in its hand."""

import marshal
import os
import random
import reprlib
import sys
import time
import traceback
from collections.abc import Iterable
from contextlib import suppress
from multiprocessing.connection import Connection
from threading import Thread, main_thread
from types import FrameType
from typing import Any

from felek.classroom import limits, surroundings
from felek.classroom.loading import first_line, load_class, loop_around
from felek.classroom.problem import Cause, PlayerFault, Problem
from felek.classroom.snapshot import take_snapshot
from felek.classroom.wire import Packed, unpack
from felek.duel.game import luck_of_choice
from felek.duel.players import Player, WrongChoice
from felek.duel.pokemon import Pokemon
from felek.duel.proxy import PlayerProxy
from felek.duel.species import species_by_name
from felek.system.confinement import confine_self
from felek.system.processes import follow_parent

_LONGEST_DETAIL = 300


def serve(pipe: Connection, probe: Connection, file: str) -> None:
    """A request names a method of `_Server`. An answer is a problem or None, and then a value."""
    confine_self(limits.MEMORY_BYTES)
    follow_parent()
    server = _Server(file)
    Thread(target=_tell_line, args=(probe, file, server), daemon=True).start()
    answer: tuple[Any, Any] = None, os.getpid()
    with suppress(EOFError, OSError):
        while True:
            pipe.send_bytes(marshal.dumps(answer))
            method, *arguments = marshal.loads(pipe.recv_bytes())
            try:
                answer = None, getattr(server, method)(*arguments)
            except BaseException as error:
                cause, *facts = server.explain(error)
                answer = (str(cause), *facts), None


class _Server:
    def __init__(self, file: str) -> None:
        self._file, self.source = file, b""
        self._output = surroundings.prepare()
        self._class: type[Player] = PlayerProxy
        self._player: Player | None = None
        self._seat = PlayerProxy()
        self._cards: dict[str, Pokemon] = {name: cls() for name, cls in species_by_name().items()}

    def load(self, source: bytes) -> None:
        random.seed(0)
        self._player, self.source = None, source
        self._class = load_class(source, self._file)

    def choose(self, number: int, seat: int, packed: Packed) -> tuple[int, float]:
        """The place of the card, and how long the player thought."""
        view, self._output.tail = unpack(packed), b""
        if not view.results:
            random.seed(2 * number + seat)
            self._seat = PlayerProxy(make_player=self._build_player)
        for card in self._seat.hand:
            card.used = True
        self._seat.hand = hand = [self._cards[face.name] for face in view.hands[seat] if face]
        for card in hand:
            card.used = False
        self._seat.score = view.scores[seat]
        began = time.monotonic()
        choice = self._seat.choose_card(view, luck_of_choice(number, seat, len(view.results)))
        # Felek may have been waiting for another player, and so not have noticed.
        if (seconds := time.monotonic() - began) > limits.MOVE_SECONDS:
            raise PlayerFault(Problem(Cause.SLOW_MOVE, line=first_line(self._class.choose_card)))
        assert choice
        return hand.index(choice), seconds

    def take_snapshot(self) -> object:
        return tuple(take_snapshot(self._class, self._player, self._printed))

    @property
    def _printed(self) -> str:
        return self._output.tail.decode(errors="ignore").strip()

    def _build_player(self) -> Player:
        self._player = self._class()
        return self._player

    def explain(self, error: BaseException) -> Problem:
        if isinstance(error, PlayerFault):
            return error.problem
        if isinstance(error, WrongChoice):
            cause, detail = _wrong_choice(error.choice), reprlib.repr(error.choice)
            line = None
        else:
            # A `PlayerProxy` wraps what its player raises.
            raised = error if _line_of(error, self._file) else error.__cause__ or error
            cause, detail, line = _cause_of(raised), _describe(raised), _line_of(raised, self._file)
        line = line or first_line(self._class.choose_card)
        return Problem(cause, detail[:_LONGEST_DETAIL], line, self._printed)


def _wrong_choice(choice: object) -> Cause:
    if choice is None:
        return Cause.GAVE_NONE
    return Cause.GAVE_NUMBER if type(choice) is int else Cause.GAVE_OTHER


def _cause_of(error: BaseException) -> Cause:
    causes = {
        MemoryError: Cause.MEMORY,
        SystemExit: Cause.EXITED,
        surroundings.InputWanted: Cause.ASKED_FOR_INPUT,
    }
    unset = isinstance(error, AttributeError) and error.name in vars(PlayerProxy())
    if unset and isinstance(getattr(error, "obj", None), Player):
        return Cause.SKIPPED_SUPER
    return causes.get(type(error), Cause.RAISED)


def _describe(error: BaseException) -> str:
    try:
        return f"{type(error).__name__}: {error}".removesuffix(": ")
    except Exception:
        return type(error).__name__


def _line_of(error: BaseException, file: str) -> int | None:
    lines = _lines_in(file, traceback.walk_tb(error.__traceback__))
    return lines[-1] if lines else None


def _lines_in(file: str, frames: Iterable[tuple[FrameType, int]]) -> list[int]:
    return [line for frame, line in frames if line and frame.f_code.co_filename == file]


def _tell_line(probe: Connection, file: str, server: _Server) -> None:
    """Before a player that takes too long is ended, it is asked where it has got to."""
    with suppress(EOFError, OSError):
        probe.recv_bytes()
        frame = sys._current_frames()[main_thread().ident or 0]
        lines = _lines_in(file, traceback.walk_stack(frame))
        probe.send_bytes(marshal.dumps(loop_around(lines, server.source) if lines else None))
