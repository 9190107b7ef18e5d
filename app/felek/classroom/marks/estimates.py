"""The marks that Felek 0.3.0 kept. They were estimated from a sample of numbered games."""

from collections.abc import Sequence

from msgspec import Struct

from felek.classroom.keeping import Kept
from felek.classroom.marks.assessment import Assessment, Marksheet, Rival, Sample
from felek.classroom.marks.scene import OPPONENT, Scene, Slip
from felek.classroom.problem import Problem
from felek.classroom.refereeing.pairing import Pairing
from felek.classroom.refereeing.terms import Terms
from felek.classroom.submissions.submission import Submission
from felek.duel.setup import DuelSetup


class _Games(Struct):
    """A fault has its first game and its count. A blunder is the game in which it was made."""

    log: bytes
    faults: list[tuple[Problem, int, int]]
    blunders: list[int]

    def scenes(self, deals: Sequence[DuelSetup]) -> tuple[list[Slip], list[Scene]]:
        pairing = Pairing((Submission(""), OPPONENT), deals, log=self.log)
        games = pairing.games()

        def scene(game: int) -> Scene:
            return Scene.of(pairing.record(game, games[game]), pairing.side_in(0, game))

        faults = [Slip(problem, scene(game), count) for problem, game, count in self.faults]
        faults.sort(key=lambda fault: -fault.times)
        return faults, [each.up_to(each.costliest_mistake()) for each in map(scene, self.blunders)]


class _Row(Struct):
    """A `mark` comes with its margin. `others` are files."""

    shown: _Games | None
    student: str
    file: str | None
    mark: tuple[int, int] | None
    problem: Problem | None
    errs_with_open_cards: bool
    used_solver: bool
    out_of_time: bool
    same_as: list[str]
    others: list[str]

    def assessment(self, deals: Sequence[DuelSetup]) -> Assessment:
        mark, margin = self.mark or (None, None)
        faults, blunders = self.shown.scenes(deals) if self.shown else ([], [])
        return Assessment(
            self.student,
            file=self.file,
            exact_mark=mark,
            margin=margin,
            problem=self.problem,
            faults=faults,
            blunders=blunders,
            errs_with_open_cards=self.errs_with_open_cards,
            used_solver=self.used_solver,
            out_of_time=self.out_of_time,
            same_as=self.same_as,
            others=list(map(Rival, self.others)),
        )


class Estimates(Kept):
    terms: Terms
    source: str
    rows: list[_Row]

    def marksheet(self) -> Marksheet:
        deals, sample = self.terms.deals("mark"), Sample(self.terms.games, self.terms.seed)
        return Marksheet([row.assessment(deals) for row in self.rows], self.source, sample)
