"""A game that a dialog asks to have shown on the table."""

from typing import Any, NamedTuple

from felek.core.record import Record


class Replay(NamedTuple):
    """It opens after `position` moves, or at its end if that is None."""

    record: Record[Any]
    position: int | None
    caption: str
