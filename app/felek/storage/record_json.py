"""A record as JSON data, and back. docs/file-format.md describes the keys."""

from dataclasses import dataclass
from typing import Any

from felek import catalog
from felek.core.fields import Pairs, at, missing, read_as, read_keys, read_word
from felek.core.record import Record
from felek.core.refusal import Refusal
from felek.core.text import phrase

NEWEST_FORMAT = 3


@dataclass
class _Version:
    format: int


def to_json(record: Record[Any]) -> dict[str, Any]:
    """In the oldest format that can hold the game, so that older releases open it if they can."""
    setup = record.setup
    own_keys = catalog.file_form(setup.game).write(record)
    return {"format": 1, "game": setup.game, "number": setup.number, **own_keys}


def from_json(data: object) -> Record[Any]:
    """Check `data` whole by playing it, or raise a `Refusal` with the place and the cause."""
    keys = read_keys(data) if isinstance(data, dict | Pairs) else {}
    if "format" not in keys and "game" not in keys:
        raise not_a_saved_game()
    # Asked first, because a newer format may have other games and other keys.
    if type(version := keys.get("format")) is not int:
        version = read_as(_Version, Pairs([("format", version)])).format
    if version > NEWEST_FORMAT:
        raise Refusal(phrase("This game was saved by a newer Felek. Update Felek to open it."))
    if version < 1:
        raise not_a_saved_game()
    if "game" not in keys:
        raise missing("game")
    with at("game"):
        game = read_word(keys["game"], {game: game for game in catalog.GAMES})
    return catalog.file_form(game).read(data)


def not_a_saved_game() -> Refusal:
    return Refusal(phrase('This is not a saved game, which has "format": 1 and a "game".'))
