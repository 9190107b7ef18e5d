"""What the name of a folder or a file suggests: a person, a section, or a part of someone's work.

The words are Turkish and English, without their accents.
"""

import re

from felek.core.text import bare_letters

_WORD = re.compile(r"[A-ZÇĞİÖŞÜ]+(?![^\W\d_])|[^\W\d_][^\W\d_A-ZÇĞİÖŞÜ]*|\d+")
_STUDENT_NUMBER = re.compile(r"\d{6,}")
# A letter or a short number, as in "Section B" and "v2".
_LABEL = re.compile(r"\w|\d{1,4}")
_OF_WORK = re.compile(
    r"(oyun|player|odev|homework|assignment|proje|python|test|dene|asama|stage|version|surum|"
    r"klasor|folder|strate|rakip|opponent|yardim|helper|felek|pokemon|duel|minimax)\w*|"
    r"src|source|kod|code|app|hw|main|base|my|benim|kart|card|game|bot|eski|old|yeni|new|son|"
    r"final|yedek|backup|kopya|copy|venv|random|rastgele|thrifty|perfect"
)
_LATE = re.compile(r"gec|late|geciken(ler)?|gecikmeli|mazeret\w*|telafi|resubmi\w+")
_OF_SECTION = re.compile(
    r"sube(si)?|section|sinif|class|ogretim|orgun|birinci|ikinci|gunduz|gece|io|lab|"
    r"teslim\w*|gelen(ler)?|gonderen(ler)?|zamaninda|submissions?|uploads?|work|on|time"
)


def own_words(name: str) -> tuple[str, ...]:
    """What may tell whose it is: "AliAk_player_v2" gives "ali" and "ak", and "src" none."""
    words = map(bare_letters, _WORD.findall(name))
    return tuple(
        word for word in words if not _LABEL.fullmatch(word) and not _OF_WORK.fullmatch(word)
    )


def is_like_person(name: str) -> bool:
    """It has a student's number, or two words with capitals."""
    words = [word for word in _WORD.findall(name) if word[0].isupper() and own_words(word)]
    return len(words) > 1 or bool(_STUDENT_NUMBER.search(name))


def is_section(name: str) -> bool:
    """As "Şube A" and "Late submissions" are, and "Ali Geç" is not."""
    words = own_words(name)
    return bool(words) and all(_OF_SECTION.fullmatch(w) or _LATE.fullmatch(w) for w in words)


def is_late_work(name: str) -> bool:
    return is_section(name) and any(map(_LATE.fullmatch, own_words(name)))
