"""Luck that depends on nothing but the game's number."""

import re
from collections.abc import Iterable, Sequence
from hashlib import blake2b
from random import SystemRandom
from typing import TypeVar

from felek.core.refusal import Refusal
from felek.core.text import phrase

T = TypeVar("T")

GAME_NUMBERS = range(1, 1_000_000_000)
# Fixed, so that a file without a number goes on in the same way each time it is opened.
UNNUMBERED = 1

# Outcomes are taken from a pool: one large random number, which each use divides down.
# With this much left in the pool, no outcome is favoured by as much as one part in 2**64.
_RESERVE = 2**128

# Copying a hash is quicker than setting one up.
_BLANK_HASH = blake2b(digest_size=32)


def new_game_number() -> int:
    return SystemRandom().choice(GAME_NUMBERS)


def short_seed() -> int:
    """A fresh seed for a simulation or a tournament, short enough to note down."""
    return new_game_number() % 10_000


def check_game_number(number: int) -> int:
    if type(number) is not int or number not in GAME_NUMBERS:
        raise Refusal(phrase("A game number is a whole number from 1 to 999,999,999."))
    return number


def parse_game_number(text: str) -> int:
    """Read a number as people write it, in groups of three too: 1234, 1,234, 1.234 or #1 234."""
    written = re.fullmatch(r"#?(\d{1,12}|\d{1,3}([,. ]\d{3}){1,3})", text.strip())
    return check_game_number(int(re.sub(r"\D", "", text)) if written else 0)


class Chance:
    """The luck of one decision: the `index`-th of its `purpose` in game `number`.

    It is a hash of those three, so replaying a game never rolls again. Python's own
    `shuffle`, `sample` and `choice` may change between versions; BLAKE2 cannot.
    With no number, the luck is fresh.
    """

    def __init__(self, number: int | None = None, purpose: str = "", index: int = 0) -> None:
        if number is None:
            number = new_game_number()
        self._seed = f"{number}:{purpose}:{index}".encode()
        self._pool = 0

    def below(self, limit: int) -> int:
        """One of 0 to `limit` - 1, each as likely as the others."""
        if limit == 1:
            return 0
        if self._pool < _RESERVE:
            hasher = _BLANK_HASH.copy()
            hasher.update(self._seed)
            self._seed = hasher.digest()
            self._pool = int.from_bytes(self._seed)
        self._pool, outcome = divmod(self._pool, limit)
        return outcome

    def choice(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def sample(self, options: Iterable[T], count: int) -> list[T]:
        """`count` of the options, none twice, in random order."""
        left = list(options)
        return [left.pop(self.below(len(left))) for _ in range(count)]
