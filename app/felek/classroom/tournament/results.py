"""What a tournament comes to: each player's placing, and each pair's tally."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Self

from felek.classroom.flags import Flag
from felek.classroom.margins import margin_of_sum
from felek.classroom.problem import Problem
from felek.classroom.refereeing.pairing import ChoiceTally, Fault, Pairing, add_fault
from felek.classroom.refereeing.terms import Terms
from felek.classroom.submissions.submission import Submission
from felek.core.text import alphabetical
from felek.duel.round import SEATS, other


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
    choices: ChoiceTally = field(default_factory=ChoiceTally)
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
        """Of wins less losses."""
        margin = margin_of_sum(self.by_deal)
        return None if margin is None else round(margin)


@dataclass(frozen=True)
class Remarks:
    """What is known of the players beside their games.

    `refused` has the files that did not load, and `absent` the students who sent no player.
    `classes` names the one that played, for each file that has several.
    """

    out: Collection[Submission] = ()
    refused: Mapping[Submission, Problem] = field(default_factory=dict)
    absent: Mapping[str, Problem] = field(default_factory=dict)
    flags: Mapping[Submission, Sequence[Flag]] = field(default_factory=dict)
    classes: Mapping[Submission, str] = field(default_factory=dict)


class Results:
    """`standings` are best first."""

    def __init__(
        self,
        terms: Terms,
        players: Sequence[Submission],
        pairings: Sequence[Pairing],
        remarks: Remarks,
    ) -> None:
        self.terms, self.pairings, self.remarks = terms, pairings, remarks
        self._pairings = {frozenset(pairing.players): pairing for pairing in pairings}
        deals = terms.games // len(SEATS)
        standings = {
            player: Placing(player, player in remarks.out, [0] * deals) for player in players
        }
        for pairing in pairings:
            self._count(pairing, [standings[player] for player in pairing.players])
        self.standings = sorted(
            standings.values(),
            key=lambda each: (-each.tally.net, each.out, alphabetical(each.player.name)),
        )
        nets = [each.tally.net for each in self.standings]
        for placing, net in zip(self.standings, nets, strict=True):
            placing.rank = nets.index(net) + 1

    @property
    def faults(self) -> list[Fault]:
        return [fault for placing in self.standings for fault in placing.faults]

    @property
    def unranked(self) -> list[str]:
        """The names of those who could not play."""
        return [*(player.name for player in self.remarks.refused), *self.remarks.absent]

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
                placing.choices.count += pairing.choices[side].count
                placing.choices.best += pairing.choices[side].best
            placing.against[opponent.player] = WinDrawLoss.of(results)
            for game, result in enumerate(results):
                placing.by_deal[game // len(SEATS)] += result
            # A game that was awarded to a player is not held against it.
            for fault in pairing.faults if placing.out or not opponent.out else ():
                if fault.player == placing.player:
                    add_fault(placing.faults, fault)
