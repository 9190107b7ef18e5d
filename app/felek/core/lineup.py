"""What a table deals, game after game."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from felek.core.refusal import Refusal
from felek.core.seat import check_name
from felek.core.text import fold, in_every_language, phrase


class Lineup(NamedTuple):
    """The `variant` of a game, the `names` of several people, and the `length` of a match.

    `rules` are the user's own, such as a wheel. Without them, a game has its classic ones.
    """

    variant: str = ""
    names: tuple[str, ...] = ()
    length: int = 1
    rules: Any = None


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
    """Whether someone gave it, and not `fill_names`."""
    return re.sub(r"\d+", "{number}", name) not in ("", *in_every_language("Player {number}"))


def fill_names(typed: Sequence[str]) -> tuple[str, ...]:
    """Nobody has to give a name, but no two players may have the same one."""
    usual = phrase("Player {number}")
    names = [check_name(name) or usual.format(number=n) for n, name in enumerate(typed, start=1)]
    for place, name in enumerate(names):
        if fold(name) in map(fold, names[:place]):
            raise Refusal(phrase("Two players are called {name}.").format(name=name))
    return tuple(names)
