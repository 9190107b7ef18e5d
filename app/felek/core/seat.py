"""Who sits at the table."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from pathlib import Path

from felek.core.refusal import Refusal
from felek.core.text import fold, in_every_language, phrase

NAME_LIMIT = 40

# Control characters, lone surrogates, and line and paragraph breaks.
_UNPRINTABLE = {"Cc", "Cs", "Zl", "Zp"}


def check_name(name: str, limit: int = NAME_LIMIT) -> str:
    """Give `name` without the spaces around it, or refuse it."""
    if not isinstance(name, str):
        raise Refusal(f"name must be text, not {name!r}")
    name = name.strip()
    if len(name) > limit:
        raise Refusal(phrase("A name has at most {limit} characters.").format(limit=limit))
    if not name.isprintable() and any(unicodedata.category(c) in _UNPRINTABLE for c in name):
        raise Refusal(phrase("A name is one line of plain text."))
    return name


class Kind(StrEnum):
    """How a saved game names a player. `CUSTOM` stands for anyone's own class."""

    HUMAN = "human"
    RANDOM = "random"
    THRIFTY = "thrifty"
    PERFECT = "perfect"
    CUSTOM = "custom"


def kind_named(word: str) -> Kind | None:
    """The built-in kind that a word names, in either language."""
    built_in = (kind for kind in Kind if kind is not Kind.CUSTOM)
    return next((kind for kind in built_in if fold(word) in in_every_language(kind)), None)


@dataclass(frozen=True)
class Seat:
    """A player as the record knows them. The name is empty unless someone gave one.

    `file` is the player file that plays a custom seat. It is never saved, so that a saved game
    cannot name code to run.
    """

    kind: Kind = Kind.HUMAN
    name: str = ""
    file: Path | None = field(default=None, compare=False)

    def __post_init__(self) -> None:
        check_name(self.name)

    @property
    def is_human(self) -> bool:
        return self.kind is Kind.HUMAN


def people_among(seats: tuple[Seat, ...]) -> list[int]:
    """The numbers of the seats that people sit in."""
    return [place for place, seat in enumerate(seats) if seat.is_human]


def naming_one_person(seats: tuple[Seat, ...], name: str) -> tuple[Seat, ...]:
    """If just one person plays, they are called `name`. Several keep their own names."""
    if len(people_among(seats)) > 1:
        return seats
    return tuple(replace(seat, name=name) if seat.is_human else seat for seat in seats)


def number_in_usual_name(name: str) -> int | None:
    """The 2 of a name like "Player 2", which Felek gives in either language for want of another."""
    if not (number := re.search(r"\d+", name)):
        return None
    usual = (
        *in_every_language("Player {number}"),
        *(f"{each} {{number}}" for each in in_every_language("Player")),
    )
    return int(number[0]) if name.replace(number[0], "{number}") in usual else None


def in_present_language(name: str) -> str:
    """A player without a name of their own is the same player in either language."""
    number = number_in_usual_name(name)
    return name if number is None else phrase("Player {number}").format(number=number)


def names_of(seats: tuple[Seat, ...]) -> list[str]:
    """What to call each player. Unnamed ones are numbered where they would be confused."""
    usual = {
        Kind.HUMAN: phrase("Player"),
        Kind.THRIFTY: phrase("Thrifty computer"),
        Kind.PERFECT: phrase("Perfect computer"),
    }
    names = [seat.name or usual.get(seat.kind) or phrase("Computer") for seat in seats]
    return [
        in_present_language(f"{name} {place}" if names.count(name) > 1 and not seat.name else name)
        for place, (seat, name) in enumerate(zip(seats, names, strict=True), start=1)
    ]


def cut_short(names: Sequence[str], longest: int) -> list[str]:
    """A long name keeps its first words, or else the letters that tell it from the others."""
    cuts: tuple[Callable[[str], str], ...] = (
        lambda name: name[:longest].rsplit(" ", 1)[0][: longest - 1] + "…",
        lambda name: name[: longest - 1] + "…",
        lambda name: "…" + name[1 - longest :],
    )
    for cut in cuts:
        short = [name if len(name) <= longest else cut(name) for name in names]
        if len(set(short)) == len(set(names)):
            return short
    return list(names)


def whose_turn(name: str) -> str:
    # A team is often a plural, and "Owls's turn" is not English.
    words = phrase("{name} to play") if name.endswith("s") else phrase("{name}'s turn")
    return words.format(name=name)
