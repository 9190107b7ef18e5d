"""A record as JSON data, and back. docs/file-format.md describes the keys."""

from importlib import import_module
from types import ModuleType
from typing import Any

from felek.core.record import Record
from felek.core.refusal import Refusal
from felek.core.text import phrase
from felek.storage.fields import Fields, OneOf, as_integer, is_object

FORMAT = 1

_as_game = OneOf(("wheel", "duel"))


def to_json(record: Record[Any]) -> dict[str, Any]:
    game = record.setup.game
    rest = _format_of(game).write(record.setup, record.moves)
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
    record: Record[Any] = _format_of(fields.required("game", _as_game)).read(fields)
    return record


def _format_of(game: str) -> ModuleType:
    """The module with the game's `read` and `write`. A launch imports only the one it needs."""
    return import_module(f"felek.storage.{game}_json")


def not_a_saved_game() -> Refusal:
    return Refusal(phrase('This is not a saved game, which has "format": 1 and a "game".'))
