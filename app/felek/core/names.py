"""The names of the people who play, as they are typed and pasted."""

import re
from collections.abc import Iterable, Sequence

from felek.core.refusal import Refusal
from felek.core.seat import check_name, in_present_language, number_in_usual_name
from felek.core.text import fold, phrase


def split_names(text: str) -> list[str]:
    """Names as they are typed or pasted: on lines, in cells or between commas, numbered or not."""
    parts = re.split(r"[\r\n]+" if re.search(r"[\r\n]", text.strip()) else r"[\t,;]", text)
    names = [" ".join(re.sub(r"^\s*(\d+[.)\t]|[-*•]\s)", "", part).split()) for part in parts]
    names = [name.strip(",; ") for name in names if name.strip(",; ")]
    return names[1:] if names and fold(names[0]) in _HEADINGS else names


_HEADINGS = {
    *("name", "names", "player", "players", "team", "teams"),
    *("ad", "adi", "adlar", "ad soyad", "adi soyadi", "isim", "isimler"),
    *("oyuncu", "oyuncular", "takim", "takimlar"),
}


def is_own_name(name: str) -> bool:
    """Whether someone typed this name, unlike the "Player 2" that `fill_names` makes up."""
    return bool(name) and number_in_usual_name(name) is None


def as_known(name: str, known: Iterable[str]) -> str:
    """Someone who is known keeps one record, in whatever case their name is typed."""
    alike = [each for each in known if fold(each) == fold(name)]
    return alike[0] if alike and name not in alike else name


def fill_names(typed: Sequence[str]) -> tuple[str, ...]:
    """Nobody has to give a name, but no two players may have the same one."""
    usual = phrase("Player {number}")
    names = [
        in_present_language(check_name(name)) or usual.format(number=n)
        for n, name in enumerate(typed, start=1)
    ]
    for place, name in enumerate(names):
        if fold(name) in map(fold, names[:place]):
            raise Refusal(phrase("Two players are called {name}.").format(name=name))
    return tuple(names)
