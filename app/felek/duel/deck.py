"""The deck, which becomes the pile once the hands are dealt."""

from collections.abc import Iterable

from felek.core.chance import Chance
from felek.core.refusal import Refusal
from felek.core.text import phrase
from felek.duel.pokemon import Pokemon, check_cards
from felek.duel.round import HAND_SIZE
from felek.duel.species import SPECIES


class PokemonDeck:
    """Cards face down, top first; by default one of each species. Turkish: `deste`."""

    def __init__(self, cards: Iterable[Pokemon] | None = None) -> None:
        self.cards = [species() for species in SPECIES] if cards is None else cards

    @property
    def cards(self) -> tuple[Pokemon, ...]:
        """Turkish: `kartlar`."""
        return self._cards

    @cards.setter
    def cards(self, cards: Iterable[Pokemon]) -> None:
        self._cards = check_cards(cards)

    def __len__(self) -> int:
        return len(self._cards)

    def shuffle(self, chance: Chance | None = None) -> None:
        """Turkish: `karistir`."""
        self._cards = tuple((chance or Chance()).sample(self._cards, len(self)))

    def deal(self, count: int = HAND_SIZE) -> tuple[Pokemon, ...]:
        """Take a hand from the top. Turkish: `dagit`."""
        if not 0 <= count <= len(self._cards):
            raise Refusal(phrase("The pile does not hold that many cards."))
        hand, self._cards = self._cards[:count], self._cards[count:]
        return hand

    def draw(self) -> Pokemon:
        """Take the top card. Turkish: `kart_cek`."""
        return self.deal(1)[0]
