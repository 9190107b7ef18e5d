"""Words for the user, in the user's language, without importing Qt."""

from collections.abc import Callable

Translator = Callable[[str, str, int], str]

_translator: Translator | None = None


def use_translator(translator: Translator) -> None:
    """Have every later `phrase` go through `translator`."""
    global _translator
    _translator = translator


def phrase(source: str, meaning: str = "", count: int = -1) -> str:
    """Give the English `source` in the current language.

    `meaning` tells two equal sources apart, and `count` picks a plural and fills in `%n`.
    Pass literals, by position: the string extractor reads these calls.
    """
    if _translator is None:
        return source.replace("%n", str(count))
    return _translator(source, meaning, count)


def fold(text: str) -> str:
    """A key under which typed words match in any case, Turkish İ and ı included."""
    return text.strip().casefold().replace("ı", "i").replace("\N{COMBINING DOT ABOVE}", "")
