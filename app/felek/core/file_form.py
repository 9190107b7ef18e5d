"""How a game looks in a saved file, and the keys that all games have."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, ClassVar

from felek.core.chance import UNNUMBERED, check_game_number, parse_game_number
from felek.core.fields import at, at_key, read_as, read_word, wrong
from felek.core.record import Record
from felek.core.seat import Kind, Seat
from felek.core.text import phrase


class FileForm(ABC):
    """Each game has a subclass that turns its records into JSON data, and back."""

    # How many items of a list share a line of the file, where that is more than one.
    items_per_line: ClassVar[Mapping[str, int]] = {}

    @abstractmethod
    def write(self, record: Record[Any]) -> dict[str, Any]:
        """The game's own keys."""

    @abstractmethod
    def read(self, data: object) -> Record[Any]:
        """Play the whole file through, or raise a `Refusal` with the place and the cause."""


@dataclass
class SavedPlayer:
    name: str = ""
    kind: Any = None


@dataclass(kw_only=True)
class SavedGame:
    """The keys of every file. Each game adds its own in a subclass."""

    format: int
    game: str
    number: int | str = UNNUMBERED
    players: list[Any] | None = None

    def game_number(self) -> int:
        with at_key("number"):
            if isinstance(self.number, str):
                return parse_game_number(self.number)
            return check_game_number(self.number)

    def seats(self, usual: tuple[Seat, ...]) -> tuple[Seat, ...]:
        """The `usual` seats say how many players there are, and fill in what is left out."""
        if self.players is None:
            return usual
        if len(self.players) != len(usual):
            raise wrong("players", phrase("This game has %n player(s).", "", len(usual)))
        return tuple(_seat(self.players[place], place, seat) for place, seat in enumerate(usual))


def _seat(entry: object, place: int, usual: Seat) -> Seat:
    with at(phrase("player {number}").format(number=place + 1)):
        saved = read_as(SavedPlayer, entry)
        with at_key("kind"):
            word = usual.kind if saved.kind is None else saved.kind
            kind = read_word(word, {kind: kind for kind in Kind})
        return Seat(kind, saved.name)


def write_seats(seats: tuple[Seat, ...]) -> list[dict[str, str]]:
    return [({"name": seat.name} if seat.name else {}) | {"kind": str(seat.kind)} for seat in seats]
