"""Numbers as the current language writes them: 1,234.5 and 12%, or 1.234,5 and %12."""

from typing import SupportsFloat

from felek.core.text import phrase


def localised(english: str) -> str:
    """Change the separators of a number that Python has written."""
    thousands, decimals = phrase(",", "between thousands"), phrase(".", "before decimals")
    return english.translate({ord(","): thousands, ord("."): decimals})


def number(value: SupportsFloat, decimals: int = 0) -> str:
    return localised(f"{float(value):,.{decimals}f}").replace("-", "−")


def signed(value: SupportsFloat, decimals: int = 0) -> str:
    return ("+" if float(value) > 0 else "") + number(value, decimals)


def percent(share: SupportsFloat, decimals: int = 1) -> str:
    return phrase("{number}%").format(number=number(float(share) * 100, decimals))
