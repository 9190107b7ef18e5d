"""A wheel game in a saved file. A spin and its guess are two moves, but one entry."""

from collections.abc import Iterable
from typing import Any

from felek.core.game import Move
from felek.core.record import Record
from felek.core.text import phrase
from felek.storage.fields import Fields, OneOf, as_flag, as_integer, at, missing
from felek.storage.setup_json import COMMON_KEYS, read_number, read_seats, write_seats
from felek.wheel.game import WheelGame, WheelSetup
from felek.wheel.moves import Guess, Spin, Stop
from felek.wheel.wheel import Segment

_as_segment = OneOf(Segment)


def write(setup: WheelSetup, moves: Iterable[Move]) -> dict[str, Any]:
    spins: list[dict[str, Any]] = []
    stopped = False
    for move in moves:
        match move:
            case Spin(segment, drawn):
                spins.append({"segment": segment.value, "drawn": list(drawn)})
            case Guess(numbers):
                spins[-1]["guess"] = list(numbers)
            case Stop():
                stopped = True
    return {"players": write_seats(setup), "spins": spins, "stopped": stopped}


def read(fields: Fields) -> Record[WheelGame]:
    fields.allow_only(*COMMON_KEYS, "spins", "stopped")
    setup = WheelSetup(read_number(fields), read_seats(fields, WheelSetup.seats))
    game = setup.start()
    moves: list[Move] = []
    entries = fields.entries("spins")
    for number, entry in enumerate(entries, start=1):
        with at(phrase("spin {number}").format(number=number)):
            moves += _play_spin(game, Fields(entry), is_last=number == len(entries))
    if fields.optional("stopped", as_flag, False):
        with at("stopped"):
            game.apply(Stop())
        moves.append(Stop())
    return Record(setup, tuple(moves))


def _play_spin(game: WheelGame, fields: Fields, is_last: bool) -> list[Move]:
    """Make the moves of one entry, and give them."""
    fields.allow_only("segment", "drawn", "guess")
    segment = fields.required("segment", _as_segment)
    # Away from a prize no score depends on the numbers, so the game may draw them itself.
    drawn = _read_numbers(fields, "drawn", needed=segment.is_prize) or game.next_spin().drawn
    spin = Spin(segment, drawn)
    game.apply(spin)
    guess = Guess(_read_numbers(fields, "guess", needed=segment.is_prize and not is_last))
    if not guess.numbers:
        return [spin]
    with at("guess"):
        game.apply(guess)
    return [spin, guess]


def _read_numbers(fields: Fields, key: str, needed: bool) -> tuple[int, ...]:
    entries = fields.entries(key)
    if needed and not entries:
        raise missing(key)
    with at(key):
        return tuple(map(as_integer, entries))
