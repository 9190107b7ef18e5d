"""What the command line may ask of the window. It imports no Qt, so the parser can read it."""

from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from felek.core.record import Options

# The pages of the window that have no game on them.
HOME, CHALLENGES, CLASSROOM = "home", "challenges", "classroom"


class Speed(StrEnum):
    SLOW = "slow"
    NORMAL = "normal"
    FAST = "fast"
    INSTANT = "instant"


class Language(StrEnum):
    SYSTEM = "system"
    ENGLISH = "en"
    TURKISH = "tr"


class Launch(NamedTuple):
    """It holds for one run. None leaves the choice to the saved settings."""

    mode: str | None = None
    options: Options | None = None
    file: Path | None = None
    number: int | None = None
    # Of someone who plays alone.
    name: str | None = None
    reveal: bool = False
    speed: Speed | None = None
    language: Language | None = None
