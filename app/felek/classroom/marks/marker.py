"""Marking one student: each of their player classes is tried, and the best one counts."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from math import sqrt
from threading import Event
from typing import NamedTuple

from msgspec.structs import replace

from felek.classroom import limits
from felek.classroom.marks.assessment import Assessment, Rival
from felek.classroom.marks.candidates import Candidate, candidates_among
from felek.classroom.marks.lines import every_deal
from felek.classroom.marks.walk import FULL_MARK, Walk
from felek.classroom.problem import Cause, PlayerFault, Problem
from felek.classroom.process.loading import PlayerClass
from felek.classroom.process.player_process import PlayerProcess
from felek.classroom.submissions.submission import Submission
from felek.duel.round import HAND_SIZE

# A student's files, and the name under which each is shown.
Work = dict[Submission, str]

# A player is named as slow once it has taken so long.
_SLOW_SECONDS = 15


class Headway(NamedTuple):
    """The `share` of one student's marking that is done."""

    share: float
    is_slow: bool = False


class _OutOfTime(Exception):
    pass


class Marker:
    """It tells `listener` how far it has got, and raises `Cancelled` once that event is set."""

    def __init__(self, cancelled: Event, listener: Callable[[Headway], object]) -> None:
        self._cancelled, self._listener = cancelled, listener

    def mark(self, work: Work) -> Assessment:
        classes, rows = self._load(work)
        candidates = candidates_among(classes)
        concrete = [each for each in candidates if not each.cls.is_abstract]
        expected, marked = min(len(concrete), limits.MARKED_CLASSES), 0
        tried: dict[Candidate, Assessment] = {}
        for each in candidates:
            if marked < limits.MARKED_CLASSES:
                row = self._assess(each, marked, expected)
                tried[each] = replace(row, file=work[each.entry], player=each.cls.name)
                marked += row.exact_mark is not None or row.out_of_time
        # Of equals the first counts, so a player goes before a subclass that only tests it.
        rows += [tried[each] for each in sorted(tried, key=lambda each: len(each.cls.ancestors))]
        best = max(rows, key=_merit)
        others = [Rival(str(r.file), r.player, r.mark, r.problem) for r in rows if r is not best]
        left_out = [each for each in candidates if each not in tried]
        others += [Rival(work[entry], cls.name, left_out=True) for entry, cls in left_out]
        return replace(best, others=others)

    def _load(self, work: Work) -> tuple[dict[Submission, list[PlayerClass]], list[Assessment]]:
        """The classes of each file that loads, and a row for each that does not."""
        classes, refused = {}, []
        for entry, shown in work.items():
            try:
                with self._running(entry) as process:
                    process.run_file()
                    classes[entry] = process.classes
            except PlayerFault as fault:
                refused.append(Assessment(entry.name, file=shown, problem=fault.problem))
        # Beside a file that has a player, one that has none is only a helper.
        players = [row for row in refused if row.problem and row.problem.cause != Cause.NO_CLASS]
        return classes, players if classes or players else refused

    @contextmanager
    def _running(self, entry: Submission, class_name: str = "") -> Iterator[PlayerProcess]:
        assert entry.file
        process = PlayerProcess(entry.file, self._cancelled, entry.folder, class_name)
        try:
            yield process
        finally:
            process.end()

    def _assess(self, candidate: Candidate, done: int, expected: int) -> Assessment:
        """`done` of the student's `expected` classes have been marked before this one."""

        def ask(questions: Sequence[bytes]) -> int:
            if process.seconds >= limits.MARK_SECONDS or _never_answers(process, walk):
                raise _OutOfTime
            return process.answer_last(questions)

        name, walk, deals = candidate.entry.name, Walk(ask), every_deal()
        try:
            with self._running(candidate.entry, candidate.cls.name) as process:
                process.load()
                with suppress(_OutOfTime):
                    for deal in deals:
                        walk.add(deal)
                        # Early deals take longest, since later ones meet few new positions.
                        share = (done + sqrt(walk.deals_done / len(deals))) / expected
                        self._listener(Headway(share, process.seconds > _SLOW_SECONDS))
        except PlayerFault as fault:
            return Assessment(name, problem=fault.problem)
        row = Assessment(
            name,
            faults=walk.faults(),
            blunders=walk.blunders(),
            used_solver=process.used_solver,
            out_of_time=walk.deals_done < len(deals),
        )
        if walk.deals_done < limits.LEAST_SHARE_MARKED * len(deals):
            return replace(row, problem=Problem(Cause.OUT_OF_TIME))
        lost = walk.marks_lost()
        return replace(
            row,
            exact_mark=float(max(0, FULL_MARK - sum(lost))),
            lost=list(map(float, lost)),
            errs_with_open_cards=any(lost[-HAND_SIZE:]),
        )


def _never_answers(process: PlayerProcess, walk: Walk) -> bool:
    """Each of its first tries ran out of time, so waiting for the rest would earn it no mark."""
    return process.answers == limits.STRIKES and any(
        slip.problem.cause is Cause.SLOW_FIRST_MOVE and slip.times == process.answers
        for slip in walk.faults()
    )


def _merit(row: Assessment) -> tuple[bool, float, bool, int]:
    """A class that Felek chose for counts only if the student has no other."""
    mark = -1 if row.exact_mark is None else row.exact_mark
    return not row.used_solver, mark, row.out_of_time, -row.fault_count
