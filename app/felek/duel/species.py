"""The ten cards, each written out as its own subclass of `Pokemon`.

Each gives its name and type to `super()`, declares its own damage, and overrides `show_damage()`.
"""

from functools import cache

from felek.duel.pokemon import Pokemon, PokemonType


class Pikachu(Pokemon):
    def __init__(self, id: int = 1, damage: int = 40, used: bool = False) -> None:
        super().__init__("Pikachu", PokemonType.ELECTRIC, id)
        self.damage = damage
        self.used = used

    def show_damage(self) -> int:
        """Turkish: `hasarPuaniGoster`."""
        return self.damage


class Bulbasaur(Pokemon):
    def __init__(self, id: int = 2, damage: int = 50, used: bool = False) -> None:
        super().__init__("Bulbasaur", PokemonType.GRASS, id)
        self.damage = damage
        self.used = used

    def show_damage(self) -> int:
        """Turkish: `hasarPuaniGoster`."""
        return self.damage


class Charmander(Pokemon):
    def __init__(self, id: int = 3, damage: int = 60, used: bool = False) -> None:
        super().__init__("Charmander", PokemonType.FIRE, id)
        self.damage = damage
        self.used = used

    def show_damage(self) -> int:
        """Turkish: `hasarPuaniGoster`."""
        return self.damage


class Squirtle(Pokemon):
    def __init__(self, id: int = 4, damage: int = 30, used: bool = False) -> None:
        super().__init__("Squirtle", PokemonType.WATER, id)
        self.damage = damage
        self.used = used

    def show_damage(self) -> int:
        """Turkish: `hasarPuaniGoster`."""
        return self.damage


class Zubat(Pokemon):
    def __init__(self, id: int = 5, damage: int = 50, used: bool = False) -> None:
        super().__init__("Zubat", PokemonType.AIR, id)
        self.damage = damage
        self.used = used

    def show_damage(self) -> int:
        """Turkish: `hasarPuaniGoster`."""
        return self.damage


class Psyduck(Pokemon):
    def __init__(self, id: int = 6, damage: int = 20, used: bool = False) -> None:
        super().__init__("Psyduck", PokemonType.WATER, id)
        self.damage = damage
        self.used = used

    def show_damage(self) -> int:
        """Turkish: `hasarPuaniGoster`."""
        return self.damage


class Snorlax(Pokemon):
    def __init__(self, id: int = 7, damage: int = 30, used: bool = False) -> None:
        super().__init__("Snorlax", PokemonType.NORMAL, id)
        self.damage = damage
        self.used = used

    def show_damage(self) -> int:
        """Turkish: `hasarPuaniGoster`."""
        return self.damage


class Butterfree(Pokemon):
    def __init__(self, id: int = 8, damage: int = 10, used: bool = False) -> None:
        super().__init__("Butterfree", PokemonType.AIR, id)
        self.damage = damage
        self.used = used

    def show_damage(self) -> int:
        """Turkish: `hasarPuaniGoster`."""
        return self.damage


class Jigglypuff(Pokemon):
    def __init__(self, id: int = 9, damage: int = 70, used: bool = False) -> None:
        super().__init__("Jigglypuff", PokemonType.SOUND, id)
        self.damage = damage
        self.used = used

    def show_damage(self) -> int:
        """Turkish: `hasarPuaniGoster`."""
        return self.damage


class Meowth(Pokemon):
    def __init__(self, id: int = 10, damage: int = 40, used: bool = False) -> None:
        super().__init__("Meowth", PokemonType.NORMAL, id)
        self.damage = damage
        self.used = used

    def show_damage(self) -> int:
        """Turkish: `hasarPuaniGoster`."""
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
