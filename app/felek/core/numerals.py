"""Numbers as the current language writes them: 1,234.5 and 12%, or 1.234,5 and %12."""

from fractions import Fraction
from math import floor, log10
from typing import SupportsFloat

from felek.core.text import phrase

# A sum of floats may miss its true value by this share of it.
_NOISE = 1e-14


def localised(english: str) -> str:
    """Change the separators of a number that Python has written."""
    thousands, decimals = phrase(",", "between thousands"), phrase(".", "before decimals")
    return english.translate({ord(","): thousands, ord("."): decimals})


def number(value: SupportsFloat, decimals: int = 0) -> str:
    """A half is rounded up, as at school."""
    return localised(f"{float(value) * (1 + _NOISE):,.{decimals}f}").replace("-", "−")


def signed(value: SupportsFloat, decimals: int = 0) -> str:
    return ("+" if float(value) > 0 else "") + number(value, decimals)


def percent(share: SupportsFloat, decimals: int = 1, most: int = 8) -> str:
    """What is possible never reads as 0%, nor what is unsure as 100%.

    It gets more decimals instead, up to `most`, and beyond that a < or a >.
    """
    value, sign = float(share) * 100, ""
    gap = min(value, 100 - value)
    if 0 < gap < 0.5 * 10**-decimals and gap > _NOISE * value:
        decimals = min(1 - floor(log10(gap * (1 + 1e-6))), most)
        if gap < (least := 10**-decimals):
            value, sign = (least, "< ") if value < 50 else (100 - least, "> ")
    return sign + phrase("{number}%").format(number=number(value, decimals))


def is_or_is_about(value: Fraction, decimals: int) -> str:
    """An equals sign if so many decimals give `value` exactly, and otherwise ≈."""
    return "≈" if 10**decimals % value.denominator else "="
