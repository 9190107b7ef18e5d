"""The games of two players, kept in a few bytes each so that any of them can be replayed."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from felek.classroom.problem import Problem
from felek.classroom.refereeing.turns import lay
from felek.classroom.submissions.submission import Submission, seats_of
from felek.core.record import Record
from felek.duel.game import DuelGame
from felek.duel.round import SEATS
from felek.duel.setup import DuelSetup
from felek.duel.view import DuelView


class PlayedGame(NamedTuple):
    """`places` are as in `TurnFinder`. `result` is 1, 0 or −1 for the pairing's first player.

    The loser of a game that is `faulty` failed to make the next move.
    """

    places: str
    result: int
    faulty: bool


@dataclass
class Fault:
    """One kind of problem: the first game in which `player` had it, and in how many it did."""

    player: Submission
    problem: Problem
    pairing: "Pairing"
    game: int
    count: int = 1

    @property
    def record(self) -> Record[DuelGame]:
        return self.pairing.record(self.game)

    @property
    def seat(self) -> int:
        return self.pairing.side_in(self.pairing.players.index(self.player), self.game)

    @property
    def view(self) -> DuelView:
        """What the player saw when it went wrong."""
        return self.record.replay().view(self.seat)

    @property
    def number(self) -> int:
        return self.pairing.number(self.game)


@dataclass
class ChoiceTally:
    """Of the choices in which one card was worse than another, how many were of a best card."""

    count: int = 0
    best: int = 0

    @property
    def share(self) -> float | None:
        return self.best / self.count if self.count else None


@dataclass(eq=False)
class Pairing:
    """Each deal is played twice running, and the players change seats in between.

    `log` holds the games, compressed.
    """

    players: tuple[Submission, Submission]
    deals: Sequence[DuelSetup]
    faults: list[Fault] = field(default_factory=list)
    choices: tuple[ChoiceTally, ChoiceTally] = field(
        default_factory=lambda: (ChoiceTally(), ChoiceTally())
    )
    log: bytes = zlib.compress(b"")

    @staticmethod
    def side_in(seat: int, game: int) -> int:
        """Which of `players` has this seat in this game. It also gives the seat of a side."""
        return (seat + game) % len(SEATS)

    def seated(self, game: int) -> list[Submission]:
        return [self.players[self.side_in(seat, game)] for seat in SEATS]

    def number(self, game: int) -> int:
        return self.deals[game // len(SEATS)].number

    def setup(self, game: int) -> DuelSetup:
        return replace(self.deals[game // len(SEATS)], seats=seats_of(self.seated(game)))

    def keep(self, games: Sequence[PlayedGame]) -> None:
        lines = (f"{places} {result} {faulty:d}" for places, result, faulty in games)
        self.log = zlib.compress("\n".join(lines).encode())

    def games(self) -> list[PlayedGame]:
        lines = (line.split(" ") for line in zlib.decompress(self.log).decode().splitlines())
        return [PlayedGame(places, int(result), fault == "1") for places, result, fault in lines]

    def record(self, game: int, played: PlayedGame | None = None) -> Record[DuelGame]:
        """It names no code, so replaying it runs none."""
        duel, places = (setup := self.setup(game)).start(), (played or self.games()[game]).places
        return Record(setup, tuple(lay(duel, int(place)) for place in places))


def add_fault(faults: list[Fault], fault: Fault) -> None:
    """Count it with the same player's fault of the same kind, if there is one."""
    for known in faults:
        if (known.player, known.problem.kind) == (fault.player, fault.problem.kind):
            known.count += fault.count
            return
    faults.append(replace(fault))
