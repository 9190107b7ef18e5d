"""The numbers that the computer draws, and the guess at them."""

from collections.abc import Iterable

from felek.core.chance import Chance
from felek.core.refusal import Refusal, whole_number
from felek.core.text import phrase
from felek.wheel.rules import CLASSIC


class NumberDraw:
    """By default, four different numbers from 1 to 10. Turkish: `sayi_cekilisi`."""

    def __init__(
        self, numbers: Iterable[int] = (), highest: int = CLASSIC.numbers, size: int = CLASSIC.draw
    ) -> None:
        self._size = 0
        self.highest = highest
        self.size = size
        self.numbers = numbers

    @property
    def highest(self) -> int:
        """The numbers run from 1 to this. Turkish: `en_buyuk`."""
        return self._highest

    @highest.setter
    def highest(self, highest: int) -> None:
        if whole_number(highest, "highest") <= self._size:
            raise Refusal(f"highest must be above the size, {self._size}, not {highest}")
        self._highest = highest

    @property
    def size(self) -> int:
        """How many numbers are drawn, and guessed. Turkish: `adet`."""
        return self._size

    @size.setter
    def size(self, size: int) -> None:
        if not 0 < whole_number(size, "size") < self.highest:
            raise Refusal(f"size must be from 1 to {self.highest - 1}, not {size}")
        self._size = size

    @property
    def numbers(self) -> tuple[int, ...]:
        """The drawn numbers; empty before the first draw. Turkish: `sayilar`."""
        return self._numbers

    @numbers.setter
    def numbers(self, numbers: Iterable[int]) -> None:
        numbers = tuple(numbers)
        self._numbers = self.check(numbers) if numbers else ()

    def generate(self, chance: Chance | None = None) -> tuple[int, ...]:
        """Draw new numbers. Turkish: `sayi_uret`."""
        self.numbers = (chance or Chance()).sample(range(1, self.highest + 1), self.size)
        return self.numbers

    def enter_guess(self, guess: Iterable[int]) -> int:
        """Count the hits in a guess. The caller scores them. Turkish: `tahmin_gir`."""
        if not self.numbers:
            raise Refusal(phrase("No numbers have been drawn yet."))
        return sum(number in self.numbers for number in self.check(guess))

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
