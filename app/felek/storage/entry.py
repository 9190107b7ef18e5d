"""One game as the history holds it."""

import json
from enum import StrEnum, auto
from typing import Any, NamedTuple

from felek.core.record import Record
from felek.core.refusal import Refusal
from felek.core.text import phrase


class GameKind(StrEnum):
    WHEEL = auto()
    DUEL = auto()
    WATCH = auto()


class Aid(StrEnum):
    """What first made a game practice."""

    REVEAL = auto()
    UNDO = auto()
    HINT = auto()
    NUMBER = auto()
    REPEAT = auto()
    FILE = auto()


class Outcome(StrEnum):
    """For the person who played; in a watched duel, for the first computer."""

    WIN = auto()
    DRAW = auto()
    LOSS = auto()
    STOPPED = auto()
    BANKRUPT = auto()
    FORFEIT = auto()


class Entry(NamedTuple):
    """A row of the table `games`, which docs/history.md describes.

    `ending` says how the game ended, and `outcome` how it stands in the figures. They differ
    where help was used. `holder` names the last window of a game that can be continued.
    """

    key: str
    kind: str
    variant: str
    number: int
    played_at: int
    player: str
    score: int
    rival_score: int | None
    ending: str | None
    practice: str | None
    outcome: str | None
    holder: str | None
    record: str

    @property
    def counts(self) -> bool:
        """Whether the game is on course to count in the player's own figures."""
        return not self.practice and self.kind != GameKind.WATCH

    def given_up(self) -> "Entry":
        return self._replace(outcome=Outcome.FORFEIT) if self.counts else self

    def read_record(self) -> Record[Any]:
        from felek.storage.record_json import from_json

        try:
            return from_json(json.loads(self.record))
        except ValueError as error:
            message = phrase("Game {number} in the history is damaged and cannot be opened.")
            raise Refusal(message.format(number=self.number)) from error
