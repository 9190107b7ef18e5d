"""Pictures of live objects, for someone who is studying the class design."""

from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from felek.core.text import phrase


class ObjectView(NamedTuple):
    """One line of an object tree: a name, what it holds, and the lines under it."""

    name: str
    value: str
    parts: tuple["ObjectView", ...] = ()


def hidden(name: str) -> ObjectView:
    return ObjectView(name, phrase("hidden"))


def listing(name: str, items: Sequence[ObjectView]) -> ObjectView:
    """A sequence, with its items named [0], [1] and so on."""
    lines = tuple(item._replace(name=f"[{place}]") for place, item in enumerate(items))
    return ObjectView(name, f"len = {len(lines)}", lines)


def describe(name: str, subject: object, *parts: ObjectView) -> ObjectView:
    """Show `subject`'s class and public properties, as Python finds them.

    A part that is named after a property stands in for it; the other parts follow.
    """
    family = [cls for cls in type(subject).__mro__ if cls.__module__ not in _STANDARD_MODULES]
    lines = {
        key: ObjectView(key, _spell(getattr(subject, key)))
        for cls in reversed(family)
        for key, member in vars(cls).items()
        if isinstance(member, property) and not key.startswith("_")
    }
    lines.update((part.name, part) for part in parts)
    base = f"({family[1].__name__})" if len(family) > 1 else ""
    return ObjectView(name, family[0].__name__ + base, tuple(lines.values()))


_STANDARD_MODULES = {"builtins", "abc", "typing"}


def _spell(value: object) -> str:
    return value.name if isinstance(value, Enum) else repr(value)
