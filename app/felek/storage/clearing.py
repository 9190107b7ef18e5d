"""Clearing the history. The games on the tables stay, and so do the class draws."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from felek.storage.history import History
from felek.storage.statistics import count_games
from felek.storage.stored_game import StoredGame

_DRAW = "picker"


class Clearing(NamedTuple):
    """How many games would go, how many would stay, and how many draws the user may let go."""

    past: int
    unfinished: int
    staying: int
    draws: int

    @classmethod
    def of(cls, history: History, on_tables: Sequence[StoredGame]) -> Self:
        games, unfinished = history.read(count_games, (0, 0))
        staying, draws = _games_among(on_tables), history.unfinished(_DRAW)
        return cls(
            # A match that stands between two duels stays, but the duel that has ended goes.
            past=games - unfinished + sum(game.ending is not None for game in staying),
            unfinished=max(unfinished - len(staying) - len(draws), 0),
            staying=len(staying),
            draws=sum(not history.is_elsewhere(draw) for draw in draws),
        )


def clear(history: History, on_tables: Sequence[StoredGame], draws_too: bool) -> None:
    """A draw that is open in another window always stays. May raise `Refusal`."""
    draws = [d for d in history.unfinished(_DRAW) if not draws_too or history.is_elsewhere(d)]
    history.clear([*_games_among(on_tables), *draws])


def _games_among(stored: Sequence[StoredGame]) -> list[StoredGame]:
    return [game for game in stored if game.mode != _DRAW]
