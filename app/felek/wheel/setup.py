"""How a wheel game begins: who plays, and on which wheel."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from felek.core.chance import Chance
from felek.core.game import Move
from felek.core.lineup import Lineup
from felek.core.record import Record, Setup
from felek.core.seat import Seat
from felek.wheel.game import WheelGame
from felek.wheel.moves import Stop
from felek.wheel.number_draw import NumberDraw
from felek.wheel.rules import CLASSIC, WheelRules, check_player_count
from felek.wheel.wheel import Wheel


@dataclass(frozen=True)
class WheelSetup(Setup[WheelGame]):
    game = "wheel"

    seats: tuple[Seat, ...] = (Seat(),)
    rules: WheelRules = CLASSIC

    def __post_init__(self) -> None:
        super().__post_init__()
        check_player_count(len(self.seats))

    @classmethod
    def between(cls, number: int, names: Sequence[str], rules: WheelRules | None = None) -> Self:
        """For several players, or with no names for one."""
        return cls(number, tuple(Seat(name=name) for name in names or [""]), rules or CLASSIC)

    def start(self) -> WheelGame:
        rules = self.rules
        draw = NumberDraw((), rules.numbers, rules.draw)
        return WheelGame(self.number, Wheel(rules.segments), draw, rules.start, len(self.seats))

    @property
    def variant(self) -> str:
        """Such as "4 players", and for an own wheel a fingerprint and its name after a bar."""
        players = f"{len(self.seats)} players" if len(self.seats) > 1 else ""
        if self.rules == CLASSIC:
            return players
        segments, *draw, name, _ = self.rules
        plain = [(s.kind, getattr(s, "amount", 0), s.hits_needed, s.weight) for s in segments]
        return f"{players}|{Chance(1, repr([plain, draw])).below(2**32):08x}|{name}"

    @property
    def lineup(self) -> Lineup:
        return super().lineup._replace(rules=None if self.rules == CLASSIC else self.rules)

    @property
    def people(self) -> list[int]:
        """No computer plays at the wheel, whatever a file calls a player."""
        return list(range(len(self.seats)))

    def result_before_help(self, moves: tuple[Move, ...]) -> Record[WheelGame] | None:
        """One person could have stopped. A spin that still waits for its guess is left out."""
        if len(self.seats) > 1:
            return None
        waiting = Record(self, moves).replay().view().open_spin
        return Record(self, (*(moves[:-1] if waiting else moves), Stop()))
