"""The sounds that the games make. Each is a file of that name in `resources/sounds`."""

from enum import StrEnum, auto


class Sound(StrEnum):
    TICK = auto()
    DEAL = auto()
    FLIP = auto()
    POINT = auto()
    WIN = auto()
    LOSS = auto()
    BANKRUPT = auto()
