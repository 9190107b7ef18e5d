"""The wheels that are at hand: those that come with Felek, and the user's last few."""

import json
from contextlib import suppress

from felek.core.fields import Pairs
from felek.gui.platform.settings import Settings
from felek.wheel.design import read_wheel, write_wheel
from felek.wheel.lessons import lessons
from felek.wheel.rules import CLASSIC, WheelRules

_MOST_KEPT = 8


class Shelf:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.built_in = [CLASSIC, *lessons()]

    @property
    def own(self) -> list[WheelRules]:
        """The one that was last in the editor comes first."""
        wheels = []
        for line in self._settings.wheels.value.split("\n"):
            with suppress(ValueError, RecursionError):
                wheels.append(read_wheel(json.loads(line, object_pairs_hook=Pairs)))
        return wheels

    def keep(self, rules: WheelRules, instead_of: WheelRules | None = None) -> None:
        others = (each for each in self.own if each != instead_of)
        wheels = [each for each in dict.fromkeys([rules, *others]) if each not in self.built_in]
        lines = (json.dumps(write_wheel(each)) for each in wheels[:_MOST_KEPT])
        self._settings.wheels.set("\n".join(lines))
        self._settings.flush()
