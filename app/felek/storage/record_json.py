"""A record as JSON data, and back. docs/file-format.md describes the keys."""

from typing import Any

from felek.core.record import Record
from felek.core.refusal import Refusal
from felek.core.text import phrase
from felek.duel.setup import DuelSetup
from felek.storage.duel_json import read_duel, write_duel
from felek.storage.fields import Fields, OneOf, as_integer, is_object
from felek.storage.wheel_json import read_wheel, write_wheel
from felek.wheel.game import WheelSetup

FORMAT = 1

_as_game = OneOf(("wheel", "duel"))


def to_json(record: Record[Any]) -> dict[str, Any]:
    match record.setup:
        case WheelSetup() as setup:
            game, rest = "wheel", write_wheel(setup, record.moves)
        case DuelSetup() as setup:
            game, rest = "duel", write_duel(setup, record.moves)
        case other:
            raise TypeError(f"{other!r} has no saved form")
    return {"format": FORMAT, "game": game, "number": record.setup.number, **rest}


def from_json(data: object) -> Record[Any]:
    """Check `data` whole by playing it, or raise a `Refusal` with the place and the cause."""
    fields = Fields(data if is_object(data) else {})
    if "format" not in fields and "game" not in fields:
        raise not_a_saved_game()
    version = fields.required("format", as_integer)
    # Asked first, because a newer format may have other games and other keys.
    if version > FORMAT:
        raise Refusal(phrase("This game was saved by a newer Felek. Update Felek to open it."))
    if version < FORMAT:
        raise not_a_saved_game()
    game = fields.required("game", _as_game)
    return read_wheel(fields) if game == "wheel" else read_duel(fields)


def not_a_saved_game() -> Refusal:
    return Refusal(phrase('This is not a saved game, which has "format": 1 and a "game".'))
