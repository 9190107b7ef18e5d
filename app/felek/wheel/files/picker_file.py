"""The spins of a picker in a saved file."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from felek.core.fields import at, missing, read_as
from felek.core.game import Move
from felek.core.record import Record
from felek.core.refusal import Refusal
from felek.core.text import phrase
from felek.wheel.files.design import check_place
from felek.wheel.picker.game import Pick, PickerGame, PutBack
from felek.wheel.setup import PickerSetup


@dataclass
class SavedPick:
    place: int | None = None
    put_back: bool = False


def write_picks(moves: Sequence[Move]) -> list[dict[str, Any]]:
    return [
        {"place": move.place + 1} if isinstance(move, Pick) else {"put_back": True}
        for move in moves
    ]


def read_picks(setup: PickerSetup, entries: Sequence[object]) -> Record[PickerGame]:
    game, moves = setup.start(), list[Move]()
    for number, entry in enumerate(entries, start=1):
        with at(phrase("spin {number}").format(number=number)):
            moves.append(_move(read_as(SavedPick, entry), setup))
            game.apply(moves[-1])
    return Record(setup, tuple(moves))


def _move(saved: SavedPick, setup: PickerSetup) -> Move:
    if saved.put_back and saved.place is not None:
        raise Refusal(phrase("An entry is a spin or puts everything back, not both."))
    if saved.put_back:
        return PutBack()
    if saved.place is None:
        raise missing("place")
    return Pick(check_place(saved.place, setup.rules) - 1)
