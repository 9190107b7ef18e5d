"""A tactical duel reduced to what decides it, so that equal situations are solved once."""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import combinations, permutations
from typing import NamedTuple

from felek.core.refusal import Refusal
from felek.core.text import phrase
from felek.duel import round as rules
from felek.duel.deck import PokemonDeck
from felek.duel.view import DuelView, Face

# Each further pair of cards multiplies the solver's work by about thirty.
DECK_LIMIT = 11

Damages = tuple[int, ...]


class Position(NamedTuple):
    """Each card is just its damage. All are in rising order, so the pile's order is not in here.

    The first seat is `margin` points ahead. A card that was `led` has left its hand.
    While the players are `drawing`, it is chance that moves.
    """

    first_hand: Damages
    second_hand: Damages
    pile: Damages
    margin: int = 0
    leader: int = 0
    led: int | None = None
    drawing: bool = False

    @classmethod
    def of(cls, view: DuelView) -> "Position":
        view.require_turn()
        check_size(len(view.deck))
        first, second = (damages(card for card in hand if card != view.led) for hand in view.hands)
        pile, margin = damages([*view.unseen, *view.pile]), view.scores[0] - view.scores[1]
        return cls(first, second, pile, margin, view.leader or 0, view.led and view.led.damage)

    @property
    def to_move(self) -> int:
        return self.leader if self.led is None else rules.other(self.leader)

    @property
    def hand(self) -> Damages:
        """The cards of the seat that is to move."""
        return self.second_hand if self.to_move else self.first_hand

    @property
    def decided(self) -> bool:
        """Whether the rounds that are left can no longer change who wins."""
        rounds = rules.rounds_left(len(self.hand), len(self.pile))
        return not rounds or abs(self.margin) > rounds * rules.POINTS_PER_ROUND

    def after(self, card: int) -> "Position":
        """Where playing `card` leads. Once a round is decided, the cards left are only ranked."""
        first, second, pile, margin, leader, led, _ = self
        if self.to_move:
            second = _without(second, card)
        else:
            first = _without(first, card)
        if led is None:
            return Position(first, second, pile, margin, leader, card)
        gains = rules.points(card, led) if leader else rules.points(led, card)
        margin, leader = margin + gains[0] - gains[1], rules.next_leader(leader)
        drawing = rules.players_draw(len(pile))
        return Position(*_ranked(first, second, pile), margin, leader, None, drawing)

    def draws(self) -> list["Position"]:
        """One position for each way in which the draws can fall."""
        first, second, pile, margin, leader, *_ = self
        return [
            Position(_with(first, top), _with(second, below), rest, margin, leader)
            for top, below, rest in _draws(pile)
        ]


def deals() -> Iterator[Position]:
    """Every opening position, each as likely as the others."""
    deck = [Face.of(card) for card in PokemonDeck().cards]
    check_size(len(deck))
    for first in combinations(deck, rules.HAND_SIZE):
        rest = [card for card in deck if card not in first]
        for second in combinations(rest, rules.HAND_SIZE):
            pile = [card for card in rest if card not in second]
            yield Position(damages(first), damages(second), damages(pile))


def check_size(cards: int) -> None:
    if cards > DECK_LIMIT:
        reason = phrase("The solver takes a deck of up to {limit} cards, and this one has {cards}.")
        raise Refusal(reason.format(limit=DECK_LIMIT, cards=cards))


def damages(cards: Iterable[Face | None]) -> Damages:
    """Of the cards that are face up."""
    return tuple(sorted(card.damage for card in cards if card))


@cache
def _ranked(first: Damages, second: Damages, pile: Damages) -> tuple[Damages, Damages, Damages]:
    """A round only compares damages, so all cards that are in the same order play alike."""
    rank = [None, *sorted({*first, *second, *pile})].index
    return tuple(map(rank, first)), tuple(map(rank, second)), tuple(map(rank, pile))


@cache
def _with(cards: Damages, card: int) -> Damages:
    return tuple(sorted((*cards, card)))


@cache
def _without(cards: Damages, card: int) -> Damages:
    place = cards.index(card)
    return cards[:place] + cards[place + 1 :]


@cache
def _draws(pile: Damages) -> list[tuple[int, int, Damages]]:
    return [
        (top, below, _without(_without(pile, top), below)) for top, below in permutations(pile, 2)
    ]
