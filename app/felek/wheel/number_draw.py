"""The numbers that the computer draws, and the guess at them."""

from collections.abc import Iterable, Sequence

from felek.core.bilingual import Bilingual, TurkishName
from felek.core.chance import Chance
from felek.core.refusal import Refusal, whole_number
from felek.core.text import phrase
from felek.wheel.rules import CLASSIC


class NumberDraw(Bilingual):
    """The secret numbers that a player must guess to win a prize.

    `NumberDraw()` draws four different numbers from 1 to 10, and `NumberDraw(highest=6, size=2)`
    draws two from 1 to 6.
    """

    def __init__(
        self, numbers: Iterable[int] = (), highest: int = CLASSIC.numbers, size: int = CLASSIC.draw
    ) -> None:
        self._size = 0
        self.highest = highest
        self.size = size
        self.numbers = numbers

    @property
    def highest(self) -> int:
        """The highest number that can be drawn. The lowest is always 1."""
        return self._highest

    @highest.setter
    def highest(self, highest: int) -> None:
        if whole_number(highest, "highest") <= self._size:
            raise Refusal(f"highest must be above the size, {self._size}, not {highest}")
        self._highest = highest

    en_buyuk = TurkishName("highest")

    @property
    def size(self) -> int:
        """How many numbers are drawn. A guess has just as many."""
        return self._size

    @size.setter
    def size(self, size: int) -> None:
        if not 0 < whole_number(size, "size") < self.highest:
            raise Refusal(f"size must be from 1 to {self.highest - 1}, not {size}")
        self._size = size

    adet = TurkishName("size")

    @property
    def numbers(self) -> tuple[int, ...]:
        """The drawn numbers, in rising order. There are none before the first draw."""
        return self._numbers

    @numbers.setter
    def numbers(self, numbers: Iterable[int]) -> None:
        numbers = tuple(numbers)
        self._numbers = self.check(numbers) if numbers else ()

    sayilar = TurkishName("numbers")

    def generate(self, chance: Chance | None = None) -> tuple[int, ...]:
        """Draw new numbers, all different, and give them back."""
        self.numbers = (chance or Chance()).sample(range(1, self.highest + 1), self.size)
        return self.numbers

    sayi_uret = TurkishName("generate")

    def enter_guess(self, guess: Iterable[int]) -> int:
        """Count how many of the guessed numbers were drawn. Their order does not matter.

        This only counts the hits. The game that calls it decides what they are worth.
        """
        if not self.numbers:
            raise Refusal(phrase("No numbers have been drawn yet."))
        return sum(number in self.numbers for number in self.check(guess))

    tahmin_gir = TurkishName("enter_guess")

    def check(self, numbers: Iterable[int]) -> tuple[int, ...]:
        """Give a draw or a guess in rising order, or refuse it."""
        numbers = tuple(numbers)
        for number in numbers:
            if type(number) is not int or not 1 <= number <= self._highest:
                reason = phrase("{number} is not a number from 1 to {highest}.")
                raise Refusal(reason.format(number=number, highest=self._highest))
        if not len(numbers) == len(set(numbers)) == self._size:
            raise Refusal(phrase("It takes %n different number(s).", "", self._size))
        return tuple(sorted(numbers))


SayiCekilisi = NumberDraw


def in_order_of_showing(drawn: Sequence[int], game_number: int, spin: int) -> list[int]:
    """Rising order would give a miss away early, so the game's number mixes each draw."""
    return Chance(game_number, "order", spin).sample(drawn, len(drawn))
