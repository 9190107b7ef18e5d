"""What every card is."""

from collections.abc import Iterable
from enum import Enum

from felek.core.refusal import Refusal, whole_number
from felek.core.text import fold, in_every_language


class PokemonType(Enum):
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


class Pokemon:
    """A card. Each species is a subclass. Turkish: `Pokemon`."""

    def __init__(
        self, name: str = "Pokemon", type: PokemonType | str = PokemonType.NORMAL, id: int = 0
    ) -> None:
        self.id = id
        self.name = name
        self.type = type
        self.damage = 0
        self.used = False

    @property
    def id(self) -> int:
        """Turkish: `pokemonID`."""
        return self._id

    @id.setter
    def id(self, id: int) -> None:
        self._id = whole_number(id, "id")

    @property
    def name(self) -> str:
        """Turkish: `pokemonAdi`."""
        return self._name

    @name.setter
    def name(self, name: str) -> None:
        if not isinstance(name, str) or not name.strip():
            raise Refusal(f"name must be some text, not {name!r}")
        self._name = name

    @property
    def type(self) -> PokemonType:
        """It has no effect on a round. Turkish: `pokemonTip`."""
        return self._type

    @type.setter
    def type(self, type: PokemonType | str) -> None:
        self._type = PokemonType(type)

    @property
    def damage(self) -> int:
        """Turkish: `hasarPuani`."""
        return self._damage

    @damage.setter
    def damage(self, damage: int) -> None:
        self._damage = whole_number(damage, "damage")

    @property
    def used(self) -> bool:
        """Whether the card has been played. Turkish: `kartKullanildiMi`."""
        return self._used

    @used.setter
    def used(self, used: bool) -> None:
        if not isinstance(used, bool):
            raise Refusal(f"used must be True or False, not {used!r}")
        self._used = used

    def show_damage(self) -> int:
        """What a round compares. Turkish: `hasarPuaniGoster`."""
        return self.damage

    def __repr__(self) -> str:
        return f"<{self.name} {self.show_damage()}>"


def check_cards(cards: Iterable[Pokemon]) -> tuple[Pokemon, ...]:
    """Guard a hand or a deck: it holds only cards, and none of them twice."""
    cards = tuple(cards)
    if len({card for card in cards if isinstance(card, Pokemon)}) < len(cards):
        raise Refusal(f"cards must be different Pokemon objects, not {cards!r}")
    return cards
