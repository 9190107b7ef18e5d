"""Trying one player file against the built-in players, and telling its author how it went."""

from collections.abc import Iterator, Sequence

from felek.classroom import limits
from felek.classroom.flags import Flag
from felek.classroom.marks import mark_grids
from felek.classroom.marks.costs import Costs
from felek.classroom.marks.marking import Assessment, Marksheet, mark_file
from felek.classroom.marks.stages import next_step
from felek.classroom.problem import Problem
from felek.classroom.progress import Progress
from felek.classroom.refereeing.pairing import Fault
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


class Checkup:
    """A short trial against each built-in player on `terms`, and then the games for the mark.

    There is no mark under the classic rules, or for a player that the trial put out.
    """

    def __init__(self, file: str, terms: Terms, mark_seed: int, progress: Progress) -> None:
        path = player_file(file)
        player, *rivals = named([path, *filter(terms.rules.allow, COMPUTERS)])
        costs, patience = Costs(), Patience(limits.STRIKES, limits.MARK_SECONDS)
        with Referee(terms.deals(), patience, progress) as referee:
            self._refusal = referee.admit(player).get(player)
            pairs = [(player, rival) for rival in rivals if not self._refusal]
            progress.expect(len(pairs) * terms.games)
            pairings = referee.play(pairs, {player: costs})
        remarks = Remarks(out=list(filter(referee.is_out, [player])))
        standings = Results(terms, [player, *rivals], pairings, remarks).standings
        self._placing = placing = next(each for each in standings if each.player == player)
        self._games = costs.games
        if self._refusal or placing.out or terms.rules is Rules.CLASSIC:
            unmarked = Assessment(
                player.name,
                path.name,
                problem=self._refusal,
                games=costs.games,
                faults=placing.faults,
                used_solver=referee.used_solver(player),
            )
            self.sheet = Marksheet(terms, [unmarked])
        else:
            self.sheet = mark_file(path, progress, mark_seed)
        [self._row] = self.sheet.rows
        self.ok = not self._refusal and not self._faults
        self._blunders = costs.blunders() if self.ok else []

    @property
    def _faults(self) -> Sequence[Fault]:
        """A rare one may show only in the many games for the mark."""
        return self._placing.faults or self._row.faults

    def report(self) -> Report:
        if self._refusal:
            return self._refused(self._refusal)
        placing = self._placing
        flags = [f for f in Flag if f in self._row.flags or (f is Flag.FAULTS and self._faults)]
        data = {
            "ok": self.ok,
            **mark_grids.mark_data(self._row),
            "flags": flags,
            "faults": list(map(fault_data, self._faults)),
            "results": {rival.name: tally._asdict() for rival, tally in placing.against.items()},
            "best": placing.choices.share,
            "mistakes": [
                {
                    "number": pairing.number(game),
                    "round": mistake.view.round_number,
                    "played": mistake.played.name,
                    "better": mistake.better.name,
                    "cost": mistake.cost,
                    "replay": watch_command(pairing, game),
                }
                for mistake, pairing, game in self._blunders
            ],
        }
        return Report([*(self._praise() if self.ok else self._blame()), *self._mark()], data)

    def _refused(self, problem: Problem) -> Report:
        headline = phrase("{name} does not load.").format(name=self._placing.player.name)
        fault = {"message": with_helper(problem), "line": problem.line, "number": None}
        data = {"ok": False, **mark_grids.mark_data(self._row), "faults": [fault]}
        return Report([headline, with_line(problem)], data)

    def _mark(self) -> Iterator[str]:
        row = self._row
        if row.mark:
            yield from (
                "",
                f"{mark_grids.mark_in_words(row.mark)} · {mark_grids.title(self.sheet)}",
            )
            yield from filter(None, (mark_grids.time_used_up(row), mark_grids.solver_used(row)))
            yield next_step(row)
        elif row.problem:
            yield from ("", with_line(row.problem), next_step(row))

    def _blame(self) -> Iterator[str]:
        played = self._games if self._placing.faults else self._row.games
        count = sum(fault.count for fault in self._faults)
        words = phrase("{name} went wrong in {faults} of {games} games.")
        yield words.format(name=self._row.student, faults=number(count), games=number(played))
        if self._placing.out:
            words = phrase("{count} time-outs or crashes put a player out, so the check stopped.")
            yield words.format(count=limits.STRIKES)
        for fault in self._faults:
            yield from ("", with_line(fault.problem), *(f"  {line}" for line in _about(fault)))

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
            yield f"  {invitation(blunder.pairing, blunder.game)}"


def _about(fault: Fault) -> Iterator[str]:
    yield how_often(fault.count, fault.number)
    yield situation(fault.view, fault.seat)
    yield from last_printed(fault.problem)
    yield invitation(fault.pairing, fault.game)


def _rated(card: Face, mistake: Mistake) -> str:
    return f"{card.label} ({chances(card_prospects(mistake.view)[card])})"
