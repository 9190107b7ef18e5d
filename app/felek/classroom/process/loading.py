"""Finding the player classes in a file that has run. Only a player's own process does this."""

from collections.abc import Sequence
from difflib import get_close_matches
from inspect import isabstract, signature, unwrap
from types import ModuleType
from typing import NamedTuple

from felek.classroom.problem import Cause, PlayerFault, Problem
from felek.classroom.process.program import MODULE
from felek.core.text import fold
from felek.duel.players import Player

_METHOD_NAMES = ("choose_card", "kartsec", "kartsecim")


class PlayerClass(NamedTuple):
    """`ancestors` names the classes that it inherits from. An abstract one cannot play."""

    name: str
    ancestors: tuple[str, ...]
    is_abstract: bool


def list_classes(module: ModuleType) -> list[PlayerClass]:
    """In the order of the file. An abstract class that has a subclass there is only a base."""
    names: dict[type, str] = {}
    for name, each in vars(module).items():
        if isinstance(each, type) and issubclass(each, Player) and each.__module__ == MODULE:
            names.setdefault(each, name)
    if not names:
        raise PlayerFault(Problem(Cause.NO_CLASS))
    bases = {base for cls in names for base in cls.__mro__[1:]}
    return [
        PlayerClass(name, tuple(base.__name__ for base in cls.__mro__[1:]), isabstract(cls))
        for cls, name in names.items()
        if not (isabstract(cls) and cls in bases)
    ]


def last_of(classes: Sequence[PlayerClass]) -> PlayerClass:
    """The one that plays unless another is asked for."""
    return ([each for each in classes if not each.is_abstract] or classes)[-1]


def find_class(module: ModuleType, name: str) -> type[Player]:
    cls: type[Player] = getattr(module, name)
    _check_methods(cls)
    return cls


def first_line(function: object) -> int | None:
    """Where the player's file defines a function, if it does."""
    code = getattr(unwrap(function), "__code__", None) if callable(function) else None
    return code.co_firstlineno if code and function.__module__ == MODULE else None


def _check_methods(cls: type[Player]) -> None:
    if getattr(cls.choose_card, "__module__", MODULE).startswith("felek."):
        # A subclass of a built-in player would play on, but not as its author thinks.
        for name, member in vars(cls).items():
            if get_close_matches(fold(name), _METHOD_NAMES, cutoff=0.8):
                raise PlayerFault(Problem(Cause.MISSPELLED, name, first_line(member)))
    if isabstract(cls):
        missing = f"{cls.__name__}.{min(cls.__abstractmethods__)}()"
        raise PlayerFault(Problem(Cause.NO_METHOD, missing))
    if not _takes(unwrap(cls.__init__), "self"):
        raise PlayerFault(Problem(Cause.NEEDS_ARGUMENTS, cls.__name__, first_line(cls.__init__)))
    if not _takes(cls().choose_card, "view", "chance"):
        raise PlayerFault(Problem(Cause.WRONG_PARAMETERS, line=first_line(cls.choose_card)))


def _takes(function: object, *arguments: object) -> bool:
    try:
        # A `kartSec(self)` is wrapped, and it is the wrapper that gets the arguments.
        found = signature(function, follow_wrapped=False) if callable(function) else None
        return found is not None and found.bind(*arguments) is not None
    except TypeError:
        return False
