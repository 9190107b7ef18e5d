"""The spins and absences of a picker in a saved file."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any

from felek.core.fields import at, missing, read_as, wrong
from felek.core.game import Move
from felek.core.record import Record
from felek.core.refusal import Refusal
from felek.core.text import phrase, quoted
from felek.wheel.files.design import check_place
from felek.wheel.picker.game import PickerGame
from felek.wheel.picker.moves import MarkAbsent, MarkPresent, Pick, PutBack
from felek.wheel.setup import PickerSetup


@dataclass
class SavedPick:
    place: int | None = None
    put_back: bool = False
    absent: bool | None = None
    day: str | None = None


def write_picks(moves: Sequence[Move]) -> list[dict[str, Any]]:
    return list(map(_entry, moves))


def read_picks(setup: PickerSetup, entries: Sequence[object]) -> Record[PickerGame]:
    game, moves = setup.start(), list[Move]()
    for number, entry in enumerate(entries, start=1):
        with at(phrase("spin {number}").format(number=number)):
            moves.append(_move(read_as(SavedPick, entry), setup))
            game.apply(moves[-1])
    return Record(setup, tuple(moves))


def _entry(move: Move) -> dict[str, Any]:
    match move:
        case Pick(place, day):
            return {"place": place + 1, "day": day.isoformat()} if day else {"place": place + 1}
        case MarkAbsent(place, day):
            return {"place": place + 1, "absent": True, "day": day.isoformat()}
        case MarkPresent(place):
            return {"place": place + 1, "absent": False}
    return {"put_back": True}


def _move(saved: SavedPick, setup: PickerSetup) -> Move:
    if saved.put_back and (saved.place, saved.absent) != (None, None):
        raise Refusal(phrase("An entry is a spin or puts everything back, not both."))
    if saved.put_back:
        return PutBack()
    if saved.place is None:
        raise missing("place")
    place = check_place(saved.place, setup.rules) - 1
    day = None if saved.day is None else _read_day(saved.day)
    if saved.absent is None:
        return Pick(place, day)
    if not saved.absent:
        return MarkPresent(place)
    if day is None:
        raise missing("day")
    return MarkAbsent(place, day)


def _read_day(typed: str) -> date:
    try:
        return date.fromisoformat(typed)
    except ValueError:
        reason = phrase("{value} is not a day. Write the year, month and day, as in 2027-09-20.")
        raise wrong("day", reason.format(value=quoted(typed))) from None
