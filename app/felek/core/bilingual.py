"""Turkish names for the classes that students are marked on.

The code is written in English. One line, such as `Skor = TurkishName("score")`, gives a method or
an attribute a second name, under which it can be called, read, set and overridden. The
second name of an attribute is also a keyword of the constructor.
"""

from collections.abc import Callable
from functools import wraps
from inspect import isfunction, signature
from typing import Any, ClassVar


class TurkishName:
    """Another name for the method or attribute that is called `english`."""

    def __init__(self, english: str) -> None:
        self.english = english

    def __get__(self, instance: object, owner: type) -> Any:
        return getattr(owner if instance is None else instance, self.english)

    def __set__(self, instance: object, value: object) -> None:
        setattr(instance, self.english, value)


class Bilingual:
    """The base of a class with Turkish names. It makes overriding work in either language."""

    _english: ClassVar[dict[str, str]] = {}

    def __init_subclass__(cls) -> None:
        """Python calls this once for each subclass, as soon as that has been defined."""
        super().__init_subclass__()
        declared = {
            name: each.english for name, each in vars(cls).items() if isinstance(each, TurkishName)
        }
        cls._english = names = cls._english | declared
        for english in set(names.values()):
            _share(cls, english, tuple(name for name in names if names[name] == english))
        if isfunction(constructor := vars(cls).get("__init__")):
            cls.__init__ = _with_turkish_keywords(constructor, names)  # type: ignore[method-assign]

    @classmethod
    def turkish_names(cls) -> dict[str, str]:
        """Each Turkish name of this class, and the English name that it stands for."""
        return dict(cls._english)


def _share(cls: type, english: str, turkish: tuple[str, ...]) -> None:
    """Put what the nearest class wrote under one name under its other names too.

    So the game, which calls `show_score()`, reaches a subclass's `SkorGoster()`, and from there
    `super().SkorGoster()` reaches the parent's `show_score()`.
    """
    names = (english, *turkish)
    written = next(filter(None, (_written(each, names) for each in cls.__mro__)), None)
    if written is None or written.keys() == set(names):
        return
    member = next(iter(written.values()))
    if isfunction(member) and _leaves_out_arguments(member, cls, english):
        setattr(cls, english, _ignoring_arguments(written.get(english, member)))
    elif english not in written:
        setattr(cls, english, member)
    if getattr(member, "__isabstractmethod__", False):
        # Python should report one missing method, and not the same one under each name.
        member = _not_abstract(member)
    for name in turkish:
        if not hasattr(member, "__get__"):
            # A plain value, unlike a method or a property, must not be kept in two places.
            setattr(cls, name, TurkishName(english))
        elif name not in written:
            setattr(cls, name, member)


def _written(cls: type, names: tuple[str, ...]) -> dict[str, Any]:
    """What `cls` itself defines under any of these names."""
    own = {name: vars(cls)[name] for name in names if name in vars(cls)}
    return {name: member for name, member in own.items() if not isinstance(member, TurkishName)}


def _not_abstract(method: Callable[..., Any]) -> Callable[..., Any]:
    return lambda *arguments: method(*arguments)


def _leaves_out_arguments(method: Callable[..., Any], cls: type, english: str) -> bool:
    """The game passes its view and its luck, but a student's `kartSec(self)` takes neither."""
    inherited = (vars(parent).get(english) for parent in cls.__mro__[1:])
    return len(signature(method).parameters) == 1 and any(
        isfunction(each) and len(signature(each).parameters) > 1 for each in inherited
    )


def _ignoring_arguments(method: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(method)
    def call(self: object, *_: object, **__: object) -> Any:
        return method(self)

    return call


def _with_turkish_keywords(constructor: Callable[..., None], names: dict[str, str]) -> Any:
    """So `Pokemon(pokemonAdi="Mew")` means `Pokemon(name="Mew")`."""
    taken = signature(constructor).parameters
    english = {name: names[name] for name in names if names[name] in taken and name not in taken}

    @wraps(constructor)
    def call(*arguments: object, **keywords: object) -> None:
        for turkish in english.keys() & keywords:
            if english[turkish] in keywords:
                raise TypeError(f"{turkish} and {english[turkish]} are one parameter, given twice")
            keywords[english[turkish]] = keywords.pop(turkish)
        constructor(*arguments, **keywords)

    return call if english else constructor
