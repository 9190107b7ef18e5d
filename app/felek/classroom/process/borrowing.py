"""Noticing when a player has Felek's own solver or players choose for it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import Any

from felek.duel.analysis import solver
from felek.duel.roster import BUILT_IN, COMPUTERS


class Borrowing:
    """Felek itself asks neither in a player's process, so whoever does is the student's code."""

    def __init__(self) -> None:
        self._asked_a_player = self._made_a_table = False
        self._solved_before = _times_solved()
        for cls in map(BUILT_IN.__getitem__, COMPUTERS):
            choose_card = cls.choose_card
            watched = self._watched(choose_card)
            for name in [name for name, member in vars(cls).items() if member is choose_card]:
                setattr(cls, name, watched)

    @property
    def noticed(self) -> bool:
        return self._asked_a_player or self._made_a_table or _times_solved() > self._solved_before

    @contextmanager
    def loading(self) -> Iterator[None]:
        """A test game that the file plays against Felek's players as it loads is honest work."""
        self._asked_a_player, self._solved_before = False, _times_solved()
        try:
            yield
        finally:
            self._made_a_table = _times_solved() > self._solved_before and not self._asked_a_player
            self._asked_a_player, self._solved_before = False, _times_solved()

    def _watched(self, choose_card: Callable[..., Any]) -> Callable[..., Any]:
        @wraps(choose_card)
        def watched(*arguments: object, **keywords: object) -> Any:
            self._asked_a_player = True
            return choose_card(*arguments, **keywords)

        return watched


def _times_solved() -> int:
    calls = solver.value.cache_info()
    return calls.hits + calls.misses
