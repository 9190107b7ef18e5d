"""A student's object, which lives in another process, for the Objects panel."""

import reprlib
from typing import NamedTuple

from felek.classroom.limits import PRINTED_LINES_SHOWN
from felek.core.inspection import ObjectView, hidden, method_of
from felek.duel.players import Player

_MOST_ATTRIBUTES = 20


class PlayerSnapshot(NamedTuple):
    """`owner` is the class whose `choose_card()` is reached."""

    title: str
    owner: str
    attributes: list[tuple[str, str]]

    def over(self, stand_in: ObjectView, face_up: bool) -> ObjectView:
        """In place of the `PlayerProxy`. What it remembers could give its hidden cards away."""
        parts = [
            part._replace(value=method_of(self.owner))
            if part.name.startswith("choose_card")
            else part
            for part in stand_in.parts
        ]
        own = [ObjectView(*each) if face_up else hidden(each[0]) for each in self.attributes]
        return ObjectView(stand_in.name, self.title, (*parts, *own))


def take_snapshot(cls: type[Player], player: Player | None, printed: str) -> PlayerSnapshot:
    """The last lines that were `printed` are listed after the attributes."""
    owner = next(each for each in cls.__mro__ if "choose_card" in vars(each))
    own = {name: value for name, value in vars(player).items() if name[0] != "_"} if player else {}
    lines = [(name, reprlib.repr(value)) for name, value in own.items()][:_MOST_ATTRIBUTES]
    lines += [("print()", line) for line in printed.splitlines()[-PRINTED_LINES_SHOWN:]]
    return PlayerSnapshot(f"{cls.__name__}({cls.__bases__[0].__name__})", owner.__name__, lines)
