"""The ten cards, each written out as its own subclass of `Pokemon`."""

from felek.duel.pokemon import Pokemon, PokemonType


class Pikachu(Pokemon):
    """Turkish: `Pikachu`."""

    def __init__(self, id: int = 1, damage: int = 40, used: bool = False) -> None:
        super().__init__(id, "Pikachu", PokemonType.ELECTRIC)
        self.damage = damage
        self.used = used

    def show_damage(self) -> int:
        """Turkish: `hasarPuaniGoster`."""
        return self.damage


class Bulbasaur(Pokemon):
    """Turkish: `Bulbasaur`."""

    def __init__(self, id: int = 2, damage: int = 50, used: bool = False) -> None:
        super().__init__(id, "Bulbasaur", PokemonType.GRASS)
        self.damage = damage
        self.used = used

    def show_damage(self) -> int:
        """Turkish: `hasarPuaniGoster`."""
        return self.damage


class Charmander(Pokemon):
    """Turkish: `Charmander`."""

    def __init__(self, id: int = 3, damage: int = 60, used: bool = False) -> None:
        super().__init__(id, "Charmander", PokemonType.FIRE)
        self.damage = damage
        self.used = used

    def show_damage(self) -> int:
        """Turkish: `hasarPuaniGoster`."""
        return self.damage


class Squirtle(Pokemon):
    """Turkish: `Squirtle`."""

    def __init__(self, id: int = 4, damage: int = 30, used: bool = False) -> None:
        super().__init__(id, "Squirtle", PokemonType.WATER)
        self.damage = damage
        self.used = used

    def show_damage(self) -> int:
        """Turkish: `hasarPuaniGoster`."""
        return self.damage


class Zubat(Pokemon):
    """Turkish: `Zubat`."""

    def __init__(self, id: int = 5, damage: int = 50, used: bool = False) -> None:
        super().__init__(id, "Zubat", PokemonType.AIR)
        self.damage = damage
        self.used = used

    def show_damage(self) -> int:
        """Turkish: `hasarPuaniGoster`."""
        return self.damage


class Psyduck(Pokemon):
    """Turkish: `Psyduck`."""

    def __init__(self, id: int = 6, damage: int = 20, used: bool = False) -> None:
        super().__init__(id, "Psyduck", PokemonType.WATER)
        self.damage = damage
        self.used = used

    def show_damage(self) -> int:
        """Turkish: `hasarPuaniGoster`."""
        return self.damage


class Snorlax(Pokemon):
    """Turkish: `Snorlax`."""

    def __init__(self, id: int = 7, damage: int = 30, used: bool = False) -> None:
        super().__init__(id, "Snorlax", PokemonType.NORMAL)
        self.damage = damage
        self.used = used

    def show_damage(self) -> int:
        """Turkish: `hasarPuaniGoster`."""
        return self.damage


class Butterfree(Pokemon):
    """Turkish: `Butterfree`."""

    def __init__(self, id: int = 8, damage: int = 10, used: bool = False) -> None:
        super().__init__(id, "Butterfree", PokemonType.AIR)
        self.damage = damage
        self.used = used

    def show_damage(self) -> int:
        """Turkish: `hasarPuaniGoster`."""
        return self.damage


class Jigglypuff(Pokemon):
    """Turkish: `Jigglypuff`."""

    def __init__(self, id: int = 9, damage: int = 70, used: bool = False) -> None:
        super().__init__(id, "Jigglypuff", PokemonType.SOUND)
        self.damage = damage
        self.used = used

    def show_damage(self) -> int:
        """Turkish: `hasarPuaniGoster`."""
        return self.damage


class Meowth(Pokemon):
    """Turkish: `Meowth`."""

    def __init__(self, id: int = 10, damage: int = 40, used: bool = False) -> None:
        super().__init__(id, "Meowth", PokemonType.NORMAL)
        self.damage = damage
        self.used = used

    def show_damage(self) -> int:
        """Turkish: `hasarPuaniGoster`."""
        return self.damage


# A numbered game shuffles this list, so its order must never change.
SPECIES: tuple[type[Pokemon], ...] = (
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
