"""Trying one player file against the built-in players, and telling its author how it went."""

from collections.abc import Iterator
from typing import NamedTuple

from felek.classroom import limits
from felek.classroom.flags import Flag
from felek.classroom.marks import mark_grids
from felek.classroom.marks.assessment import Assessment, Marksheet
from felek.classroom.marks.marking import mark_file
from felek.classroom.marks.scene import Scene, Slip
from felek.classroom.marks.stages import next_step
from felek.classroom.problem import Problem
from felek.classroom.process.loading import last_of
from felek.classroom.progress import Progress
from felek.classroom.refereeing.pairing import Fault, Pairing
from felek.classroom.refereeing.referee import Patience, Referee
from felek.classroom.refereeing.terms import Terms
from felek.classroom.submissions.submission import named, player_file
from felek.classroom.tournament.grids import fault_data, tally_heading
from felek.classroom.tournament.results import Remarks, Results
from felek.classroom.watching import invitation, watch_command
from felek.classroom.wording import (
    chances,
    how_often,
    last_printed,
    printable,
    situation,
    with_helper,
    with_line,
)
from felek.core.grid import Grid
from felek.core.numerals import number, percent, signed
from felek.core.report import Report
from felek.core.text import phrase
from felek.duel.analysis.hint import card_prospects
from felek.duel.analysis.review import Mistake
from felek.duel.roster import COMPUTERS
from felek.duel.rules import Rules
from felek.duel.view import Face

_BLUNDERS_SHOWN = 3


class _Blunder(NamedTuple):
    """The costliest choice of a pairing's first player in one of its games."""

    cost: float
    pairing: Pairing
    game: int

    @property
    def number(self) -> int:
        return self.pairing.number(self.game)

    @property
    def seat(self) -> int:
        return self.pairing.side_in(0, self.game)

    @property
    def mistake(self) -> Mistake:
        return Scene.of(self.pairing.record(self.game), self.seat).costliest_mistake()


