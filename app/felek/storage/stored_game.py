"""One game as the history holds it."""

import json
import time
from contextlib import suppress
from enum import StrEnum, auto
from typing import Any, NamedTuple, Self

from felek import catalog
from felek.core.game import Game
from felek.core.record import Record
from felek.core.refusal import Refusal
from felek.core.seat import names_of
from felek.core.text import phrase
from felek.storage.record_json import from_json, to_json


class Aid(StrEnum):
    """What first made a game practice."""

    REVEAL = auto()
    UNDO = auto()
    HINT = auto()
    NUMBER = auto()
    REPEAT = auto()
    FILE = auto()
    PUZZLE = auto()
    OWN_PLAYER = auto()


class StoredGame(NamedTuple):
    """A row of the table `games`, which docs/history.md describes.

    `ending` says how the game ended, and `outcome` how it stands in the statistics. They differ
    in practice. `holder` is set while the game, or its match, can be continued.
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
    people: str | None = None
    achievement: str | None = None

    @classmethod
    def of(cls, key: str, record: Record[Any], game: Game[Any], practice: str | None) -> Self:
        """The row for a game, from the side of the person who plays it, or of the first seat."""
        setup, standings = record.setup, list(game.standings())
        seat = next(iter(setup.people), 0)
        names = names_of(setup.seats)
        people = [(names[each], *standings[each][:2]) for each in setup.people]
        own = standings.pop(seat)
        return cls(
            key=key,
            kind=setup.table,
            variant=setup.variant,
            number=setup.number,
            played_at=int(time.time()),
            player=setup.seats[seat].name,
            score=own.score,
            rival_score=max((rival.score for rival in standings), default=None),
            ending=own.outcome,
            practice=practice,
            outcome=None if practice else own.outcome,
            holder=None if game.over and not setup.sequel(game) else "open",
            record=json.dumps(to_json(record), separators=(",", ":")),
            people=json.dumps(people, ensure_ascii=False) if len(people) > 1 else None,
            achievement=setup.achievement(game) if setup.is_exercise or not practice else None,
        )

    @property
    def counts(self) -> bool:
        """Whether the game is on course to count in the player's own statistics."""
        return not self.practice and not catalog.is_watched(self.kind)

    def standings(self) -> list[tuple[str, int, str]]:
        return standings_in(self.people) if self.people else []

    def read_record(self) -> Record[Any]:
        try:
            return from_json(json.loads(self.record))
        except (ValueError, TypeError, AttributeError, LookupError, RecursionError) as error:
            message = phrase("Game {number} in the history is damaged and cannot be opened.")
            cause = f" {error}" if isinstance(error, Refusal) else ""
            raise Refusal(message.format(number=self.number) + cause) from error


def standings_in(people: str) -> list[tuple[str, int, str]]:
    """The name, score and outcome of each player, in a game between several people."""
    with suppress(ValueError, TypeError):
        return [(str(name), int(score), str(end)) for name, score, end in json.loads(people)]
    return []
