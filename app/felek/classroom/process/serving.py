"""The life of a player's process: it is sent views, and answers with places in its hand."""

import marshal
import os
import reprlib
import sys
import time
import traceback
from collections.abc import Sequence
from contextlib import suppress
from multiprocessing.connection import Connection
from threading import Thread, main_thread
from typing import Any

from felek.classroom import limits
from felek.classroom.problem import Cause, PlayerFault, Problem
from felek.classroom.process import surroundings
from felek.classroom.process.borrowing import Borrowing
from felek.classroom.process.fence.entering import enter
from felek.classroom.process.fence.refusals import refusal_in
from felek.classroom.process.loading import find_class, first_line, list_classes
from felek.classroom.process.program import Program, with_version
from felek.classroom.process.snapshot import take_snapshot
from felek.classroom.process.wire import Packed, unpack
from felek.duel.game import luck_of_choice
from felek.duel.players import Player
from felek.duel.pokemon import Pokemon
from felek.duel.proxy import PlayerProxy
from felek.duel.species import species_by_name
from felek.duel.view import WrongChoice
from felek.system.confinement import confine_self
from felek.system.processes import follow_parent

_LONGEST_DETAIL = 300


def serve(pipe: Connection, probe: Connection, room: str, file: str, source: str) -> None:
    """A request names a method of `_Server`.

    An answer is a problem or None, a value, the seconds taken, and whether Felek chose for it.
    """
    confine_self(limits.MEMORY_BYTES)
    allowance = enter(room)
    follow_parent()
    program = Program(file, source)
    sys.meta_path.append(program)
    # Felek's own arguments may name the seed, from which every pile follows.
    sys.argv = [file]
    borrowing = Borrowing()
    server = _Server(program, borrowing)
    Thread(target=_tell_place, args=(probe, program), daemon=True).start()
    answer: tuple[Any, Any] = None, os.getpid()
    began = time.monotonic()
    with suppress(EOFError, OSError):
        while True:
            pipe.send_bytes(marshal.dumps((*answer, time.monotonic() - began, borrowing.noticed)))
            method, *arguments = marshal.loads(pipe.recv_bytes())
            began = time.monotonic()
            try:
                answer = None, getattr(server, method)(*arguments)
                allowance.settle()
            except BaseException as error:
                answer = _plain(server.explain(error, loading=method == "run")), None


def _plain(problem: Problem) -> tuple[Any, ...]:
    """Half a letter in a student's message could be written to no file."""
    texts = (e.encode(errors="replace").decode() if isinstance(e, str) else e for e in problem)
    return tuple(texts)


class _Server:
    def __init__(self, program: Program, borrowing: Borrowing) -> None:
        self._program, self._borrowing = program, borrowing
        self._output = surroundings.prepare()
        self._class: type[Player] = PlayerProxy
        self._player: Player | None = None
        self._seat, self._luck = PlayerProxy(), 0
        self._cards: dict[str, Pokemon] = {name: cls() for name, cls in species_by_name().items()}

    def run(self) -> list[tuple[Any, ...]]:
        """Gives the file's player classes."""
        surroundings.seed_luck(0)
        self._player = None
        with self._borrowing.loading():
            self._module = self._program.run()
        return list(map(tuple, list_classes(self._module)))

    def pick(self, class_name: str) -> None:
        self._class = find_class(self._module, class_name)

    def choose(self, luck: int, seat: int, packed: Packed) -> int:
        """The place of the card in the hand."""
        view, self._output.tail = unpack(packed), b""
        # In a duel the luck is the whole game's. For a mark, each position has its own.
        if not view.results or luck != self._luck:
            self._luck = luck
            surroundings.seed_luck(2 * luck + seat)
        if not view.results:
            self._seat = PlayerProxy(make_player=self._build_player)
        for card in self._seat.hand:
            card.used = True
        self._seat.hand = hand = [self._cards[face.name] for face in view.hands[seat] if face]
        for card in hand:
            card.used = False
        self._seat.score = view.scores[seat]
        choice = self._seat.choose_card(view, luck_of_choice(luck, seat, len(view.results)))
        assert choice
        return hand.index(choice)

    def take_snapshot(self) -> object:
        return tuple(take_snapshot(self._class, self._player, self._printed))

    @property
    def _printed(self) -> str:
        return self._output.tail.decode(errors="ignore").strip()

    def _build_player(self) -> Player:
        self._player = self._class()
        return self._player

    def explain(self, error: BaseException, loading: bool) -> Problem:
        # A `PlayerProxy` wraps what its player raises.
        raised = error if self._places(error) else error.__cause__ or error
        if isinstance(raised, PlayerFault):
            problem = raised.problem
            return problem if problem.helper else self._program.at(problem, problem.line)
        if isinstance(error, WrongChoice):
            cause, detail = _wrong_choice(error.choice, self._seat.hand)
        elif refusal := refusal_in(raised):
            cause, detail = refusal.cause, refusal.detail
        else:
            cause, detail = _cause_of(raised), self._program.without_folder(_describe(raised))
        detail = detail[:_LONGEST_DETAIL]
        if loading and cause is Cause.RAISED:
            detail = with_version(detail)
        problem = Problem(cause, detail, printed=self._printed)
        if places := self._places(raised):
            return self._program.at(problem, *places[-1])
        return self._program.at(problem, first_line(self._class.choose_card))

    def _places(self, error: BaseException) -> list[tuple[int, str]]:
        return self._program.own_lines(traceback.walk_tb(error.__traceback__))


def _wrong_choice(choice: object, hand: Sequence[Pokemon]) -> tuple[Cause, str]:
    if choice is None:
        return Cause.GAVE_NONE, ""
    if original := next((card for card in hand if type(card) is type(choice)), None):
        return Cause.GAVE_COPY, original.name
    return Cause.GAVE_NUMBER if type(choice) is int else Cause.GAVE_OTHER, reprlib.repr(choice)


def _cause_of(error: BaseException) -> Cause:
    causes = {
        MemoryError: Cause.MEMORY,
        SystemExit: Cause.EXITED,
        surroundings.InputWanted: Cause.ASKED_FOR_INPUT,
    }
    unset = isinstance(error, AttributeError) and error.name in vars(PlayerProxy())
    if unset and isinstance(getattr(error, "obj", None), Player):
        return Cause.SKIPPED_SUPER
    changes = isinstance(error, AttributeError) and error.name in (*dir(list), *dir(set))
    if changes and type(getattr(error, "obj", None)) in (tuple, frozenset):
        return Cause.UNCHANGEABLE
    return causes.get(type(error), Cause.RAISED)


def _describe(error: BaseException) -> str:
    # Where Felek is installed tells a student nothing, and names the lecturer's folders.
    place = f" ({error.path})" if isinstance(error, ImportError) else ""
    try:
        return f"{type(error).__name__}: {error}".removesuffix(": ").replace(place, "")
    except Exception:
        return type(error).__name__


def _tell_place(probe: Connection, program: Program) -> None:
    """Before a player that takes too long is ended, it is asked where it has got to."""
    with suppress(EOFError, OSError):
        problem = Problem(Cause(probe.recv_bytes().decode()))
        frame = sys._current_frames()[main_thread().ident or 0]
        if places := program.own_lines(traceback.walk_stack(frame)):
            problem = program.at(problem, *program.loop_around(places))
        probe.send_bytes(marshal.dumps(_plain(problem)))
