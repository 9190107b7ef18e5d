"""Pictures of live objects, for someone who is studying the class design."""

import sys
from abc import ABC
from collections.abc import Mapping, Sequence
from enum import Enum
from inspect import isdatadescriptor
from typing import Generic, NamedTuple

from felek.core.bilingual import Bilingual
from felek.core.text import language, phrase

# Bases that are no part of the design.
_PLUMBING = (object, ABC, Generic, Bilingual)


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

    A part that is named after a property stands in for it; the other parts come first.
    """
    family = [cls for cls in type(subject).__mro__ if cls not in _PLUMBING]
    properties = [
        key
        for cls in reversed(family)
        for key, member in vars(cls).items()
        if isdatadescriptor(member) and not key.startswith("_")
    ]
    aliases = subject.turkish_names() if isinstance(subject, Bilingual) else {}
    lines = {part.name: part for part in parts if part.name not in properties}
    lines |= {
        key: ObjectView(key, _spell(getattr(subject, key)))
        for key in properties
        if key not in aliases
    }
    lines.update((part.name, part) for part in parts)
    named = tuple(line._replace(name=_member_title(key, aliases)) for key, line in lines.items())
    return ObjectView(name, _class_title(*family), named)


def method(subject: object, name: str, *parts: ObjectView) -> ObjectView:
    """Show which class's version of a method is reached."""
    owner = next(cls for cls in type(subject).__mro__ if name in vars(cls))
    return ObjectView(f"{name}()", method_of(owner.__name__), parts)


def method_of(owner: str) -> str:
    return phrase("of {owner}").format(owner=owner)


def _member_title(title: str, aliases: Mapping[str, str]) -> str:
    english = title.removesuffix("()")
    turkish = [title.replace(english, name) for name in aliases if aliases[name] == english]
    return _in_both_languages(title, turkish)


def _class_title(cls: type, *bases: type) -> str:
    """A class gets its Turkish name from a line of its module, such as `Oyuncu = Player`."""
    module = vars(sys.modules[cls.__module__])
    turkish = [name for name, each in module.items() if each is cls and name != cls.__name__]
    return _in_both_languages(cls.__name__ + (f"({bases[0].__name__})" if bases else ""), turkish)


def _in_both_languages(english: str, turkish: Sequence[str]) -> str:
    """In Turkish, the classroom's name stands under the English one."""
    return f"{english}\n{turkish[0]}" if turkish and language() == "tr" else english


def _spell(value: object) -> str:
    if isinstance(value, Enum):
        return value.name
    # An object without a repr of its own would be shown as an address.
    return type(value).__name__ if type(value).__repr__ is object.__repr__ else repr(value)
