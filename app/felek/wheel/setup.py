"""How a wheel game begins: who plays, and on which wheel."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

from felek.core.game import Move
from felek.core.record import Options, Record, Setup
from felek.core.refusal import Refusal
from felek.core.seat import Seat, naming_one_person
from felek.core.text import phrase
from felek.wheel.game import WheelGame
from felek.wheel.moves import Stop
from felek.wheel.number_draw import NumberDraw
from felek.wheel.picker.game import PickerGame
from felek.wheel.rules import CLASSIC, WheelRules, check_player_count, check_players
from felek.wheel.wheel import Wheel

ALONE = (Seat(),)


@dataclass(frozen=True)
class WheelOptions(Options):
    game = "wheel"

    seats: tuple[Seat, ...] = ALONE
    rules: WheelRules = CLASSIC

    def __post_init__(self) -> None:
        check_players(len(self.seats), self.rules)

    @classmethod
    def between(cls, names: Sequence[str], rules: WheelRules = CLASSIC) -> Self:
        return cls(naming_one_person(tuple(Seat(name=name) for name in names), ""), rules)

    def deal(self, number: int) -> "WheelSetup | PickerSetup":
        kind = PickerSetup if self.rules.is_picker else WheelSetup
        return kind(number, self.seats, self.rules)

    @property
    def mode(self) -> str:
        return "picker" if self.rules.is_picker else "wheel"

    @property
    def has_own_rules(self) -> bool:
        return self.rules != CLASSIC

    def with_next_beginning(self) -> Self:
        """The same players, with the first turn moved on by one."""
        return replace(self, seats=self.seats[1:] + self.seats[:1])


@dataclass(frozen=True)
class WheelSetup(Setup[WheelGame]):
    game = "wheel"

    seats: tuple[Seat, ...] = ALONE
    rules: WheelRules = CLASSIC

    def __post_init__(self) -> None:
        super().__post_init__()
        check_player_count(len(self.seats))

    def start(self) -> WheelGame:
        rules = self.rules
        draw = NumberDraw((), rules.numbers, rules.draw)
        return WheelGame(self.number, Wheel(rules.segments), draw, rules.start, len(self.seats))

    @property
    def options(self) -> WheelOptions:
        return WheelOptions.between([seat.name for seat in self.seats], self.rules)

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


@dataclass(frozen=True)
class PickerSetup(Setup[PickerGame]):
    game = "wheel"

    rules: WheelRules

    def start(self) -> PickerGame:
        return PickerGame(self.number, self.rules)

    @property
    def options(self) -> WheelOptions:
        return WheelOptions(rules=self.rules)

    @property
    def is_exercise(self) -> bool:
        return True

    @property
    def is_draw(self) -> bool:
        return self.rules.remove

    @property
    def undo_is_free(self) -> bool:
        return True

    def naming(self, name: str) -> Self:
        """Nobody plays a picker."""
        return self


def wheel_of(record: Record[Any]) -> WheelRules:
    if not isinstance(record.setup, WheelSetup | PickerSetup):
        raise Refusal(phrase("That file holds another game, and no wheel."))
    return record.setup.rules
