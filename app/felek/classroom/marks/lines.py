"""Lines of play, which branch at every draw and choice. A `DuelGame` can only go one way."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations, permutations
from typing import NamedTuple

from felek.classroom.marks.scene import Scene
from felek.core.chance import Chance
from felek.duel.analysis.position import Position
from felek.duel.round import (
    HAND_SIZE,
    SEATS,
    higher,
    next_leader,
    other,
    players_draw,
    points,
    rounds_left,
)
from felek.duel.species import CLASSIC_SPECIES
from felek.duel.view import DuelView, Face, RoundResult, UsedFace

Cards = tuple[Face, ...]

_CARDS = tuple(Face.of(species()) for species in CLASSIC_SPECIES)
_DECK = frozenset(_CARDS)
_USED = {card.name: UsedFace(*card) for card in _CARDS}
ROUNDS = rounds_left(HAND_SIZE, len(_CARDS) - HAND_SIZE * len(SEATS))


class Deal(NamedTuple):
    """The marked player has `seat`, and the seat `first` leads."""

    seat: int
    first: int
    hands: tuple[Cards, ...]
    pile: Cards


@cache
def every_deal() -> list[Deal]:
    """Each pair of hands with either leader, in a mixed order.

    The seat and the order of each hand are drawn by lot. Changing a lot changes marks.
    """
    openings = [
        (own, theirs, leads)
        for own in combinations(_CARDS, HAND_SIZE)
        for theirs in combinations([card for card in _CARDS if card not in own], HAND_SIZE)
        for leads in (True, False)
    ]
    mixed = Chance(1, "mark").sample(openings, len(openings))
    return [_dealt(number, *opening) for number, opening in enumerate(mixed, start=1)]


def _dealt(number: int, own: Cards, theirs: Cards, leads: bool) -> Deal:
    lot, rest = Chance(number, "mark deal"), [card for card in _CARDS if card not in own + theirs]
    seat = lot.choice(SEATS)
    own, theirs, pile = (tuple(lot.sample(cards, len(cards))) for cards in (own, theirs, rest))
    hands = (theirs, own) if seat else (own, theirs)
    return Deal(seat, seat if leads else other(seat), hands, pile)


class Line(NamedTuple):
    """A tactical duel from its deal to some moment. Pairs are in the order of the seats."""

    deal: Deal
    hands: tuple[Cards, ...]
    pile: Cards
    leader: int
    led: Face | None = None
    results: tuple[RoundResult, ...] = ()
    drawn: Cards = ()
    drawing: bool = False

    @classmethod
    def of(cls, deal: Deal) -> "Line":
        return cls(deal, deal.hands, deal.pile, deal.first)

    @property
    def to_move(self) -> int:
        return other(self.leader) if self.led else self.leader

    @property
    def scores(self) -> tuple[int, ...]:
        return self.results[-1].scores if self.results else (0, 0)

    def after(self, card: Face) -> "Line":
        """Where it leads if the seat that is to move lays `card`."""
        deal, hands, pile, leader, led, results, drawn, _ = self
        if led is None:
            return Line(deal, hands, pile, leader, card, results, drawn)
        first, second = (card, led) if leader else (led, card)
        gains, scores = points(first.damage, second.damage), self.scores
        places = hands[0].index(first), hands[1].index(second)
        result = RoundResult(
            (_USED[first.name], _USED[second.name]),
            places,
            higher(*gains),
            (scores[0] + gains[0], scores[1] + gains[1]),
        )
        hands = _without(hands[0], places[0]), _without(hands[1], places[1])
        drawing = players_draw(len(pile))
        return Line(
            deal, hands, pile, next_leader(leader), None, (*results, result), drawn, drawing
        )

    def draws(self) -> Iterator["Line"]:
        """One line for each way in which the draws can fall."""
        deal, (first, second), pile, leader, _, results, drawn, _ = self
        for top, below in permutations(pile, len(SEATS)):
            rest = tuple([card for card in pile if card is not top and card is not below])
            hands = (*first, top), (*second, below)
            yield Line(deal, hands, rest, leader, None, results, (*drawn, top, below))

    def position(self) -> Position:
        """With the marked player in the first seat, and with the cards' true damages."""
        seat, led, scores = self.deal.seat, self.led, self.scores
        own, theirs, pile = [
            tuple(sorted([card.damage for card in cards if card is not led]))
            for cards in (self.hands[seat], self.hands[other(seat)], self.pile)
        ]
        margin, leader = scores[seat] - scores[other(seat)], int(self.leader != seat)
        return Position(own, theirs, pile, margin, leader, led and led.damage, self.drawing)

    def view(self) -> DuelView:
        """What the seat that is to move sees."""
        chosen, pile = (None,) * len(SEATS), (None,) * len(self.pile)
        return DuelView(
            self.hands, chosen, pile, self.results, _DECK, ROUNDS, self.leader, self.led
        )

    def scene(self) -> Scene:
        deal, laid = self.deal, list[str]()
        leader = deal.first
        for result in self.results:
            laid += [result.cards[leader].name, result.cards[other(leader)].name]
            leader = next_leader(leader)
        laid += [self.led.name] if self.led else []
        deck = tuple(card.name for cards in (*deal.hands, self.drawn, self.pile) for card in cards)
        return Scene(deck, deal.first, deal.seat, tuple(laid))


def _without(cards: Cards, place: int) -> Cards:
    return cards[:place] + cards[place + 1 :]
