"""What a tournament comes to: each player's placing, and each pair's tally."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from math import sqrt
from statistics import NormalDist, stdev
from typing import NamedTuple, Self

from felek.classroom.pairing import Fault, Marks, Pairing, add_fault
from felek.classroom.problem import Problem
from felek.classroom.referee import Terms
from felek.classroom.submissions import Submission
from felek.core.text import fold
from felek.duel.round import SEATS, other

_LARGE_SAMPLE = 30
_T_SERIES = (NormalDist().inv_cdf(0.975), 2.372, 2.823, 2.556, 1.590)


class WinDrawLoss(NamedTuple):
    win: int = 0
    draw: int = 0
    loss: int = 0

    @classmethod
    def of(cls, results: Sequence[int]) -> Self:
        return cls(results.count(1), results.count(0), results.count(-1))

    @property
    def net(self) -> int:
        return self.win - self.loss


@dataclass
class Placing:
    """`by_deal` is wins less losses on each deal, over both seats and all opponents."""

    player: Submission
    out: bool
    by_deal: list[int]
    against: dict[Submission, WinDrawLoss] = field(default_factory=dict)
    marks: Marks = field(default_factory=Marks)
    faults: list[Fault] = field(default_factory=list)
    rank: int = 0

    @property
    def tally(self) -> WinDrawLoss:
        return WinDrawLoss(*map(sum, zip(*self.against.values(), strict=True)))

    @property
    def fault_count(self) -> int:
        return sum(fault.count for fault in self.faults)

    @property
    def margin(self) -> int | None:
        """How far wins less losses are from their mean over all deals, in 95 tournaments of 100.

        The games of one deal share its luck, so it is the deals that are the sample.
        """
        if (deals := len(self.by_deal)) < 2:
            return None
        return round(_deviations_for_95_percent(deals) * stdev(self.by_deal) * sqrt(deals))


def _deviations_for_95_percent(sample: int) -> float:
    """A small sample needs Student's t, which is given here by its series."""
    terms = _T_SERIES if sample < _LARGE_SAMPLE else _T_SERIES[:1]
    return sum(term * (sample - 1.0) ** -power for power, term in enumerate(terms))


class Results:
    """`standings` are best first. `refused` has the files that did not load."""

    def __init__(
        self,
        terms: Terms,
        players: Sequence[Submission],
        pairings: Sequence[Pairing],
        out: Collection[Submission],
        refused: Mapping[Submission, Problem],
    ) -> None:
        self.terms, self.refused = terms, refused
        self._pairings = {frozenset(pairing.players): pairing for pairing in pairings}
        deals = terms.games // len(SEATS)
        standings = {player: Placing(player, player in out, [0] * deals) for player in players}
        for pairing in pairings:
            self._count(pairing, [standings[player] for player in pairing.players])
        self.standings = sorted(
            standings.values(), key=lambda each: (-each.tally.net, each.out, fold(each.player.name))
        )
        nets = [each.tally.net for each in self.standings]
        for placing, net in zip(self.standings, nets, strict=True):
            placing.rank = nets.index(net) + 1

    @property
    def faults(self) -> list[Fault]:
        return [fault for placing in self.standings for fault in placing.faults]

    def pairing(self, first: Submission, second: Submission) -> Pairing:
        return self._pairings[frozenset((first, second))]

    def _count(self, pairing: Pairing, sides: Sequence[Placing]) -> None:
        games = pairing.games()
        for side, placing in enumerate(sides):
            opponent = sides[other(side)]
            if placing.out or opponent.out:
                results = [-1 if placing.out else 1] * self.terms.games
            else:
                results = [-game.result if side else game.result for game in games]
                placing.marks.choices += pairing.marks[side].choices
                placing.marks.best += pairing.marks[side].best
            placing.against[opponent.player] = WinDrawLoss.of(results)
            for game, result in enumerate(results):
                placing.by_deal[game // len(SEATS)] += result
            # A game that was awarded to a player is not held against it.
            for fault in pairing.faults if placing.out or not opponent.out else ():
                if fault.player == placing.player:
                    add_fault(placing.faults, fault)
