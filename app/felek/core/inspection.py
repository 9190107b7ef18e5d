"""Pictures of live objects, for someone who is studying the class design."""

import re
from collections.abc import Sequence
from enum import Enum
from inspect import isfunction
from typing import NamedTuple

from felek.core.text import language, phrase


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
    for key, line in lines.items():
        member = getattr(type(subject), key.removesuffix("()"), None)
        lines[key] = line._replace(name=line.name + _classroom_name(member))
    base = f"({family[1].__name__})" if len(family) > 1 else ""
    return ObjectView(
        name, family[0].__name__ + base + _classroom_name(family[0]), tuple(lines.values())
    )


_STANDARD_MODULES = {"builtins", "abc", "typing"}


def _classroom_name(member: object) -> str:
    """In Turkish, the name that the docstring of a class, a property or a method gives."""
    found = re.search(r"Turkish: `(\w+)`", member.__doc__ or "")
    if language() != "tr" or not found or found[1] == getattr(member, "__name__", ""):
        return ""
    return f" · {found[1]}{'()' if isfunction(member) else ''}"


def _spell(value: object) -> str:
    if isinstance(value, Enum):
        return value.name
    # An object without a repr of its own would be shown as an address.
    return type(value).__name__ if type(value).__repr__ is object.__repr__ else repr(value)
