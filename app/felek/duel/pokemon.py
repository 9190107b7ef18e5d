"""What every card is."""

from collections.abc import Iterable
from enum import Enum

from felek.core.bilingual import Bilingual, TurkishName
from felek.core.refusal import Refusal, whole_number
from felek.core.text import fold, in_every_language


class PokemonType(Enum):
    """The seven types of card."""

    ELECTRIC = "Electric"
    GRASS = "Grass"
    FIRE = "Fire"
    WATER = "Water"
    AIR = "Air"
    NORMAL = "Normal"
    SOUND = "Sound"

    @classmethod
    def _missing_(cls, value: object) -> "PokemonType":
        """Python asks this about any other word, such as `PokemonType("Elektrik")`."""
        for type in cls:
            if fold(str(value)) in map(fold, in_every_language(type.value)):
                return type
        types = ", ".join(type.value for type in cls)
        raise Refusal(f"type must be one of {types}, in English or Turkish, not {value!r}")


class Pokemon(Bilingual):
    """A card, with what all cards have in common: an id, a name and a type.

    It holds no damage. Each species is a subclass that holds its own, and overrides
    `show_damage()` to give it. `Pokemon()` makes a card with default values, and
    `Pokemon("Mew", "Air", 11)` makes one with yours.
    """

    def __init__(
        self, name: str = "Pokemon", type: PokemonType | str = PokemonType.NORMAL, id: int = 0
    ) -> None:
        self.id = id
        self.name = name
        self.type = type
        self.used = False

    @property
    def id(self) -> int:
        """A whole number that tells this card from the others."""
        return self._id

    @id.setter
    def id(self, id: int) -> None:
        self._id = whole_number(id, "id")

    pokemonID = TurkishName("id")

    @property
    def name(self) -> str:
        """The name that is printed on the card. It cannot be empty."""
        return self._name

    @name.setter
    def name(self, name: str) -> None:
        if not isinstance(name, str) or not name.strip():
            raise Refusal(f"name must be some text, not {name!r}")
        self._name = name

    pokemonAdi = TurkishName("name")

    @property
    def type(self) -> PokemonType:
        """The type, such as Fire. It gives the card its colour, and has no effect on a round."""
        return self._type

    @type.setter
    def type(self, type: PokemonType | str) -> None:
        self._type = PokemonType(type)

    pokemonTip = TurkishName("type")

    @property
    def used(self) -> bool:
        """Whether the card has been played. A card can be played only once."""
        return self._used

    @used.setter
    def used(self, used: bool) -> None:
        if not isinstance(used, bool):
            raise Refusal(f"used must be True or False, not {used!r}")
        self._used = used

    kartKullanildiMi = TurkishName("used")

    def show_damage(self) -> int:
        """Give the damage that a round compares.

        A plain `Pokemon` has none, so this gives 0. The duel makes the same call on every card,
        and each species answers in its own way. That is polymorphism.
        """
        return 0

    hasarPuaniGoster = TurkishName("show_damage")

    # Only a species has a `damage`. Its Turkish name is given here, once for all of them.
    hasarPuani = TurkishName("damage")

    def __repr__(self) -> str:
        return f"<{self.name} {self.show_damage()}>"


def check_cards(cards: Iterable[Pokemon]) -> tuple[Pokemon, ...]:
    """Guard a hand or a deck: it holds only cards, and none of them twice."""
    cards = tuple(cards)
    if len({card for card in cards if isinstance(card, Pokemon)}) < len(cards):
        raise Refusal(f"cards must be different Pokemon objects, not {cards!r}")
    return cards
