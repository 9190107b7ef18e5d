"""Words for the user, in the user's language, without importing Qt."""

import itertools
import json
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from felek.core.packaged import RESOURCES

_ALPHABET = "abcçdefgğhıijklmnoöpqrsştuüvwxyz"
_PLACES = {ord(letter): place for place, letter in enumerate(_ALPHABET, start=ord("a"))}
LANGUAGES = ("en", "tr")

_language = "en"


def use_language(code: str) -> None:
    """Have every later `phrase` speak one of `LANGUAGES`."""
    global _language
    _language = code


def language() -> str:
    return _language


def phrase(source: str, meaning: str = "", count: int = -1) -> str:
    """Give the English `source` in the current language.

    `meaning` tells two equal sources apart, and `count` picks a plural and fills in `%n`.
    Pass literals, by position: the string extractor reads these calls.
    """
    forms = _phrases(_language).get(meaning, {}).get(source, [source])
    return forms[0 if count == 1 else -1].replace("%n", str(count))


def in_every_language(source: str) -> list[str]:
    """The ways in which a user may have typed the English `source`."""
    return [_phrases(code)[""].get(source, [source])[0] for code in LANGUAGES]


@cache
def _phrases(code: str) -> dict[str, dict[str, list[str]]]:
    """Singular and plural, by meaning and source, as `scripts/translate.py` compiles them."""
    file = RESOURCES / "translations" / f"felek_{code}.json"
    return dict(json.loads(file.read_bytes()))


def fold(text: str) -> str:
    """A key under which typed words match in any case, Turkish İ and ı included."""
    return text.strip().casefold().replace("ı", "i").replace("\N{COMBINING DOT ABOVE}", "")


def bare_letters(text: str) -> str:
    """Like `fold`, but without accents, spaces or signs: "Öğrenci No." gives "ogrencino"."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", fold(text))))


def plain_words(text: str) -> list[str]:
    """For a file's name: small letters without accents, and digits, suit every disk."""
    letters = unicodedata.normalize("NFKD", fold(text)).encode("ascii", "ignore").decode()
    return re.findall("[a-z0-9]+", letters)


def alphabetical(text: str) -> str:
    """A key that sorts as a Turkish dictionary does: Ç follows C, and I comes before İ."""
    return text.replace("I", "ı").replace("İ", "i").lower().translate(_PLACES)


def first_few(names: Sequence[str], most: int = 5) -> str:
    return ", ".join(names[:most]) + "…" * (len(names) > most)


def joined(names: Sequence[str]) -> str:
    """As in a sentence: "Ada, Can and Ece"."""
    if len(names) < 2:
        return "".join(names)
    return phrase("{names} and {last}").format(names=", ".join(names[:-1]), last=names[-1])


def quoted(typed: str) -> str:
    """Enough of what the user typed for a message to point at it."""
    return f'"{typed[:20]}"'


def numbered(name: str, longest: int | None = None) -> Iterator[str]:
    """`name`, then "name (2)", "name (3)" and so on. To stay within `longest`, the name is cut."""
    yield name
    for number in itertools.count(2):
        ending = f" ({number})"
        yield name[: longest and longest - len(ending)] + ending


def told_apart(titles: Iterable[str]) -> list[str]:
    """A title that has come before gets the first number that makes it unlike all the others."""
    titles, apart = list(titles), list[str]()
    for title in titles:
        free = (each for each in numbered(title) if each not in titles and each not in apart)
        apart.append(next(free) if title in apart else title)
    return apart
