"""A game and its record, kept in step."""

from dataclasses import replace
from typing import Generic

from felek.core.game import Move
from felek.core.record import GameT, Record


class Match(Generic[GameT]):
    """The only way in which the window changes a game, so the record misses nothing."""

    def __init__(self, record: Record[GameT]) -> None:
        self._load(record)

    def _load(self, record: Record[GameT]) -> None:
        self._game = record.replay()
        self._record = record

    @property
    def game(self) -> GameT:
        return self._game

    @property
    def record(self) -> Record[GameT]:
        return self._record

    def play(self, move: Move) -> None:
        """Make and record the move, or raise `Refusal` and change nothing."""
        self._game.apply(move)
        self._record = replace(self._record, moves=(*self._record.moves, move))

    def rename(self, name: str) -> None:
        """Call the person at the table by `name`."""
        setup = self._record.setup
        seats = tuple(replace(seat, name=name) if seat.is_human else seat for seat in setup.seats)
        self._load(replace(self._record, setup=replace(setup, seats=seats)))