class Checkup:
    """The mark, as a class gives it, and a trial of numbered games against each built-in player.

    The `terms` are the trial's. There is no mark under the classic rules.
    """

    def __init__(self, file: str, terms: Terms, progress: Progress) -> None:
        path = player_file(file)
        player, *rivals = named([path, *filter(terms.rules.allow, COMPUTERS)])
        # The trial is for the class that counts, and only the marks tell which that is.
        marked = mark_file(path, progress) if terms.rules is Rules.TACTICAL else None
        class_name = marked.rows[0].player if marked else None
        patience = Patience(limits.STRIKES, limits.MARK_SECONDS)
        self._games, self._worst = 0, dict[int, _Blunder]()
        with Referee(terms.deals(), patience, progress) as referee:
            refusal = referee.admit(player, class_name=class_name or "").get(player)
            pairs = [(player, rival) for rival in rivals if not refusal]
            progress.expect(len(pairs) * terms.games)
            pairings = referee.play(pairs, self._note_game)
        at_table = last_of(classes).name if (classes := referee.classes_of(player)) else None
        remarks = Remarks(out=list(filter(referee.is_out, [player])))
        standings = Results(terms, [player, *rivals], pairings, remarks).standings
        self._placing = next(each for each in standings if each.player == player)
        self._refusal, self._plays_at_table = refusal, class_name in (None, at_table)
        unmarked = Assessment(
            player.name,
            file=printable(path.name),
            player=at_table,
            problem=refusal,
            used_solver=referee.used_solver(player),
        )
        self.sheet = marked or Marksheet([unmarked])
        [self._row] = self.sheet.rows
        self.ok = not (refusal or self._placing.faults or self._row.faults)

    def _note_game(self, pairing: Pairing, game: int, cost: float) -> None:
        """One deal invites the same mistake again, so only its worst is kept."""
        self._games += 1
        blunder = _Blunder(cost, pairing, game)
        if cost > self._worst.get(blunder.number, blunder._replace(cost=0)).cost:
            self._worst[blunder.number] = blunder

    @property
    def _blunders(self) -> list[_Blunder]:
        costliest_first = sorted(self._worst.values(), key=lambda each: (-each.cost, each.number))
        return costliest_first[:_BLUNDERS_SHOWN] if self.ok else []

    def report(self) -> Report:
        if self._refusal:
            return self._refused(self._refusal)
        placing = self._placing
        # A rare fault may show only while the player is marked.
        faults = list(map(fault_data, placing.faults)) or list(map(_slip_data, self._row.faults))
        data = {
            "ok": self.ok,
            **mark_grids.mark_data(self._row),
            "flags": [f for f in Flag if f in self._row.flags or (f is Flag.FAULTS and faults)],
            "faults": faults,
            "results": {rival.name: tally._asdict() for rival, tally in placing.against.items()},
            "best": placing.choices.share,
            "mistakes": list(map(self._blunder_data, self._blunders)),
        }
        return Report([*(self._praise() if self.ok else self._blame()), *self._mark()], data)

    def _blunder_data(self, blunder: _Blunder) -> dict[str, object]:
        view, played, better, cost = blunder.mistake
        command = watch_command(blunder.pairing, blunder.game)
        return {
            "number": blunder.number,
            "round": view.round_number,
            "played": played.name,
            "better": better.name,
            "cost": cost,
            "replay": command if self._plays_at_table else None,
        }

    def _refused(self, problem: Problem) -> Report:
        headline = phrase("{name} does not load.").format(name=self._placing.player.name)
        fault = {"message": with_helper(problem), "line": problem.line, "number": None}
        data = {"ok": False, **mark_grids.mark_data(self._row), "faults": [fault]}
        return Report([headline, with_line(problem)], data)

    def _mark(self) -> Iterator[str | Grid]:
        row = self._row
        if row.mark is not None:
            yield from ("", f"{mark_grids.mark_in_words(row)} · {mark_grids.whose_mark(row)}")
            notes = mark_grids.time_used_up, mark_grids.solver_used, mark_grids.other_players
            yield from filter(None, (note(row) for note in notes))
            if lost := mark_grids.marks_lost(row):
                yield from ("", lost, "")
            yield next_step(row)
        elif row.problem:
            yield from ("", with_line(row.problem), next_step(row))

    def _blame(self) -> Iterator[str]:
        name, faults = self._row.student, self._placing.faults
        if not faults:
            yield phrase("{name} went wrong only while it was marked.").format(name=name)
            for slip in self._row.faults:
                yield from _indented(slip.problem, _about_slip(slip))
            return
        count = sum(fault.count for fault in faults)
        words = phrase("{name} went wrong in {faults} of {games} games.")
        yield words.format(name=name, faults=number(count), games=number(self._games))
        if self._placing.out:
            words = phrase("The trial games stopped after {count} time-outs or crashes.")
            yield words.format(count=limits.STRIKES)
        for fault in faults:
            yield from _indented(fault.problem, _about(fault))
            yield from self._invitation(fault.pairing, fault.game)

    def _invitation(self, pairing: Pairing, game: int) -> Iterator[str]:
        """The command seats the file's last class, so it would not show another's game."""
        if self._plays_at_table:
            yield f"  {invitation(pairing, game)}"

    def _praise(self) -> Iterator[str | Grid]:
        placing = self._placing
        words = phrase("{name} played {games} games without a fault.")
        yield words.format(name=placing.player.name, games=number(sum(placing.tally)))
        yield ""
        rows = [
            (rival.label, *map(number, tally), signed(tally.net))
            for rival, tally in placing.against.items()
        ]
        yield Grid((phrase("Opponent"), *tally_heading(), phrase("Win - loss", "games")), rows)
        if placing.choices.share is not None:
            words = phrase("It chose a best card on {share} of the {count} turns that mattered.")
            share, count = percent(placing.choices.share), number(placing.choices.count)
            yield from ("", words.format(share=share, count=count))
        for blunder in self._blunders:
            words = phrase("A costly choice in game {number}: {played} instead of {better}.")
            mistake = blunder.mistake
            played, better = (_rated(card, mistake) for card in (mistake.played, mistake.better))
            yield ""
            yield words.format(number=blunder.number, played=played, better=better)
            yield f"  {situation(mistake.view, blunder.seat)}"
            yield from self._invitation(blunder.pairing, blunder.game)


def _about(fault: Fault) -> Iterator[str]:
    yield how_often(fault.count, fault.number)
    yield situation(fault.view, fault.seat)


def _about_slip(slip: Slip) -> Iterator[str]:
    yield phrase("It went wrong on %n turn(s).", "", slip.times)
    yield situation(slip.scene.view(), slip.scene.seat)


def _indented(problem: Problem, about: Iterator[str]) -> list[str]:
    return ["", with_line(problem), *(f"  {line}" for line in (*about, *last_printed(problem)))]


def _slip_data(slip: Slip) -> dict[str, object]:
    """It was in no numbered game."""
    problem = slip.problem
    return {
        "message": with_helper(problem),
        "line": problem.line,
        "number": None,
        "games": slip.times,
    }


def _rated(card: Face, mistake: Mistake) -> str:
    return f"{card.label} ({chances(card_prospects(mistake.view)[card])})"
