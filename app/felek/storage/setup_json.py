"""The keys that both games have: the game's number and its players."""

from typing import Any

from felek.core.chance import check_game_number, parse_game_number
from felek.core.record import Setup
from felek.core.refusal import Refusal
from felek.core.seat import Kind, Seat
from felek.core.text import phrase
from felek.storage.fields import Fields, OneOf, as_integer, as_text, at

COMMON_KEYS = ("format", "game", "number", "players")

# Fixed, so that a file without a number goes on in the same way each time it is opened.
DEFAULT_NUMBER = 1

_as_kind = OneOf(Kind)


def write_seats(setup: Setup[Any]) -> list[dict[str, str]]:
    return [
        ({"name": seat.name} if seat.name else {}) | {"kind": seat.kind.value}
        for seat in setup.seats
    ]


def read_number(fields: Fields) -> int:
    return fields.optional("number", _as_game_number, DEFAULT_NUMBER)


def read_seats(fields: Fields, usual: tuple[Seat, ...]) -> tuple[Seat, ...]:
    """The `usual` seats say how many players there are, and fill in what is left out."""
    if "players" not in fields:
        return usual
    entries = fields.entries("players")
    if len(entries) != len(usual):
        with at("players"):
            raise Refusal(phrase("The wheel has one player, and a duel has two."))
    return tuple(_read_seat(entry, place, usual[place]) for place, entry in enumerate(entries))


def _read_seat(entry: object, place: int, usual: Seat) -> Seat:
    with at(phrase("player {number}").format(number=place + 1)):
        fields = Fields(entry)
        fields.allow_only("name", "kind")
        return Seat(
            fields.optional("kind", _as_kind, usual.kind),
            fields.optional("name", as_text, usual.name),
        )


def _as_game_number(value: object) -> int:
    if isinstance(value, str):
        return parse_game_number(value)
    return check_game_number(as_integer(value))
