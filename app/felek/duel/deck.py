"""The deck, which becomes the pile once the hands are dealt."""

from collections.abc import Iterable

from felek.core.bilingual import Bilingual, TurkishName
from felek.core.chance import Chance
from felek.core.refusal import Refusal
from felek.core.text import phrase
from felek.duel.pokemon import Pokemon, check_cards
from felek.duel.round import HAND_SIZE
from felek.duel.species import SPECIES


class PokemonDeck(Bilingual):
    """A stack of cards that lie face down. It can be shuffled, dealt from and drawn from.

    `PokemonDeck()` holds one card of each species, and `PokemonDeck(cards)` holds yours.
    """

    def __init__(self, cards: Iterable[Pokemon] | None = None) -> None:
        self.cards = [species() for species in SPECIES] if cards is None else cards

    @property
    def cards(self) -> tuple[Pokemon, ...]:
        """The cards that are left, from the top down."""
        return self._cards

    @cards.setter
    def cards(self, cards: Iterable[Pokemon]) -> None:
        self._cards = check_cards(cards)

    kartlar = TurkishName("cards")

    def __len__(self) -> int:
        return len(self._cards)

    def shuffle(self, chance: Chance | None = None) -> None:
        """Put the cards in a random order. The same `chance` always gives the same order."""
        self._cards = tuple((chance or Chance()).sample(self._cards, len(self)))

    karistir = TurkishName("shuffle")

    def deal(self, count: int = HAND_SIZE) -> tuple[Pokemon, ...]:
        """Take `count` cards off the top, and give them as a hand."""
        if not 0 <= count <= len(self._cards):
            raise Refusal(phrase("The pile does not hold that many cards."))
        hand, self._cards = self._cards[:count], self._cards[count:]
        return hand

    dagit = TurkishName("deal")

    def draw(self) -> Pokemon:
        """Take the top card off the deck, and give it."""
        return self.deal(1)[0]

    kart_cek = TurkishName("draw")


Deste = PokemonDeck
