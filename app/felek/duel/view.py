"""What one viewer may see of a duel. A face-down card is `None`, so it cannot leak."""

from typing import NamedTuple

from felek.core.refusal import Refusal
from felek.core.text import phrase
from felek.duel.pokemon import Pokemon, PokemonType
from felek.duel.species import SPECIES

ROUNDS = len(SPECIES) // 2


class Face(NamedTuple):
    """The face of a card: a picture of a `Pokemon` that gives no hold on the object."""

    name: str
    type: PokemonType
    damage: int

    @classmethod
    def of(cls, card: Pokemon) -> "Face":
        return cls(card.name, card.type, card.show_damage())

    @property
    def label(self) -> str:
        return f"{self.name} {self.damage}"


FACES = tuple(Face.of(species()) for species in SPECIES)


class RoundResult(NamedTuple):
    """Each player's card, the place in the hand that it left, and who scored."""

    cards: tuple[Face, ...]
    places: tuple[int, ...]
    winner: int | None
    scores: tuple[int, ...]


class DuelView(NamedTuple):
    """Pairs are in the order of the seats. `chosen` holds places in the hands.

    Only a tactical round has a `leader`. The card that was `led` counts as part of its hand
    until it has been answered.
    """

    hands: tuple[tuple[Face | None, ...], ...]
    chosen: tuple[int | None, ...]
    pile: tuple[Face | None, ...]
    results: tuple[RoundResult, ...]
    leader: int | None = None
    led: Face | None = None

    @property
    def to_move(self) -> int | None:
        """The seat that must lead or answer; None where both choose at once."""
        return 1 - self.leader if self.leader is not None and self.led else self.leader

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

    def before_lead(self) -> "DuelView":
        """The same round as it opened. A computer leads as soon as anyone looks."""
        return self._replace(led=None)

    @property
    def over(self) -> bool:
        return len(self.results) == ROUNDS

    @property
    def round_number(self) -> int:
        return min(len(self.results) + 1, ROUNDS)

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
        return frozenset(FACES) - seen - self.played


def higher(first: int, second: int) -> int | None:
    """The seat with the higher figure, be it damage or score; None if they are equal."""
    if first == second:
        return None
    return 0 if first > second else 1
