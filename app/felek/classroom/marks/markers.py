"""Marking many students at once, with a marker in a process of its own on each core."""

from collections.abc import Callable, MutableSequence, Sequence
from concurrent.futures import ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from threading import Event
from typing import NamedTuple, cast

from felek.classroom.marks.assessment import Assessment
from felek.classroom.marks.marker import Headway, Marker, Work
from felek.classroom.problem import Cancelled
from felek.classroom.progress import Progress
from felek.core.refusal import Refusal
from felek.core.text import language, phrase, use_language
from felek.system.processes import (
    SPAWN,
    follow_parent,
    interrupts_held,
    prepare_to_spawn,
    usable_cores,
)

# So many steps of the progress bar are one student's.
_STEPS = 1000
_SECONDS_BETWEEN_LOOKS = 0.1


class _Board(NamedTuple):
    """Where the markers write each student's `Headway`. All processes see the same one."""

    shares: MutableSequence[float]
    slow: MutableSequence[bool]
    cancelled: Event

    def mark(self, place: int, work: Work, on_change: Callable[[], object]) -> Assessment:
        def note(headway: Headway) -> None:
            self.shares[place], self.slow[place] = headway
            on_change()

        row = Marker(self.cancelled, note).mark(work)
        note(Headway(1))
        return row


def mark_all(works: Sequence[Work], progress: Progress) -> list[Assessment]:
    """A row for each, in their order. The number of cores changes no mark."""
    count, cores = len(works), min(usable_cores(), len(works))
    progress.expect(count * _STEPS, of_games=False)

    def show(board: _Board) -> None:
        slow = (work for work, is_slow in zip(works, board.slow, strict=True) if is_slow)
        progress.slow = tuple(next(iter(work)).student for work in slow)
        progress.advance(int(sum(board.shares) * _STEPS) - progress.settled)

    if cores > 1:
        return _side_by_side(works, cores, progress.cancelled, show)
    board = _Board([0] * count, [False] * count, progress.cancelled)
    return [board.mark(place, work, partial(show, board)) for place, work in enumerate(works)]


def _side_by_side(
    works: Sequence[Work], cores: int, cancelled: Event, show: Callable[[_Board], object]
) -> list[Assessment]:
    prepare_to_spawn()
    shares, slow = SPAWN.RawArray("d", len(works)), SPAWN.RawArray("b", len(works))
    board = _Board(shares, slow, cast(Event, SPAWN.Event()))
    with ProcessPoolExecutor(cores, SPAWN, _sit_down, (board, language())) as pool:
        try:
            with interrupts_held():
                jobs = [pool.submit(_mark, place, work) for place, work in enumerate(works)]
            unfinished = set(jobs)
            while unfinished:
                if cancelled.is_set():
                    raise Cancelled
                finished, unfinished = wait(unfinished, _SECONDS_BETWEEN_LOOKS)
                for job in finished:
                    job.result()
                show(board)
            return [job.result() for job in jobs]
        except BrokenProcessPool:
            reason = phrase("One of Felek's own processes was ended, so the marking stopped.")
            raise Refusal(reason) from None
        finally:
            board.cancelled.set()
            pool.shutdown(cancel_futures=True)


# The rest runs in a marker's process.

_board: _Board


def _sit_down(board: _Board, spoken: str) -> None:
    global _board
    _board = board
    follow_parent()
    use_language(spoken)


def _mark(place: int, work: Work) -> Assessment:
    return _board.mark(place, work, lambda: None)
