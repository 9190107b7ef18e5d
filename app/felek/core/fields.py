"""Reads JSON values as a person types them, and says where one is wrong."""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from dataclasses import fields
from functools import cache, lru_cache
from types import ModuleType
from typing import Any, TypeVar

from felek.core.refusal import Refusal
from felek.core.text import fold, phrase

T = TypeVar("T")

_QUOTE_LIMIT = 40
# A file repeats the same few keys and keywords.
_folded = lru_cache(maxsize=64)(fold)


class Pairs:
    """A JSON object as it was written. A `dict` would drop one of two equal keys."""

    def __init__(self, items: Iterable[tuple[str, Any]]) -> None:
        self.items = items


@contextmanager
def at(place: object) -> Iterator[None]:
    """Put `place` in front of any refusal. Places nest, as in "spin 2: guess: ..."."""
    try:
        yield
    except Refusal as refusal:
        raise Refusal(f"{place}: {refusal}") from None


def at_key(key: str) -> AbstractContextManager[None]:
    """The same, where the place is a key of the file."""
    return at(_key_name(key))


def read_keys(value: object) -> dict[str, Any]:
    """A JSON object with its keys in lower case. A `null` counts as left out."""
    if not isinstance(value, dict | Pairs):
        raise _misfit(value, "object")
    found: dict[str, Any] = {}
    for key, item in value.items() if isinstance(value, dict) else value.items:
        if (folded := _folded(key)) in found:
            raise Refusal(phrase("{key} is given twice.").format(key=_quote(key)))
        found[folded] = item
    return {key: item for key, item in found.items() if item is not None}


def read_as(shape: type[T], value: object) -> T:
    """Fill the dataclass `shape` from a JSON object. An unknown key may be a misspelt one.

    A file gives `Pairs`, whose types msgspec checks. A `dict` is from Felek's own history, and is
    taken as it is: a launch that resumes a game cannot afford to load msgspec.
    """
    if isinstance(value, dict):
        return shape(**value)
    msgspec = _msgspec()
    given, known = read_keys(value), _keys_of(shape)  # type: ignore[arg-type]
    for key, item in given.items():
        if key not in known:
            raise _unknown(key, known)
        if key != "name":
            given[key] = list(map(_trimmed, item)) if isinstance(item, list) else _trimmed(item)
    try:
        filled: T = msgspec.convert(given, shape, strict=False)
    except msgspec.ValidationError as error:
        raise _explained(str(error), given) from None
    return filled


def read_word(
    value: object, words: Mapping[str, T], aliases: Callable[[], Mapping[str, str]] = dict
) -> T:
    """What a keyword stands for, in any case. One that is all digits may be typed as a number.

    `aliases` gives other spellings, each with its keyword.
    """
    typed = _folded(value) if isinstance(value, str) else _quote(value).removesuffix(".0")
    for word, meaning in words.items():
        if _folded(word) == typed:
            return meaning
    for alias, word in aliases().items():
        if fold(alias) == typed:
            return words[word]
    raise _unknown(value, words)


def missing(key: str) -> Refusal:
    return Refusal(phrase("{key} is missing.").format(key=_quote(key)))


def wrong(key: str, reason: object) -> Refusal:
    return Refusal(f"{_key_name(key)}: {reason}")


@cache
def _msgspec() -> ModuleType:
    """Slow to load, and PySide makes even a repeated `import` slow."""
    import msgspec

    return msgspec


@cache
def _keys_of(shape: type[Any]) -> list[str]:
    return [field.name for field in fields(shape)]


def _key_name(key: str) -> str:
    """A file's keys are English in every language, so a translation says that this is one."""
    return phrase("{key}", "a key of a saved game").format(key=key)


def _trimmed(value: object) -> object:
    """Strip a text. A lone surrogate, which JSON allows and msgspec does not, becomes a "?"."""
    return value.strip().encode(errors="replace").decode() if isinstance(value, str) else value


def _explained(complaint: str, given: dict[str, Any]) -> Refusal:
    """Say in the user's language what msgspec says as: Expected `int` ... at `$.drawn[0]`."""
    if absent := re.search(r"missing required field `(\w+)`", complaint):
        return missing(absent[1])
    found = re.search(r"`(\w+).* at `\$\.(\w+)(?:\[(\d+)\])?", complaint)
    if not found:
        return Refusal(complaint)
    expected, key, place = found.groups()
    return wrong(key, _misfit(given[key][int(place)] if place else given[key], expected))


def _misfit(value: object, expected: str) -> Refusal:
    reasons = {
        "str": phrase("{value} is not text in quotes."),
        "int": phrase("{value} is not a whole number."),
        "bool": phrase("{value} is not true or false."),
        "array": phrase("{value} is not a list in square brackets."),
        "object": phrase("{value} is not a set of keys in curly brackets."),
    }
    return Refusal(reasons[expected].format(value=_quote(value)))


def _unknown(value: object, known: Iterable[str]) -> Refusal:
    reason = phrase("{value} is not one of these: {choices}.")
    keyword = phrase("{word}", "to be typed into a file as it stands")
    choices = ", ".join(keyword.format(word=word) for word in known)
    return Refusal(reason.format(value=_quote(value), choices=choices))


def _quote(value: object) -> str:
    """A value as a file spells it, made fit for a message: short, and on one line."""
    if not isinstance(value, str | int | float | None):
        return "[...]" if isinstance(value, list) else "{...}"
    # An invisible character is the likely fault, so its escape is shown.
    text = json.dumps(value, ensure_ascii=not str(value).isprintable())
    return text if len(text) <= _QUOTE_LIMIT else f"{text[:_QUOTE_LIMIT]}..."
