"""What the command line may ask of the window. It imports no Qt, so the parser can read it."""

from enum import StrEnum
from pathlib import Path
from typing import NamedTuple


class Mode(StrEnum):
    """The pages of the window."""

    HOME = "home"
    WHEEL = "wheel"
    DUEL = "duel"
    WATCH = "watch"


class Speed(StrEnum):
    SLOW = "slow"
    NORMAL = "normal"
    FAST = "fast"
    INSTANT = "instant"


class Language(StrEnum):
    SYSTEM = "system"
    ENGLISH = "en"
    TURKISH = "tr"


class Options(NamedTuple):
    """They hold for one run. None leaves the choice to the saved settings."""

    mode: Mode | None = None
    file: Path | None = None
    number: int | None = None
    rules: str | None = None
    opponent: str | None = None
    reveal: bool = False
    speed: Speed | None = None
    language: Language | None = None
