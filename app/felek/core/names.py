"""The names of the people who play, as they are typed and pasted."""

import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import zip_longest

from felek.core.refusal import Refusal
from felek.core.seat import check_name, in_present_language, number_in_usual_name
from felek.core.text import bare_letters, fold, phrase

NAME_HEADINGS = (
    "name, names, first name, full name, name surname, student, students, student name, pupil, "
    "pupils, player, players, team, teams, ad, adı, adlar, isim, isimler, ad soyad, adı soyadı, "
    "adı ve soyadı, isim soyisim, öğrenci, öğrenciler, öğrenci adı, öğrencinin adı, "
    "öğrenci adı soyadı, öğrencinin adı soyadı, oyuncu, oyuncular, takım, takımlar"
)
# 1. Ada  1) Ada  1-Ada  1 Ada, but not the class 7-A or the number 1.5.
_NUMBERED = re.compile(r"(\d{1,6}(?: ?[.):,;–-](?!\d|\w$)| )) ?(\S.*)")
_BULLET = re.compile(r"^(?:[•▪◦·\uf0b7] ?|[*–-] (?=[^\W\d]))")
# A list still counts up where a few of its rows have been deleted.
_LONGEST_STEP = 3


def split_names(text: str) -> list[str]:
    """Names as they are typed or pasted: on lines, in cells or between commas, numbered or not."""
    parts = text.splitlines() if len(text.strip().splitlines()) > 1 else re.split(r"[\t,;]", text)
    names = [without_bullet(" ".join(part.split())).strip(",; ") for part in parts]
    names = list(filter(None, names))
    for place, (_, name) in numbered_names(names).items():
        names[place] = name
    has_heading = names and bare_letters(names[0]) in map(bare_letters, NAME_HEADINGS.split(","))
    return names[1:] if has_heading else names


def without_bullet(line: str) -> str:
    return _BULLET.sub("", line)


def numbered_names(lines: Sequence[str]) -> dict[int, tuple[str, str]]:
    """The running number and the name of each line that has both, by its place.

    In "1. Group" and "2. Group" the number is part of the name. So are school numbers, of which
    only some happen to count up.
    """
    found = {place: each for place, line in enumerate(lines) if (each := _NUMBERED.fullmatch(line))}
    numbers = {place: int(re.sub(r"\D", "", each[1])) for place, each in found.items()}
    split = {place: (found[place][1].strip(), found[place][2]) for place in counting_up(numbers)}
    bare = {place for place, each in found.items() if each[1].strip().isdecimal()}
    if bare & split.keys() and bare - split.keys() and numbers[min(split)] != 1:
        return {}
    return split if len({name for _, name in split.values()}) > 1 else {}


def counting_up(numbers: Mapping[int, int]) -> list[int]:
    """Of the places that have a number, those that are numbered in order with another."""
    places: list[int] = []
    for (place, number), following in zip_longest(numbers.items(), list(numbers.values())[1:]):
        last = numbers[places[-1]] if places else number
        skips = 1 < number - last <= _LONGEST_STEP and following != last + 1
        if number == last + 1 or skips or following == number + 1:
            places.append(place)
    return places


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
