"""A record as JSON data, and back. docs/file-format.md describes the keys."""

import json
from dataclasses import dataclass
from typing import Any

from felek.core.fields import Pairs, at_key, missing, read_as, read_keys, read_word
from felek.core.record import Record
from felek.core.refusal import Refusal
from felek.core.text import phrase
from felek.games import GAMES

NEWEST_FORMAT = 4


@dataclass
class _Format:
    format: int


def to_json(record: Record[Any]) -> dict[str, Any]:
    setup = record.setup
    own_keys = GAMES[setup.game].file_form.write(record)
    return {"format": NEWEST_FORMAT, "game": setup.game, "number": setup.number, **own_keys}


def from_json(data: object) -> Record[Any]:
    """Check `data` whole by playing it, or raise a `Refusal` with the place and the cause."""
    keys = read_keys(data) if isinstance(data, dict | Pairs) else {}
    if "format" not in keys and "game" not in keys:
        raise not_a_saved_game()
    # Asked first, because a newer format may have other games and other keys.
    if type(version := keys.get("format")) is not int:
        version = read_as(_Format, Pairs([("format", version)])).format
    if version > NEWEST_FORMAT:
        raise Refusal(phrase("This game was saved by a newer Felek. Update Felek to open it."))
    if version < 1:
        raise not_a_saved_game()
    if "game" not in keys:
        raise missing("game")
    with at_key("game"):
        game = read_word(keys["game"], {game: game for game in GAMES})
    return GAMES[game].file_form.read(data)


def to_text(record: Record[Any]) -> str:
    """On one line, for the history and the settings."""
    return json.dumps(to_json(record), separators=(",", ":"))


def from_text(text: str) -> Record[Any]:
    """Felek wrote the text. If it has been damaged since, the refusal may give no reason."""
    try:
        return from_json(json.loads(text))
    except (ValueError, TypeError, AttributeError, LookupError, RecursionError) as error:
        raise Refusal(str(error) if isinstance(error, Refusal) else "") from error


def not_a_saved_game() -> Refusal:
    return Refusal(phrase('This is not a saved game, which has "format": 1 and a "game".'))
