"""What one viewer may see of a duel. A face-down card is `None`, so it cannot leak."""

from collections.abc import Iterable
from typing import NamedTuple

from felek.core.bilingual import TurkishName
from felek.core.refusal import Refusal
from felek.core.text import phrase
from felek.duel.pokemon import Pokemon, PokemonType
from felek.duel.round import higher, other
from felek.duel.shown import number_shown


class Face(NamedTuple):
    """The face of a card: a picture of a `Pokemon` that gives no hold on the object.

    It can be read just as the card can, in either language, but nothing in it can be set.
    """

    name: str
    type: PokemonType
    damage: int
    id: int = 0

    @classmethod
    def of(cls, card: Pokemon) -> "Face":
        return cls(
            card.name, card.type, number_shown(card.show_damage(), card, "show_damage"), card.id
        )

    @property
    def used(self) -> bool:
        return False

    def show_damage(self) -> int:
        return self.damage

    @property
    def label(self) -> str:
        return f"{self.name} {self.damage}"


for _turkish, _english in Pokemon.turkish_names().items():
    setattr(Face, _turkish, TurkishName(_english))


class UsedFace(Face):
    """The face of a card in a round that is over."""

    @property
    def used(self) -> bool:
        return True


class WrongChoice(Refusal):
    """A player's `choose_card()` gave `choice`, which is not a card of its hand."""

    def __init__(self, name: str, choice: object) -> None:
        super().__init__(name, choice)
        self.name, self.choice = name, choice

    def __str__(self) -> str:
        reason = phrase("{name}.choose_card() must give a card of the hand, not {value}")
        return reason.format(name=self.name, value=repr(self.choice))


def card_meant(choice: object, hand: Iterable[Pokemon]) -> Pokemon | None:
    """The card of `hand` that a player chose, be it by the card itself or by its face."""
    for card in hand:
        if card is choice or (isinstance(choice, Face) and choice == Face.of(card)):
            return card
    return None


class RoundResult(NamedTuple):
    """Each player's card, the place in the hand that it left, and who scored."""

    cards: tuple[Face, ...]
    places: tuple[int, ...]
    winner: int | None
    scores: tuple[int, ...]


class DuelView(NamedTuple):
    """Pairs are in the order of the seats. `deck` is every card of this duel, in no order.

    A card stays in its hand until the round is decided; `chosen` holds its place there.
    Only a tactical round has a `leader`, and a card that was `led`.
    """

    hands: tuple[tuple[Face | None, ...], ...]
    chosen: tuple[int | None, ...]
    pile: tuple[Face | None, ...]
    results: tuple[RoundResult, ...]
    deck: frozenset[Face]
    rounds: int
    leader: int | None = None
    led: Face | None = None

    @property
    def to_move(self) -> int | None:
        """The seat that must lead or answer; None where both choose at once."""
        return other(self.leader) if self.leader is not None and self.led else self.leader

    def require_turn(self) -> int:
        """`to_move`, or a refusal that says why there is no choice to think about."""
        if self.over:
            raise Refusal(phrase("The game is over."))
        if self.to_move is None:
            raise Refusal(phrase("A classic duel is pure luck: every card has the same odds."))
        return self.to_move

    @property
    def hand_to_move(self) -> tuple[Face, ...]:
        """The cards from which the lead or the answer must come."""
        return () if self.to_move is None else tuple(filter(None, self.hands[self.to_move]))

    @property
    def over(self) -> bool:
        return len(self.results) == self.rounds

    @property
    def round_number(self) -> int:
        return min(len(self.results) + 1, self.rounds)

    @property
    def scores(self) -> tuple[int, ...]:
        return self.results[-1].scores if self.results else (0, 0)

    @property
    def winner(self) -> int | None:
        """The seat that won; None in a drawn or unfinished duel."""
        return higher(*self.scores) if self.over else None

    @property
    def played(self) -> frozenset[Face]:
        return frozenset(card for result in self.results for card in result.cards)

    @property
    def unseen(self) -> frozenset[Face]:
        seen = {card for cards in (*self.hands, self.pile) for card in cards}
        return self.deck - seen - self.played
