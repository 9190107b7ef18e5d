"""How the rules say no."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager


class Refusal(ValueError):
    """A move or a value breaks a rule. The message gives the reason; nothing has changed."""


@contextmanager
def refusals_to(report: Callable[[str], object]) -> Iterator[None]:
    """End the block at a refusal, and give `report` the reason."""
    try:
        yield
    except Refusal as refusal:
        report(str(refusal))


def whole_number(value: object, what: str) -> int:
    """Guard a property that holds a whole number, zero or more."""
    if type(value) is not int or value < 0:
        raise Refusal(f"{what} must be a whole number, zero or more, not {value!r}")
    return value
