"""What a player finds in its process: no keyboard, no screen, and luck that repeats."""

import builtins
import io
import os
import random
import sys
from typing import Any, NoReturn

from felek.duel.pokemon import Pokemon

_KEPT_BYTES = 400
# A seed as large as this is taken for a reading of the clock.
_SECONDS_SINCE_1970 = 10**9

# Python's own, which takes any seed as it is. `prepare` gives the player another.
seed_luck = random.seed


class InputWanted(EOFError):
    """The player called `input()`."""


class Output(io.BufferedIOBase):
    """Stands for the screen, and keeps the `tail` of what is printed."""

    tail = b""

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        self.tail = (self.tail + data)[-_KEPT_BYTES:]
        return len(data)

    def close(self) -> None:
        """A player that wraps it in a stream of its own would close it for every later game."""


def prepare() -> Output:
    nowhere, output = os.open(os.devnull, os.O_RDWR), Output()
    for standard_stream in range(3):
        os.dup2(nowhere, standard_stream)
    sys.stdout = sys.stderr = io.TextIOWrapper(output, "utf-8", "replace", write_through=True)
    # A bundled Python has no `exit`, and the usual one closes the standard input.
    vars(builtins).update(input=_refuse_input, exit=sys.exit, quit=sys.exit)
    # NumPy would set aside memory for a thread on each core, and that counts towards the cap.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    _remove_fresh_luck()
    return output


def _refuse_input(prompt: object = "") -> NoReturn:
    raise InputWanted


def _remove_fresh_luck() -> None:
    """Luck that would come from the system, the clock or the memory comes from the game's own."""
    seed = random.Random.seed

    def seed_repeatably(self: random.Random, a: Any = None, version: int = 2) -> None:
        is_clock = isinstance(a, float) or (isinstance(a, int) and a >= _SECONDS_SINCE_1970)
        seed(self, random.getrandbits(64) if a is None or is_clock else a, version)

    random.Random.seed = seed_repeatably  # type: ignore[method-assign]
    random.seed = seed_repeatably.__get__(vars(random)["_inst"])
    # `SystemRandom` draws on this, and so do `secrets`, NumPy and a `Chance()` with no number.
    vars(random)["_urandom"] = random.randbytes
    Pokemon.__hash__ = lambda card: hash(type(card).__name__)  # type: ignore[method-assign,assignment]
