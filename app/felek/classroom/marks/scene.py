"""Turns of a marked player, as plain data from which the game so far can be replayed."""

from operator import attrgetter
from typing import Annotated, NamedTuple, Self

from msgspec import Meta

from felek.classroom.problem import Problem
from felek.classroom.submissions.submission import Submission, seats_of
from felek.core.chance import UNNUMBERED
from felek.core.record import Record
from felek.core.seat import Kind
from felek.duel.analysis.review import Mistake, mistakes_in
from felek.duel.game import DuelGame, Play
from felek.duel.round import SEATS
from felek.duel.rules import Rules
from felek.duel.setup import DuelSetup
from felek.duel.view import DuelView

OPPONENT = Submission(Kind.PERFECT, Kind.PERFECT)


class Scene(NamedTuple):
    """`deck` and `first` are as in a `DuelSetup`. `laid` names the cards so far, in their order.

    The marked player has `seat`.
    """

    deck: tuple[str, ...]
    first: int
    seat: Annotated[int, Meta(ge=0, lt=len(SEATS))]
    laid: tuple[str, ...]

    @classmethod
    def of(cls, record: Record[DuelGame], seat: int) -> Self:
        setup = record.setup
        assert isinstance(setup, DuelSetup)
        laid = tuple(move.card for move in record.moves if isinstance(move, Play))
        return cls(setup.deck, setup.first, seat, laid)

    def record(self, player: str = "") -> Record[DuelGame]:
        """It names no code, so replaying it runs none."""
        players = [OPPONENT]
        players.insert(self.seat, Submission(player))
        setup = DuelSetup(UNNUMBERED, seats_of(players), self.deck, Rules.TACTICAL, self.first)
        game, moves = setup.start(), []
        for card in self.laid:
            moves.append(Play(game.to_move[0], card))
            game.apply(moves[-1])
        return Record(setup, tuple(moves))

    def view(self) -> DuelView:
        return self.record().replay().view(self.seat)

    def mistakes(self) -> list[Mistake]:
        """The marked player's, in their order."""
        return [each for each in mistakes_in(self.record()) if each.seat == self.seat]

    def costliest_mistake(self) -> Mistake:
        return max(self.mistakes(), key=attrgetter("cost"))

    def up_to(self, mistake: Mistake) -> Self:
        """Cut off after that card."""
        return self._replace(laid=self.laid[: mistake.moves_before + 1])


class Slip(NamedTuple):
    """One kind of fault: the first turn on which the player had it, and on how many it did."""

    problem: Problem
    scene: Scene
    times: int = 1
