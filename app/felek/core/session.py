"""A game and its record, kept in step."""

from typing import Generic

from felek.core.game import Move
from felek.core.record import GameT, Record, Setup
from felek.core.refusal import Refusal


class Session(Generic[GameT]):
    """The only way in which the window changes a game, so the record misses nothing.

    A session advances in steps. A step is one move of the user's and the computer's moves that
    follow it, so undo steps over a computer's move. A duel against the computer has ten moves,
    but a `length` of five steps. A game's closing move belongs to the step before it too.
    """

    def __init__(self, record: Record[GameT]) -> None:
        self._setup = record.setup
        self._moves = list(record.moves)
        self._game = record.setup.start()
        # How many moves have been made after 0, 1, 2 ... steps.
        self._steps: list[int] = []
        for made, move in enumerate(record.moves):
            if self._game.waits_for_user() and move != self._game.closing_move():
                self._steps.append(made)
            self._game.apply(move)
        self._steps.append(len(record.moves))
        self._position = self.length

    @property
    def setup(self) -> Setup[GameT]:
        return self._setup

    @property
    def game(self) -> GameT:
        return self._game

    @property
    def record(self) -> Record[GameT]:
        return Record(self._setup, tuple(self._moves[: self._steps[self._position]]))

    @property
    def whole_record(self) -> Record[GameT]:
        """With the steps that were taken back, or that a replay has yet to show."""
        return Record(self._setup, tuple(self._moves))

    @property
    def position(self) -> int:
        """The number of steps that have been taken."""
        return self._position

    @property
    def length(self) -> int:
        """The number of steps, with those that were taken back and can be taken again."""
        return len(self._steps) - 1

    @property
    def upcoming_move(self) -> Move | None:
        """The move that redo would make."""
        return self._moves[self._steps[self._position]] if self._position < self.length else None

    def play(self, move: Move) -> None:
        """Take a step that begins with `move`, or raise `Refusal` and change nothing."""
        self._game.apply(move)
        self._moves[self._steps[self._position] :] = [move]
        self._position += 1
        self._steps[self._position :] = [len(self._moves)]
        self.let_computers_move()
        if closing := self._game.closing_move():
            self._add_to_step(closing)

    def let_computers_move(self) -> None:
        """Complete the last step. A replay never calls this, so it asks no player."""
        while not self._game.waits_for_user() and (move := self._game.next_move()):
            self._add_to_step(move)

    def play_belated(self, move: Move) -> None:
        """Go on with the last step, for a computer that was still undecided when it was asked."""
        self._add_to_step(move)
        self.let_computers_move()

    def _add_to_step(self, move: Move) -> None:
        self._game.apply(move)
        self._moves.append(move)
        self._steps[-1] += 1

    def go_to(self, position: int) -> None:
        """Undo or redo until `position` steps are taken. The game is rebuilt, never reversed."""
        if not 0 <= position <= self.length:
            raise Refusal(f"a position is from 0 to {self.length}, not {position}")
        self._position = position
        self._game = self.record.replay()

    def rebuild(self) -> None:
        """Players who have no name are called something else in another language."""
        self._game = self.record.replay()
