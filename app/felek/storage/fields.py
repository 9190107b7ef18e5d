"""Reads JSON values as a person types them, and says where one is wrong."""

import json
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from enum import Enum
from typing import Generic, TypeVar

from felek.core.refusal import Refusal
from felek.core.text import fold, phrase

T = TypeVar("T")

_QUOTE_LIMIT = 40


@contextmanager
def at(place: object) -> Iterator[None]:
    """Put `place` in front of any refusal. Places nest, as in "spin 2: guess: ..."."""
    try:
        yield
    except Refusal as refusal:
        raise Refusal(f"{place}: {refusal}") from None


class Pairs:
    """A JSON object as it was written. A `dict` would drop one of two equal keys."""

    def __init__(self, items: Iterable[tuple[object, object]]) -> None:
        self.items = items


def is_object(value: object) -> bool:
    return isinstance(value, dict | Pairs)


class Fields:
    """A JSON object whose keys match in any case. A `null` counts as left out."""

    def __init__(self, value: object) -> None:
        if isinstance(value, dict):
            value = Pairs(value.items())
        if not isinstance(value, Pairs):
            raise _misfit(value, dict)
        self._values: dict[str, object] = {}
        for written_key, item in value.items:
            key = fold(as_text(written_key))
            if key in self._values:
                raise Refusal(phrase("{key} is given twice.").format(key=_quote(written_key)))
            self._values[key] = item

    def __contains__(self, key: str) -> bool:
        return self._values.get(key) is not None

    def allow_only(self, *keys: str) -> None:
        """Refuse any other key: it may be a misspelt one, whose moves would be lost."""
        for key in self._values:
            if key not in keys:
                raise _unknown(key, keys)

    def required(self, key: str, read: Callable[[object], T]) -> T:
        if key not in self:
            raise missing(key)
        with at(key):
            return read(self._values[key])

    def optional(self, key: str, read: Callable[[object], T], default: T) -> T:
        return self.required(key, read) if key in self else default

    def entries(self, key: str) -> list[object]:
        """The list under `key`, which is empty if it is left out."""
        return self.required(key, as_list) if key in self else []


class OneOf(Generic[T]):
    """Reads a keyword in any case. One that is all digits may be typed as a number."""

    def __init__(self, options: Iterable[T]) -> None:
        options = tuple(options)
        self._spellings = [_spell(option) for option in options]
        self._options = dict(zip(map(fold, self._spellings), options, strict=True))

    def __call__(self, value: object) -> T:
        word = fold(value) if isinstance(value, str) else _quote(value).removesuffix(".0")
        if word not in self._options:
            raise _unknown(value, self._spellings)
        return self._options[word]


def as_text(value: object) -> str:
    return _convert(value, str)


def as_list(value: object) -> list[object]:
    return _convert(value, list)


def as_integer(value: object) -> int:
    return _convert(value.strip() if isinstance(value, str) else value, int)


def as_flag(value: object) -> bool:
    return _convert(fold(value) if isinstance(value, str) else value, bool)


def _convert(value: object, shape: type[T]) -> T:
    if type(value) is shape:
        return value
    # Only a hand-typed file gets here, so a launch that resumes a game saves this import.
    import msgspec

    try:
        return msgspec.convert(value, shape, strict=False)
    except (msgspec.ValidationError, UnicodeError):
        raise _misfit(value, shape) from None


def missing(key: str) -> Refusal:
    return Refusal(phrase("{key} is missing.").format(key=_quote(key)))


def _misfit(value: object, shape: type) -> Refusal:
    reasons: dict[type, str] = {
        str: phrase("{value} is not text in quotes."),
        int: phrase("{value} is not a whole number."),
        bool: phrase("{value} is not true or false."),
        list: phrase("{value} is not a list in square brackets."),
        dict: phrase("{value} is not a set of keys in curly brackets."),
    }
    return Refusal(reasons[shape].format(value=_quote(value)))


def _unknown(value: object, known: Iterable[str]) -> Refusal:
    reason = phrase("{value} is not one of these: {choices}.")
    return Refusal(reason.format(value=_quote(value), choices=", ".join(known)))


def _spell(option: object) -> str:
    return str(option.value if isinstance(option, Enum) else option)


def _quote(value: object) -> str:
    """A value as a file spells it, made fit for a message: short, and on one line."""
    if is_object(value):
        return "{...}"
    if not isinstance(value, str | int | float | None):
        return "[...]"
    # An invisible character is the likely fault, so its escape is shown.
    text = json.dumps(value, ensure_ascii=not str(value).isprintable())
    return text if len(text) <= _QUOTE_LIMIT else f"{text[:_QUOTE_LIMIT]}..."
