"""What every card is."""

from collections.abc import Iterable
from enum import Enum

from felek.core.refusal import Refusal, whole_number


class PokemonType(Enum):
    ELECTRIC = "Electric"
    GRASS = "Grass"
    FIRE = "Fire"
    WATER = "Water"
    AIR = "Air"
    NORMAL = "Normal"
    SOUND = "Sound"


class Pokemon:
    """A card. Each species is a subclass. Turkish: `Pokemon`."""

    def __init__(
        self, id: int = 0, name: str = "Pokemon", type: PokemonType | str = PokemonType.NORMAL
    ) -> None:
        self.id = id
        self.name = name
        self.type = type
        self._damage = 0
        self._used = False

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
        self._type = type if isinstance(type, PokemonType) else PokemonType(type)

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
        """What a round compares. A card of no species does none. Turkish: `hasarPuaniGoster`."""
        return 0

    def __repr__(self) -> str:
        return f"<{self.name} {self.show_damage()}>"


def check_cards(cards: Iterable[Pokemon]) -> tuple[Pokemon, ...]:
    """Guard a hand or a deck: it holds only cards, and none of them twice."""
    cards = tuple(cards)
    if len({card for card in cards if isinstance(card, Pokemon)}) < len(cards):
        raise Refusal(f"cards must be different Pokemon objects, not {cards!r}")
    return cards
