"""A mark for every student, from the same games against the perfect player."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from felek.classroom import limits
from felek.classroom.flags import Flag, copies_among
from felek.classroom.marks.costs import Blunder, Costs, Mark
from felek.classroom.problem import Cause, Problem
from felek.classroom.progress import Progress
from felek.classroom.refereeing.pairing import Fault, Pairing
from felek.classroom.refereeing.referee import Patience, Referee
from felek.classroom.refereeing.terms import Terms
from felek.classroom.submissions.students import Student, open_class
from felek.classroom.submissions.submission import Submission, entries_of, named
from felek.classroom.wording import printable
from felek.core.refusal import Refusal
from felek.core.seat import Kind
from felek.core.text import phrase
from felek.duel.rules import Rules
from felek.system.processes import usable_cores

# Of the games that students practise on. No lecturer is dealt it, or can type it in the window.
PRACTICE_SEED = -1

# Players that share a core push each other out of its cache, and one referee keeps few busy.
_SIDE_BY_SIDE = min(usable_cores(), 4)
OPPONENT = Submission(Kind.PERFECT, Kind.PERFECT)


@dataclass(frozen=True)
class Assessment:
    """One student's row. It has a `mark`, or else the `problem` that is why there is none.

    `file` is the player's path inside the class, and `others` are the student's other players.
    `same_as` names the students who sent the same code.
    """

    student: str
    file: str | None = None
    mark: Mark | None = None
    problem: Problem | None = None
    games: int = 0
    faults: Sequence[Fault] = ()
    blunders: Sequence[Blunder] = ()
    errs_with_open_cards: bool = False
    used_solver: bool = False
    out_of_time: bool = False
    same_as: Sequence[str] = ()
    others: Sequence[str] = ()

    @property
    def flags(self) -> list[Flag]:
        raised = self.used_solver, self.same_as, self.faults, self.out_of_time
        return [flag for flag, is_raised in zip(Flag, raised, strict=True) if is_raised]

    @property
    def fault_count(self) -> int:
        return sum(fault.count for fault in self.faults)


class Marksheet(NamedTuple):
    """`source` is the name of a class's zip or folder."""

    terms: Terms
    rows: list[Assessment]
    source: str = ""


def mark_file(file: Path, progress: Progress, seed: int = PRACTICE_SEED) -> Marksheet:
    """A student's own check."""
    terms, [player] = Terms(Rules.TACTICAL, limits.MARK_GAMES, seed), named([file])
    [row] = assess([player], terms, progress)
    return Marksheet(terms, [replace(row, file=file.name)])


def mark_class(source: Path, terms: Terms, progress: Progress) -> Marksheet:
    if terms.rules is not Rules.TACTICAL:
        raise Refusal(phrase("A classic duel is pure luck, so it gives no marks."))
    with open_class(source) as students:
        _check_size(students)
        entries = [entries_of(student) for student in students]
        players = [player for each in entries for player in each]
        assessed = dict(zip(players, assess(players, terms, progress), strict=True))
        copies = copies_among(each for each in players if assessed[each].games)
    for player, names in copies.items():
        assessed[player] = replace(assessed[player], same_as=names)
    pairs = zip(students, entries, strict=True)
    rows = [_row(student, map(assessed.__getitem__, own)) for student, own in pairs]
    return Marksheet(terms, rows, printable(source.name))


def _check_size(students: Sequence[Student]) -> None:
    if len(students) > limits.STUDENTS:
        reason = phrase("A class has at most {limit} students, and this one has {count}.")
        raise Refusal(reason.format(limit=limits.STUDENTS, count=len(students)))


def _row(student: Student, assessed: Iterable[Assessment]) -> Assessment:
    """Of several players, the one with the best mark counts."""
    rows = [
        replace(each, student=student.name, file=str(file.shown))
        for each, file in zip(assessed, student.players, strict=True)
    ]
    if not rows:
        return Assessment(student.name, problem=student.problem)
    best = max(rows, key=lambda row: (row.mark.value if row.mark else -1, -row.fault_count))
    return replace(best, others=[str(row.file) for row in rows if row is not best])


def assess(players: Sequence[Submission], terms: Terms, progress: Progress) -> Iterator[Assessment]:
    """One for each player, in their order. Each has the same games, whoever else is marked."""
    with Referee(terms.deals("mark"), Patience(seconds=limits.MARK_SECONDS), progress) as referee:
        progress.expect(len(players) * terms.games)
        for start in range(0, len(players), _SIDE_BY_SIDE):
            group = players[start : start + _SIDE_BY_SIDE]
            refused = referee.admit(*group)
            progress.advance(len(refused) * terms.games)
            costs = {player: Costs() for player in group if player not in refused}
            pairings = referee.play([(player, OPPONENT) for player in costs], costs)
            played = {pairing.players[0]: pairing for pairing in pairings}
            referee.dismiss(*group)
            for player in group:
                if player in refused:
                    yield Assessment(player.name, problem=refused[player])
                else:
                    yield _assessment(played[player], costs[player], referee, terms)


def _assessment(pairing: Pairing, costs: Costs, referee: Referee, terms: Terms) -> Assessment:
    player, out_of_time = pairing.players[0], costs.games < terms.games
    too_few = out_of_time and costs.games < limits.FEWEST_MARKED_GAMES
    return Assessment(
        player.name,
        mark=None if too_few else costs.mark(),
        problem=Problem(Cause.OUT_OF_TIME, str(costs.games)) if too_few else None,
        games=costs.games,
        faults=pairing.faults,
        blunders=costs.blunders(),
        errs_with_open_cards=costs.open_cards > 0,
        used_solver=referee.used_solver(player),
        out_of_time=out_of_time,
    )
