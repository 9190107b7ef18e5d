"""Which games of one mode share their statistics in the history."""

from typing import NamedTuple

from felek.core.seat import Seat


class Category(NamedTuple):
    """Games of one category share their statistics. Each field is a column of the history.

    `rules` is a keyword, or a fingerprint of rules that the user has made and called `rules_name`.
    Renaming them changes no statistics.
    """

    rules: str = "classic"
    rules_name: str = ""
    players: int = 1
    first_kind: str = "human"
    second_kind: str = ""

    @classmethod
    def of(cls, seats: tuple[Seat, ...], rules: str = "classic", name: str = "") -> "Category":
        second_kind = str(seats[1].kind) if len(seats) > 1 else ""
        return cls(rules, name, len(seats), str(seats[0].kind), second_kind)
