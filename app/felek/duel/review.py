"""Where the result of a tactical duel came from: luck, or the choices of either player."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from felek.core.record import Record
from felek.core.refusal import Refusal
from felek.core.text import phrase
from felek.duel.game import DuelGame
from felek.duel.position import Position
from felek.duel.solver import CERTAIN, card_value, value
from felek.duel.view import DuelView, Face


class Mistake(NamedTuple):
    round_number: int
    played: Face
    better: Face
    cost: Fraction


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
    end = record.replay().view()
    if not end.over:
        raise Refusal(phrase("Only a finished duel has a review."))
    result = {seat: 1, None: 0}.get(end.winner, -1)
    openings = list(_openings(record))
    prospects = (*(_value_for(seat, view) for view in openings), Fraction(result))

    mistakes: dict[int | None, list[Mistake]] = {0: [], 1: []}
    for opening, outcome in zip(openings, end.results, strict=True):
        for view, card in _choices(opening, outcome.cards):
            if mistake := _mistake(view, card):
                mistakes[view.to_move].append(mistake)

    deal, own, opponent = prospects[0], -_cost(mistakes[seat]), _cost(mistakes[1 - seat])
    # Only a mistake or a draw from the pile can move the prospects after the deal.
    draws = result - deal - own - opponent
    return Review(prospects, tuple(mistakes[seat]), deal, draws, own, opponent, result)


def _openings(record: Record[DuelGame]) -> Iterator[DuelView]:
    """Each round before its lead."""
    game = record.setup.start()
    for move in record.moves:
        yield game.view().before_lead()
        game.apply(move)


def _choices(opening: DuelView, cards: tuple[Face, ...]) -> Iterator[tuple[DuelView, Face]]:
    """The lead and the answer, each with what its player saw."""
    leader = opening.require_turn()
    led, answer = cards[leader], cards[1 - leader]
    yield opening, led
    yield opening._replace(led=led), answer


def _value_for(seat: int, view: DuelView) -> Fraction:
    for_mover = Fraction(value(Position.of(view)), CERTAIN)
    return for_mover if view.to_move == seat else -for_mover


def _mistake(view: DuelView, played: Face) -> Mistake | None:
    position = Position.of(view)
    values = {card: card_value(position, card.damage) for card in view.hand_to_move}
    best = max(values, key=values.__getitem__)
    cost = Fraction(values[best] - values[played], CERTAIN)
    return Mistake(view.round_number, played, best, cost) if cost else None


def _cost(mistakes: list[Mistake]) -> Fraction:
    return sum((mistake.cost for mistake in mistakes), Fraction())
