"""The ten cards, each written out as its own subclass of `Pokemon`.

Each passes its name and type to `super().__init__()`, holds its own damage, and overrides
`show_damage()` to give it. Without that override a card would count as 0 in every round.

`Pikachu()` makes the usual card, and `Pikachu(damage=90)` makes a stronger one.
"""

from functools import cache
from typing import Any, Self, overload

from felek.core.refusal import whole_number
from felek.duel.pokemon import Pokemon, PokemonType


class Damage:
    """The getter and the guarded setter of `damage`, written once for all the species.

    It works as a property does: `card.damage` calls `__get__`, and `card.damage = 90` calls
    `__set__`. The number itself is kept in the card, as `_damage`.
    """

    @overload
    def __get__(self, card: None, species: type) -> Self: ...

    @overload
    def __get__(self, card: Pokemon, species: type) -> int: ...

    def __get__(self, card: Any, species: type) -> Any:
        return self if card is None else card._damage

    def __set__(self, card: Any, damage: int) -> None:
        card._damage = whole_number(damage, "damage")


class Pikachu(Pokemon):
    """An electric card."""

    damage = Damage()

    def __init__(self, id: int = 1, damage: int = 40, used: bool = False) -> None:
        super().__init__("Pikachu", PokemonType.ELECTRIC, id)
        self.damage = damage
        self.used = used

    def show_damage(self) -> int:
        return self.damage


class Bulbasaur(Pokemon):
    """A grass card."""

    damage = Damage()

    def __init__(self, id: int = 2, damage: int = 50, used: bool = False) -> None:
        super().__init__("Bulbasaur", PokemonType.GRASS, id)
        self.damage = damage
        self.used = used

    def show_damage(self) -> int:
        return self.damage


class Charmander(Pokemon):
    """A fire card."""

    damage = Damage()

    def __init__(self, id: int = 3, damage: int = 60, used: bool = False) -> None:
        super().__init__("Charmander", PokemonType.FIRE, id)
        self.damage = damage
        self.used = used

    def show_damage(self) -> int:
        return self.damage


class Squirtle(Pokemon):
    """A water card."""

    damage = Damage()

    def __init__(self, id: int = 4, damage: int = 30, used: bool = False) -> None:
        super().__init__("Squirtle", PokemonType.WATER, id)
        self.damage = damage
        self.used = used

    def show_damage(self) -> int:
        return self.damage


class Zubat(Pokemon):
    """An air card."""

    damage = Damage()

    def __init__(self, id: int = 5, damage: int = 50, used: bool = False) -> None:
        super().__init__("Zubat", PokemonType.AIR, id)
        self.damage = damage
        self.used = used

    def show_damage(self) -> int:
        return self.damage


class Psyduck(Pokemon):
    """A water card."""

    damage = Damage()

    def __init__(self, id: int = 6, damage: int = 20, used: bool = False) -> None:
        super().__init__("Psyduck", PokemonType.WATER, id)
        self.damage = damage
        self.used = used

    def show_damage(self) -> int:
        return self.damage


class Snorlax(Pokemon):
    """A normal card."""

    damage = Damage()

    def __init__(self, id: int = 7, damage: int = 30, used: bool = False) -> None:
        super().__init__("Snorlax", PokemonType.NORMAL, id)
        self.damage = damage
        self.used = used

    def show_damage(self) -> int:
        return self.damage


class Butterfree(Pokemon):
    """An air card."""

    damage = Damage()

    def __init__(self, id: int = 8, damage: int = 10, used: bool = False) -> None:
        super().__init__("Butterfree", PokemonType.AIR, id)
        self.damage = damage
        self.used = used

    def show_damage(self) -> int:
        return self.damage


class Jigglypuff(Pokemon):
    """A sound card."""

    damage = Damage()

    def __init__(self, id: int = 9, damage: int = 70, used: bool = False) -> None:
        super().__init__("Jigglypuff", PokemonType.SOUND, id)
        self.damage = damage
        self.used = used

    def show_damage(self) -> int:
        return self.damage


class Meowth(Pokemon):
    """A normal card."""

    damage = Damage()

    def __init__(self, id: int = 10, damage: int = 40, used: bool = False) -> None:
        super().__init__("Meowth", PokemonType.NORMAL, id)
        self.damage = damage
        self.used = used

    def show_damage(self) -> int:
        return self.damage


# A numbered game shuffles this list, so its order must never change.
CLASSIC_SPECIES: tuple[type[Pokemon], ...] = (
    Pikachu,
    Bulbasaur,
    Charmander,
    Squirtle,
    Zubat,
    Psyduck,
    Snorlax,
    Butterfree,
    Jigglypuff,
    Meowth,
)

# The deck of a new game. A card of your own goes at the end.
SPECIES = (*CLASSIC_SPECIES,)


@cache
def species_by_name() -> dict[str, type[Pokemon]]:
    return {species().name: species for species in SPECIES}
