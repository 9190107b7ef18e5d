"""Where the result of a tactical duel came from: luck, or the choices of either player."""

from fractions import Fraction
from typing import NamedTuple

from felek.core.game import Outcome
from felek.core.record import Record
from felek.core.refusal import Refusal
from felek.core.text import phrase
from felek.duel.analysis.position import Position
from felek.duel.analysis.solver import CERTAIN, card_value, value
from felek.duel.game import DuelGame, Play
from felek.duel.round import SEATS, other
from felek.duel.view import DuelView, Face


class Mistake(NamedTuple):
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


class Review(NamedTuple):
    """One seat's game. Every figure is P(win) − P(loss) under perfect play, or a change in it.

    `prospects` holds that figure after the deal, and after each round with its draws.
    `deal`, `draws`, `own` and `opponent` add up to `result`, which is 1, 0 or −1.
    """

    prospects: tuple[Fraction, ...]
    mistakes: tuple[Mistake, ...]
    deal: Fraction
    draws: Fraction
    own: Fraction
    opponent: Fraction
    result: int


def review(record: Record[DuelGame], seat: int) -> Review:
    game = record.setup.start()
    prospects: list[Fraction] = []
    mistakes: tuple[list[Mistake], ...] = ([], [])
    for move in record.moves:
        assert isinstance(move, Play)
        view = game.view()
        if not view.led:
            prospects.append(_for_seat(seat, value(Position.of(view))))
        if mistake := mistake_in(view, move):
            mistakes[move.seat].append(mistake)
        game.apply(move)
    if not game.over:
        raise Refusal(phrase("Only a finished duel has a review."))

    result = Outcome.of(seat, game.view().winner).sign
    deal, own, opponent = prospects[0], -_cost(mistakes[seat]), _cost(mistakes[other(seat)])
    # Only a mistake or a draw from the pile can move the prospects after the deal.
    draws = result - deal - own - opponent
    prospects.append(Fraction(result))
    return Review(tuple(prospects), tuple(mistakes[seat]), deal, draws, own, opponent, result)


def mistakes_in(record: Record[DuelGame]) -> list[Mistake]:
    """Of both players, in the order in which they were made."""
    game, mistakes = record.setup.start(), []
    for move in record.moves:
        assert isinstance(move, Play)
        if mistake := mistake_in(game.view(), move):
            mistakes.append(mistake)
        game.apply(move)
    return mistakes


def _for_seat(seat: int, for_first_seat: int) -> Fraction:
    return Fraction(-for_first_seat if seat else for_first_seat, CERTAIN)


def mistake_in(view: DuelView, move: Play) -> Mistake | None:
    position, hand = Position.of(view), view.hand_to_move
    values = {card: _for_seat(move.seat, card_value(position, card.damage)) for card in hand}
    best, played = max(hand, key=values.__getitem__), next(c for c in hand if c.name == move.card)
    cost = values[best] - values[played]
    return Mistake(view, played, best, cost) if cost else None


def _cost(mistakes: list[Mistake]) -> Fraction:
    return sum((mistake.cost for mistake in mistakes), Fraction())
