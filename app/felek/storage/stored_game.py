"""One game as the history holds it."""

import json
import time
from contextlib import suppress
from enum import StrEnum, auto
from typing import Any, NamedTuple, Self

from felek.core.category import Category
from felek.core.game import Game
from felek.core.record import Record
from felek.core.refusal import Refusal
from felek.core.seat import in_present_language, names_of
from felek.core.text import phrase
from felek.games import GAMES, is_watched
from felek.storage.record_json import from_text, to_text


class Aid(StrEnum):
    """What first made a game practice."""

    REVEAL = auto()
    UNDO = auto()
    HINT = auto()
    NUMBER = auto()
    REPEAT = auto()
    FILE = auto()
    PUZZLE = auto()
    PICKER = auto()
    SHOW = auto()
    OWN_PLAYER = auto()


# By its mode, what makes an exercise practice from its start.
EXERCISES = {"puzzle": Aid.PUZZLE, "picker": Aid.PICKER, "show": Aid.SHOW}


class StoredGame(NamedTuple):
    """A row of the table `games`, which docs/history.md describes.

    `ending` says how the game ended, and `outcome` how it stands in the statistics, where
    practice has none.
    """

    key: str
    mode: str
    rules: str
    rules_name: str
    players: int
    first_kind: str
    second_kind: str
    number: int
    played_at: int
    player: str
    score: int
    rival_score: int | None
    ending: str | None
    practice: str | None
    outcome: str | None
    can_continue: bool
    achieved: bool
    game_of_match: int | None
    match_length: int | None
    people: str | None
    record: str

    @classmethod
    def of(cls, key: str, record: Record[Any], game: Game[Any], practice: str | None) -> Self:
        """The row for a game, from the side of the person who plays it, or of the first seat."""
        setup, standings = record.setup, list(game.standings())
        seat = next(iter(setup.people), 0)
        names = names_of(setup.seats)
        people = [(names[each], *standings[each][:2]) for each in setup.people]
        own = standings.pop(seat)
        return cls(
            key,
            setup.mode,
            *GAMES[setup.game].reporter.category(setup.options),
            number=setup.number,
            played_at=int(time.time()),
            player=setup.seats[seat].name,
            score=own.score,
            rival_score=max((rival.score for rival in standings), default=None),
            ending=own.outcome,
            practice=practice,
            outcome=None if practice else own.outcome,
            can_continue=not game.over or setup.sequel(game) is not None,
            game_of_match=None if setup.games_before is None else setup.games_before + 1,
            match_length=setup.match_length,
            record=to_text(record),
            people=json.dumps(people, ensure_ascii=False) if len(people) > 1 else None,
            achieved=(setup.is_exercise or not practice) and setup.is_achieved(game),
        )

    @property
    def category(self) -> Category:
        return Category(*(getattr(self, column) for column in Category._fields))

    @property
    def counts(self) -> bool:
        """Whether the game is on course to count in the player's own statistics."""
        return not self.practice and not is_watched(self.mode)

    def without_result(self) -> Self:
        """For a match that stands between two games, the row of the next one under the same key."""
        with suppress(Refusal):
            if self.ending:
                record = self.read_record()
                if setup := record.setup.sequel(record.replay()):
                    return self.of(self.key, Record(setup), setup.start(), self.practice)
        return self

    def standings(self) -> list[tuple[str, int, str]]:
        return standings_in(self.people) if self.people else []

    def read_record(self) -> Record[Any]:
        try:
            return from_text(self.record)
        except Refusal as cause:
            message = phrase("Game {number} in the history is damaged and cannot be opened.")
            raise Refusal(f"{message.format(number=self.number)} {cause}".strip()) from cause


def standings_in(people: str) -> list[tuple[str, int, str]]:
    """The name, score and outcome of each player, in a game between several people."""
    with suppress(ValueError, TypeError):
        return [
            (in_present_language(str(name)), int(score), str(end))
            for name, score, end in json.loads(people)
        ]
    return []
