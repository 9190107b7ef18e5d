"""How far a long run has got."""

import time
from collections.abc import Callable
from threading import Event

from felek.core.numerals import number, percent
from felek.core.text import phrase

# A run starts slowly, while its processes start and its caches fill.
_SECONDS_TO_JUDGE_PACE, _SHARE_TO_JUDGE_PACE = 3, 0.02


class Progress:
    """The run counts its steps here, and any thread may read them or set `cancelled`.

    `slow` has the names of the players that hold the run up. `listener` hears of every step.
    """

    def __init__(
        self,
        listener: Callable[["Progress"], object] = lambda progress: None,
        cancelled: Event | None = None,
    ) -> None:
        self.cancelled = cancelled or Event()
        self.settled = self.total = 0
        self.of_games = True
        self.slow: tuple[str, ...] = ()
        self._listener, self._began = listener, time.monotonic()

    def expect(self, steps: int, of_games: bool = True) -> None:
        """Begin a part of the run. Its steps are games, or else have no name."""
        self.settled, self.total, self.of_games, self.slow = 0, steps, of_games, ()
        self._began = time.monotonic()

    def advance(self, steps: int) -> None:
        self.settled += steps
        self._listener(self)

    def words(self) -> str:
        if not self.total:
            return phrase("Loading the files…")
        return " · ".join(filter(None, (self._done(), self._time_left(), self.who_is_slow())))

    def who_is_slow(self) -> str:
        return phrase("Slow: {names}").format(names=", ".join(self.slow)) if self.slow else ""

    def _done(self) -> str:
        if not self.of_games:
            share = 100 * self.settled // self.total / 100
            return phrase("Marking: {share}").format(share=percent(share, 0))
        count = phrase("{played} of {games} games played")
        return count.format(played=number(self.settled), games=number(self.total))

    def _time_left(self) -> str:
        spent = time.monotonic() - self._began
        if self.settled <= _SHARE_TO_JUDGE_PACE * self.total or spent < _SECONDS_TO_JUDGE_PACE:
            return ""
        seconds = spent * (self.total - self.settled) / self.settled
        if seconds > 55:
            return phrase("about %n minute(s) left", "", round(seconds / 60))
        return phrase("about %n second(s) left", "", 5 * (int(seconds) // 5 + 1))
