"""The wheels that are at hand: those that come with Felek, and the user's library."""

import json
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, Self

from felek.core.chance import UNNUMBERED
from felek.core.fields import Pairs, at
from felek.core.record import Record
from felek.core.refusal import Refusal, refusals_to
from felek.core.seat import NAME_LIMIT
from felek.core.text import numbered, phrase
from felek.gui.platform.settings import Settings
from felek.storage.database import history_path
from felek.storage.library import Library, LibraryFile
from felek.wheel.files.design import read_wheel
from felek.wheel.lessons import blank_class_list, lessons, show_wheel
from felek.wheel.rules import CLASSIC, WheelRules, wheel_name
from felek.wheel.setup import WheelOptions, wheel_of
from felek.wheel.show.setup import ShowOptions

# Release 0.2.0 kept the user's wheels under this key of the settings, one on each line.
_OLD_KEY = "wheels"


@dataclass(eq=False)
class OwnWheel:
    """One of the user's wheels. It stays the same wheel while its rules are edited."""

    rules: WheelRules
    file: LibraryFile | None = None
    # The show whose questions live with this wheel.
    show: ShowOptions | None = None

    @classmethod
    def in_file(cls, file: LibraryFile) -> Self:
        rules, options = wheel_of(file.record), file.record.setup.options
        return cls(rules, file, options if isinstance(options, ShowOptions) else None)

    @property
    def options(self) -> WheelOptions:
        return replace(self.show, rules=self.rules) if self.show else WheelOptions(rules=self.rules)

    @property
    def is_stored(self) -> bool:
        return self.file is not None and self.in_file(self.file).options == self.options


class WheelCollection:
    """A wheel that the disk would not take stays here, and is tried again at each `refresh`."""

    def __init__(self, settings: Settings) -> None:
        folder = history_path().with_name("wheels")
        self._library = Library(folder, lambda record: wheel_of(record).name)
        self._settings = settings
        self._unmoved: list[WheelRules] = []
        # The wheel that was edited last comes last.
        self.own: list[OwnWheel] = []
        self.problems: list[str] = []

    @property
    def ready_made(self) -> list[WheelRules]:
        """Wheels that can be played and copied, but not changed."""
        return [CLASSIC, show_wheel(), *lessons(), *self._unmoved]

    def refresh(self) -> None:
        """Catch up with the disk, where another window may have been at work."""
        self.problems = []
        with refusals_to(self._report_unstored):
            self._move_old_wheels()
        for wheel in [each for each in self.own if not each.is_stored]:
            with refusals_to(self._report_unstored):
                self.keep(wheel)
        unstored = [wheel for wheel in self.own if not wheel.is_stored]
        known = {wheel.file: wheel for wheel in self.own}
        self.own = []
        for file in self._library.files(self._report_damaged):
            with refusals_to(self._report_damaged), at(file.path):
                self.own.append(known.get(file) or OwnWheel.in_file(file))
        self.own += [wheel for wheel in unstored if wheel not in self.own]

    def keep(self, wheel: OwnWheel) -> bool:
        """Store the wheel. False means that it became a copy, to spare what its file now holds."""
        self.own = [*(each for each in self.own if each is not wheel), wheel]
        record, old = template_of(wheel.options), wheel.file
        # A saved game that was put into the folder lends its wheel, and keeps its spins.
        replaced = old and not old.record.moves and self._library.replace(old, record)
        wheel.file = replaced or self._library.add(record)
        return old is None or bool(replaced)

    def try_to_keep(self, wheel: OwnWheel) -> str:
        """Store the wheel, and give what the user should know if that did not go as usual."""
        try:
            if self.keep(wheel):
                return ""
        except Refusal as refusal:
            return not_stored(str(refusal))
        self.refresh()
        return phrase("The file of this wheel has other work in it, so yours is a copy.")

    def delete(self, wheel: OwnWheel) -> None:
        if wheel.file and not self._library.delete(wheel.file):
            raise Refusal(phrase("Another window has changed this wheel, so it is not deleted."))
        wheel.file = None
        self.own = [each for each in self.own if each is not wheel]

    def free_name(self, name: str) -> str:
        """`name`, with a number after it if another wheel is called so."""
        taken = set(map(wheel_name, [*self.ready_made, *(wheel.rules for wheel in self.own)]))
        return next(each for each in numbered(name, NAME_LIMIT) if each not in taken)

    def _move_old_wheels(self) -> None:
        """A line leaves the settings only once its wheel is in the library."""
        store = self._settings.store
        if not store.contains(_OLD_KEY):
            return
        store.sync()  # Another window may have moved them since.
        lines = str(store.value(_OLD_KEY, "")).split("\n")
        wheels = {line: _old_wheel(line) for line in reversed(lines) if line}
        self._unmoved = [rules for rules in wheels.values() if rules]
        there = [file.record for file in self._library.files(lambda _: None)]
        while self._unmoved:
            if (record := record_of(self._unmoved[0])) not in there:
                self._library.add(record)
            del self._unmoved[0]
        if unreadable := [line for line in wheels if not wheels[line]]:
            store.setValue(_OLD_KEY, "\n".join(unreadable))
        else:
            store.remove(_OLD_KEY)
        store.sync()

    def _report_unstored(self, reason: str) -> None:
        self.problems.append(not_stored(reason))

    def class_list(self) -> WheelRules:
        """The last of the user's wheels from which names are drawn, or else one to paste into."""
        self.refresh()
        lists = [each.rules for each in self.own if each.rules.remove]
        return lists[-1] if lists else blank_class_list()

    def _report_damaged(self, reason: str) -> None:
        words = phrase("A file among your wheels cannot be read, and is left as it is. {reason}")
        self.problems.append(words.format(reason=reason))


@cache
def wheel_collection(settings: Settings) -> WheelCollection:
    """All the dialogs of a window share one collection."""
    return WheelCollection(settings)


def record_of(rules: WheelRules) -> Record[Any]:
    return template_of(WheelOptions(rules=rules))


def template_of(options: WheelOptions) -> Record[Any]:
    """Opened from a file, it deals a fresh game."""
    return Record(options.deal(UNNUMBERED))


def not_stored(reason: str) -> str:
    words = phrase("Your wheel is not saved yet. You can play it, or save a copy. {reason}")
    return words.format(reason=reason)


def _old_wheel(line: str) -> WheelRules | None:
    with suppress(ValueError, RecursionError):
        return read_wheel(json.loads(line, object_pairs_hook=Pairs))
    return None
