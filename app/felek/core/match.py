"""A game and its record, kept in step."""

from typing import Generic

from felek.core.game import Move
from felek.core.record import GameT, Record
from felek.core.refusal import Refusal


class Match(Generic[GameT]):
    """The only way in which the window changes a game, so the record misses nothing."""

    def __init__(self, record: Record[GameT]) -> None:
        self._load(record)
        self._undone: list[Move] = []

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
        self._record = self._record._replace(moves=(*self._record.moves, move))
        self._undone.clear()

    @property
    def length(self) -> int:
        """The number of moves, with those that were taken back and can be made again."""
        return len(self._record.moves) + len(self._undone)

    @property
    def position(self) -> int:
        return len(self._record.moves)

    @property
    def next_move(self) -> Move | None:
        """The move that redo would make."""
        return self._undone[0] if self._undone else None

    def go_to(self, position: int) -> None:
        """Undo or redo until `position` moves are made. The game is rebuilt, never reversed."""
        if not 0 <= position <= self.length:
            raise Refusal(f"a position is from 0 to {self.length}, not {position}")
        moves = (*self._record.moves, *self._undone)
        self._load(self._record._replace(moves=moves[:position]))
        self._undone = list(moves[position:])

    def rename(self, name: str) -> None:
        self._load(self._record._replace(setup=self._record.setup.naming(name)))
