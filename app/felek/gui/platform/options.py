"""What the command line may ask of the window. It imports no Qt, so the parser can read it."""

from collections.abc import Mapping
from enum import StrEnum
from pathlib import Path
from typing import Any, NamedTuple

# The one page of the window that is not a table of the catalog.
HOME = "home"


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
    """They hold for one run. None leaves the choice to the saved settings.

    `wishes` are a game's own options, which only its controller understands.
    """

    table: str | None = None
    file: Path | None = None
    number: int | None = None
    wishes: Mapping[str, Any] = {}
    reveal: bool = False
    speed: Speed | None = None
    language: Language | None = None
