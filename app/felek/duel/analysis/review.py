"""The choices in a tactical duel for which there was a better card."""

from fractions import Fraction
from typing import NamedTuple

from felek.core.record import Record
from felek.duel.analysis.position import Position
from felek.duel.analysis.solver import CERTAIN, card_value
from felek.duel.game import DuelGame, Play
from felek.duel.round import SEATS
from felek.duel.view import DuelView, Face


class Mistake(NamedTuple):
    """`view` is the table before it, and `cost` is the P(win) − P(loss) that it gave away."""

    view: DuelView
    played: Face
    better: Face
    cost: Fraction

    @property
    def seat(self) -> int:
        return self.view.require_turn()

    @property
    def moves_before(self) -> int:
        """How many cards had been laid in the duel."""
        return len(SEATS) * len(self.view.results) + bool(self.view.led)


def mistakes_in(record: Record[DuelGame]) -> list[Mistake]:
    """Of both players, in the order in which they were made."""
    game, mistakes = record.setup.start(), []
    for move in record.moves:
        assert isinstance(move, Play)
        if mistake := mistake_in(game.view(), move):
            mistakes.append(mistake)
        game.apply(move)
    return mistakes


def mistake_in(view: DuelView, move: Play) -> Mistake | None:
    position, hand = Position.of(view), view.hand_to_move
    values = {card: _for_seat(move.seat, card_value(position, card.damage)) for card in hand}
    best, played = max(hand, key=values.__getitem__), next(c for c in hand if c.name == move.card)
    cost = values[best] - values[played]
    return Mistake(view, played, best, cost) if cost else None


def _for_seat(seat: int, for_first_seat: int) -> Fraction:
    return Fraction(-for_first_seat if seat else for_first_seat, CERTAIN)
