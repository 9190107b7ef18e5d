"""The list of the games, and of the modes in which the window offers them."""

from typing import NamedTuple

from felek.core.file_form import FileForm
from felek.core.record import Options
from felek.core.report import Reporter
from felek.duel.file_form import DuelFileForm
from felek.duel.report import DuelReporter
from felek.duel.setup import TWO_COMPUTERS, DuelOptions
from felek.wheel.files.file_form import WheelFileForm
from felek.wheel.report import WheelReporter
from felek.wheel.rules import DIE
from felek.wheel.setup import WheelOptions
from felek.wheel.show.setup import ShowOptions


class GameType(NamedTuple):
    """How a game is written to a file, and how it is put into words."""

    file_form: FileForm
    reporter: Reporter


class Mode(NamedTuple):
    """A page of the window with a game in progress. It deals `classic` unless told otherwise."""

    classic: Options
    # Whether Players and rules sets it up.
    in_chooser: bool = True

    @property
    def game(self) -> str:
        return self.classic.game

    @property
    def reporter(self) -> Reporter:
        return GAMES[self.game].reporter


GAMES = {
    "wheel": GameType(WheelFileForm(), WheelReporter()),
    "duel": GameType(DuelFileForm(), DuelReporter()),
}
MODES = {
    "wheel": Mode(WheelOptions()),
    "picker": Mode(WheelOptions(rules=DIE)),
    "show": Mode(ShowOptions(), in_chooser=False),
    "duel": Mode(DuelOptions()),
    "watch": Mode(DuelOptions(TWO_COMPUTERS)),
    "puzzle": Mode(DuelOptions()),
}


def is_watched(mode: str) -> bool:
    """Whether only computers play in this mode. A damaged history may name an unknown one."""
    return mode in MODES and not any(seat.is_human for seat in MODES[mode].classic.seats)
