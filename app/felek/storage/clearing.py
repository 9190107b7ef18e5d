"""Clearing the history. The games on the tables stay, and so do the class draws."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from felek.storage.history import History
from felek.storage.statistics import count_games
from felek.storage.stored_game import StoredGame


class Clearing(NamedTuple):
    """How many games would go, how many would stay, and how many draws the user may let go."""

    past: int
    unfinished: int
    staying: int
    draws: int

    @classmethod
    def of(
        cls, history: History, on_tables: Sequence[StoredGame], draws: Sequence[StoredGame]
    ) -> Self:
        games, unfinished = history.read(count_games, (0, 0))
        open_draws = sum(draw.can_continue for draw in draws)
        finished = games - unfinished - (len(draws) - open_draws)
        staying = _other_than(draws, on_tables)
        return cls(
            # A match that stands between two duels stays, but the duel that has ended goes.
            past=finished + sum(game.ending is not None for game in staying),
            unfinished=max(unfinished - len(staying) - open_draws, 0),
            staying=len(staying),
            draws=sum(not history.is_elsewhere(draw) for draw in draws),
        )


def clear(
    history: History, on_tables: Sequence[StoredGame], draws: Sequence[StoredGame], draws_too: bool
) -> None:
    """A draw that is open in another window always stays. May raise `Refusal`."""
    going_on = filter(history.is_elsewhere, draws) if draws_too else draws
    history.clear([*_other_than(draws, on_tables), *going_on])


def _other_than(draws: Sequence[StoredGame], games: Sequence[StoredGame]) -> list[StoredGame]:
    keys = {draw.key for draw in draws}
    return [game for game in games if game.key not in keys]
