"""Refereeing a tournament without holding up the window."""

from collections.abc import Sequence
from contextlib import suppress
from threading import Event

from PySide6.QtCore import QObject, QThread

from felek.classroom.entrants import Entrant
from felek.classroom.problem import Cancelled
from felek.classroom.referee import Terms
from felek.classroom.results import Results
from felek.classroom.tournament import hold_tournament
from felek.core.refusal import Refusal


class TournamentRunner(QThread):
    """When it has finished it has `results` or a `failure`, or else it was cancelled."""

    def __init__(self, entrants: Sequence[Entrant], terms: Terms, parent: QObject) -> None:
        super().__init__(parent)
        self.cancelled = Event()
        self.played = self.games = 0
        self.results: Results | None = None
        self.failure = ""
        self._entrants, self._terms = entrants, terms

    def run(self) -> None:
        try:
            with suppress(Cancelled):
                self.results = hold_tournament(
                    self._entrants, self._terms, self._count, self.cancelled
                )
        except (Refusal, OSError) as error:
            self.failure = str(error)

    def _count(self, played: int, games: int) -> None:
        self.played, self.games = played, games
