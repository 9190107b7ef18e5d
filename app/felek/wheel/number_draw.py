"""The four numbers that the computer draws, and the guess at them."""

from collections.abc import Iterable

from felek.core.chance import Chance
from felek.core.refusal import Refusal
from felek.core.text import phrase

NUMBERS = range(1, 11)
DRAW_SIZE = 4


def check_numbers(numbers: Iterable[int]) -> tuple[int, ...]:
    """Give a draw or a guess in rising order, or refuse it."""
    numbers = tuple(numbers)
    for number in numbers:
        if type(number) is not int or number not in NUMBERS:
            raise Refusal(phrase("{number} is not a number from 1 to 10.").format(number=number))
    if len(numbers) != DRAW_SIZE or len(set(numbers)) != DRAW_SIZE:
        raise Refusal(phrase("It takes four different numbers."))
    return tuple(sorted(numbers))


class NumberDraw:
    """Four different numbers from 1 to 10. Turkish: `sayi_cekilisi`."""

    def __init__(self, numbers: Iterable[int] = ()) -> None:
        self.numbers = tuple(numbers)

    @property
    def numbers(self) -> tuple[int, ...]:
        """The drawn numbers; empty before the first draw. Turkish: `sayilar`."""
        return self._numbers

    @numbers.setter
    def numbers(self, numbers: Iterable[int]) -> None:
        numbers = tuple(numbers)
        self._numbers = check_numbers(numbers) if numbers else ()

    def generate(self, chance: Chance | None = None) -> tuple[int, ...]:
        """Draw four new numbers. Turkish: `sayi_uret`."""
        self.numbers = (chance or Chance()).sample(NUMBERS, DRAW_SIZE)
        return self.numbers

    def enter_guess(self, guess: Iterable[int]) -> int:
        """Count the hits among four guesses. The caller scores them. Turkish: `tahmin_gir`."""
        if not self.numbers:
            raise Refusal(phrase("No numbers have been drawn yet."))
        return sum(number in self.numbers for number in check_numbers(guess))
