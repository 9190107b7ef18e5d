"""Turns of a marked player, as plain data from which the game so far can be replayed."""

from fractions import Fraction
from typing import Annotated, NamedTuple, Self

from msgspec import Meta

from felek.classroom.problem import Problem
from felek.classroom.submissions.submission import Submission, seats_of
from felek.core.chance import UNNUMBERED
from felek.core.record import Record
from felek.core.seat import Kind
from felek.duel.analysis.hint import card_prospects
from felek.duel.analysis.review import Mistake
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

    def last_choice(self) -> Mistake:
        """How the card that was laid last compares with the best one."""
        view = self._replace(laid=self.laid[:-1]).view()
        values = {card: prospects.value for card, prospects in card_prospects(view).items()}
        [played] = (card for card in values if card.name == self.laid[-1])
        best = max(values, key=values.__getitem__)
        return Mistake(view, played, best, values[best] - values[played])

    def up_to_costliest_choice(self) -> Self:
        """For a whole game, cut off after the marked player's worst card."""
        moves = enumerate(self.record().moves, start=1)
        own = [count for count, move in moves if isinstance(move, Play) and move.seat == self.seat]
        return max((self._replace(laid=self.laid[:count]) for count in own), key=_last_cost)


def _last_cost(scene: Scene) -> Fraction:
    return scene.last_choice().cost


class Slip(NamedTuple):
    """One kind of fault: the first turn on which the player had it, and on how many it did."""

    problem: Problem
    scene: Scene
    times: int = 1
