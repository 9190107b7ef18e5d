"""Trying one player file against the built-in players, and telling its author how it went."""

import re
import shlex
import sys
from collections.abc import Iterator
from typing import NamedTuple

from felek.classroom import limits
from felek.classroom.grids import fault_data, tally_heading
from felek.classroom.pairing import Fault, Pairing
from felek.classroom.problem import Problem
from felek.classroom.referee import Referee, Terms
from felek.classroom.results import Results
from felek.classroom.submissions import Submission, named, player_file
from felek.classroom.wording import message, printable, situation, with_line
from felek.core.grid import Grid
from felek.core.numerals import number, percent, signed
from felek.core.report import Report
from felek.core.text import phrase
from felek.duel.analysis.hint import card_prospects
from felek.duel.analysis.review import Mistake, review
from felek.duel.roster import COMPUTERS
from felek.duel.rules import Rules
from felek.duel.view import Face

_MISTAKES_SHOWN = 3


class _Blunder(NamedTuple):
    mistake: Mistake
    pairing: Pairing
    game: int


class Checkup:
    def __init__(self, file: str, terms: Terms) -> None:
        self._terms = terms
        self._player, *rivals = named([player_file(file), *filter(terms.rules.allow, COMPUTERS)])
        with Referee(terms) as referee:
            self._refusal = referee.admit(self._player).get(self._player)
            self._pairings = referee.play((self._player, r) for r in rivals if not self._refusal)
        out = list(filter(referee.is_out, [self._player]))
        results = Results(terms, [self._player, *rivals], self._pairings, out, {})
        self._standing = next(each for each in results.standings if each.player == self._player)
        self.ok = not self._refusal and not self._standing.faults
        self._blunders = self._costliest() if self.ok and self._standing.marks.choices else []

    def report(self) -> Report:
        if self._refusal:
            return self._refused(self._refusal)
        placing = self._standing
        data = {
            "ok": self.ok,
            "faults": list(map(fault_data, placing.faults)),
            "results": {rival.name: tally._asdict() for rival, tally in placing.against.items()},
            "best": placing.marks.share,
            "mistakes": [
                {
                    "number": pairing.number(game),
                    "round": mistake.view.round_number,
                    "played": mistake.played.name,
                    "better": mistake.better.name,
                    "cost": mistake.cost,
                    "replay": self._command(pairing, game),
                }
                for mistake, pairing, game in self._blunders
            ],
        }
        return Report(list(self._praise() if self.ok else self._faults()), data)

    def _refused(self, problem: Problem) -> Report:
        headline = phrase("{name} does not load.").format(name=self._player.name)
        fault = {"message": message(problem), "line": problem.line, "number": None}
        return Report([headline, with_line(problem)], {"ok": False, "faults": [fault]})

    def _faults(self) -> Iterator[str]:
        played = sum(len(pairing.games()) for pairing in self._pairings)
        words = phrase("{name} went wrong in {faults} of {games} games.")
        yield words.format(
            name=self._player.name, faults=number(self._standing.fault_count), games=number(played)
        )
        if self._standing.out:
            words = phrase("{count} time-outs or crashes put a player out, so the check stopped.")
            yield words.format(count=limits.STRIKES)
        for fault in self._standing.faults:
            yield from ("", with_line(fault.problem), *(f"  {line}" for line in self._about(fault)))

    def _about(self, fault: Fault) -> Iterator[str]:
        words = phrase("In %n game(s), first in game {number}:", "", fault.count)
        yield words.format(number=fault.number)
        seat = fault.pairing.side_in(0, fault.game)
        yield situation(fault.record.replay().view(seat), seat)
        for line in fault.problem.printed.splitlines()[-limits.PRINTED_LINES_SHOWN :]:
            yield phrase("It printed: {text}").format(text=printable(line))
        yield self._invitation(fault.pairing, fault.game)

    def _praise(self) -> Iterator[str | Grid]:
        placing = self._standing
        words = phrase("{name} played {games} games without a fault.")
        yield words.format(name=self._player.name, games=number(sum(placing.tally)))
        yield ""
        rows = [
            (rival.label, *map(number, tally), signed(tally.net))
            for rival, tally in placing.against.items()
        ]
        yield Grid((phrase("Opponent"), *tally_heading(), phrase("Win - loss", "games")), rows)
        if placing.marks.share is not None:
            words = phrase("It chose a best card on {share} of the {count} turns that mattered.")
            share, count = percent(placing.marks.share), number(placing.marks.choices)
            yield from ("", words.format(share=share, count=count))
        for mistake, pairing, game in self._blunders:
            words = phrase("A costly choice in game {number}: {played} instead of {better}.")
            played, better = (_rated(card, mistake) for card in (mistake.played, mistake.better))
            yield ""
            yield words.format(number=pairing.number(game), played=played, better=better)
            yield f"  {situation(mistake.view, pairing.side_in(0, game))}"
            yield f"  {self._invitation(pairing, game)}"

    def _costliest(self) -> list[_Blunder]:
        """One deal invites the same mistake against every opponent, so each is shown once."""
        blunders = [
            _Blunder(mistake, pairing, game)
            for pairing in self._pairings
            for game, played in enumerate(pairing.games())
            for mistake in review(pairing.record(game, played), pairing.side_in(0, game)).mistakes
        ]
        by_deal: dict[int, _Blunder] = {}
        for each in sorted(blunders, key=lambda each: -each.mistake.cost):
            by_deal.setdefault(each.pairing.number(each.game), each)
        return list(by_deal.values())[:_MISTAKES_SHOWN]

    def _invitation(self, pairing: Pairing, game: int) -> str:
        return phrase("Watch it: {command}").format(command=self._command(pairing, game))

    def _command(self, pairing: Pairing, game: int) -> str:
        words = ["felek", "duel", "--watch", "--players", *map(_argument, pairing.seated(game))]
        words += ["--number", str(pairing.number(game))]
        words += ["--rules", "classic"] if self._terms.rules is Rules.CLASSIC else []
        return " ".join(map(_quoted, words))


def _argument(player: Submission) -> str:
    """A name that begins with a dash would be taken for an option, and a space would be lost."""
    name = str(player.file or player.kind)
    return f"./{name}" if re.match(r"[-\s]", name) else name


def _quoted(word: str) -> str:
    """As one word for the shell. No name on Windows has a double quote in it."""
    if sys.platform != "win32":
        return shlex.quote(word)
    return word if re.fullmatch(r"[\w.,:\\-]+", word) else f'"{word}"'


def _rated(card: Face, mistake: Mistake) -> str:
    win, draw, loss = (percent(chance, 0) for chance in card_prospects(mistake.view)[card])
    words = phrase("{card} (win {win}, draw {draw}, loss {loss})")
    return words.format(card=card.label, win=win, draw=draw, loss=loss)
