"""The wheels that are at hand: those that come with Felek, and the user's library."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, Self

from felek.core.chance import UNNUMBERED
from felek.core.fields import at
from felek.core.record import Record
from felek.core.refusal import Refusal, refusals_to
from felek.core.seat import NAME_LIMIT
from felek.core.text import numbered, phrase
from felek.gui.platform.settings import Settings
from felek.gui.wheel.old_wheels import OldWheels
from felek.storage.database import history_path
from felek.storage.library import Library, LibraryFile
from felek.wheel.lessons import is_blank, lessons, show_wheel
from felek.wheel.picker.bringing import Arrival, arrival_of
from felek.wheel.picker.identity import (
    as_another,
    as_next_version,
    branched,
    id_of,
    identified,
    is_behind,
)
from felek.wheel.rules import CLASSIC, DIE, WheelRules, wheel_name
from felek.wheel.setup import WheelOptions, wheel_of
from felek.wheel.show.setup import ShowOptions


@dataclass(eq=False)
class OwnWheel:
    """One of the user's wheels. It stays the same wheel while its rules are edited."""

    rules: WheelRules
    file: LibraryFile | None = None
    # The show whose questions live with this wheel.
    show: ShowOptions | None = None
    # The rules as last kept. A wheel without any is new, and gets an id of its own.
    kept: WheelRules | None = None
    is_stored: bool = False

    @classmethod
    def in_file(cls, file: LibraryFile) -> Self:
        rules, options = identified(wheel_of(file.record)), file.record.setup.options
        show = options if isinstance(options, ShowOptions) else None
        return cls(rules, file, show, kept=rules, is_stored=True)

    @property
    def is_list(self) -> bool:
        """Only a picker can `remove`, and that is quicker to ask than each segment's kind."""
        return bool(self.rules.id) and (self.rules.remove or self.rules.is_picker)

    @property
    def options(self) -> WheelOptions:
        return replace(self.show, rules=self.rules) if self.show else WheelOptions(rules=self.rules)

    def revise(self, rules: WheelRules) -> None:
        self.rules = self.kept = rules
        self.is_stored = False


class WheelCollection:
    """A wheel that the disk would not take stays here, and is tried again at each `refresh`."""

    def __init__(self, settings: Settings) -> None:
        folder = history_path().with_name("wheels")
        self._library = Library(folder, lambda record: wheel_of(record).name)
        self._old_wheels = OldWheels(settings.store)
        # The wheel that was edited last comes last.
        self.own: list[OwnWheel] = []
        self.problems: list[str] = []

    @property
    def ready_made(self) -> list[WheelRules]:
        """Wheels that can be played and copied, but not changed."""
        return [CLASSIC, show_wheel(), *lessons(), *self._old_wheels.unmoved]

    @property
    def lists(self) -> list[OwnWheel]:
        """The user's wheels that have only labels."""
        return [wheel for wheel in self.own if wheel.is_list]

    def find(self, rules: WheelRules) -> OwnWheel | None:
        """The user's wheel that has these rules, or that is this list in any version."""
        if wanted := id_of(rules):
            return next((wheel for wheel in self.own if wheel.rules.id == wanted), None)
        return next((wheel for wheel in reversed(self.own) if wheel.rules == rules), None)

    def refresh(self) -> None:
        """Catch up with the disk, where another window may have been at work."""
        self.problems = []
        with refusals_to(self._report_unstored):
            self._old_wheels.move(self._add_once)
        for wheel in [each for each in self.own if not each.is_stored]:
            with refusals_to(self._report_unstored):
                self.keep(wheel)
        unstored = [wheel for wheel in self.own if not wheel.is_stored]
        known = {wheel.file.stamp: wheel for wheel in self.own if wheel.file}
        self.own = []
        for file in self._library.files(self._report_damaged):
            with refusals_to(self._report_damaged), at(file.path):
                self.own.append(known.get(file.stamp) or OwnWheel.in_file(file))
        self.own += [wheel for wheel in unstored if wheel not in self.own]
        self._separate_copied_files()

    def keep(self, wheel: OwnWheel) -> bool:
        """Store the wheel. False means that it became a copy, to spare what its file now holds."""
        self.own = [*(each for each in self.own if each is not wheel), wheel]
        rules, old = wheel.rules, wheel.file
        wheel.revise(as_next_version(rules, wheel.kept) if wheel.kept else as_another(rules))
        # A saved game that was put into the folder lends its wheel, and keeps its spins.
        lent = old is not None and bool(old.record.moves)
        replaced = old and not lent and self._library.replace(old, template_of(wheel.options))
        if old and not replaced:
            wheel.revise(as_another(wheel.rules))
        wheel.file = replaced or self._library.add(template_of(wheel.options))
        wheel.is_stored = True
        return old is None or bool(replaced)

    def write_ids(self, wheel: OwnWheel) -> None:
        """Ids that a file leaves out follow from its content, which may be edited by hand."""
        file = wheel.file
        if file and wheel.is_stored and not (file.record.moves or wheel_of(file.record).id):
            with suppress(Refusal):  # The list works without them.
                wheel.file = self._library.replace(file, template_of(wheel.options)) or file

    def try_to_keep(self, wheel: OwnWheel) -> str:
        """Store the wheel, and give what the user should know if that did not go as usual."""
        try:
            if self.keep(wheel):
                return ""
        except Refusal as refusal:
            return not_stored(str(refusal))
        self.refresh()
        return phrase("The file of this wheel has other work in it, so yours is a copy.")

    def bring(self, rules: WheelRules) -> tuple[WheelRules, str]:
        """Keep a list that came in a file. Gives it as it now is here, and what to tell."""
        if not rules.is_picker or is_blank(rules) or rules in (DIE, *self.ready_made):
            return rules, ""
        self.refresh()
        brought, here = identified(rules), self.find(rules)
        arrival = arrival_of(brought, [wheel.rules for wheel in self.own])
        if arrival is Arrival.NEW or here is None:
            return brought, self.try_to_keep(OwnWheel(brought, kept=brought))
        if arrival is Arrival.NOTHING_NEW:
            return (here.rules if here.is_list else rules), ""
        if arrival is Arrival.LATER:
            here.revise(brought)
            words = phrase("“{name}” now has the changes that were made in that file.")
            return brought, self.try_to_keep(here) or words.format(name=wheel_name(brought))
        copy = self._copy_for(brought)
        words = phrase(
            "“{name}” has changed both here and in that file, so the file is kept as “{copy}”."
        ).format(name=wheel_name(here.rules), copy=copy.rules.name)
        trouble = self.try_to_keep(copy)
        return (here if here.is_list else copy).rules, trouble or words

    def delete(self, wheel: OwnWheel) -> None:
        if wheel.file and not self._library.delete(wheel.file):
            raise Refusal(phrase("Another window has changed this wheel, so it is not deleted."))
        wheel.file = None
        self.own = [each for each in self.own if each is not wheel]

    def free_name(self, name: str) -> str:
        """`name`, with a number after it if another wheel is called so."""
        taken = set(map(wheel_name, [*self.ready_made, *(wheel.rules for wheel in self.own)]))
        return next(each for each in numbered(name, NAME_LIMIT) if each not in taken)

    def _copy_for(self, brought: WheelRules) -> OwnWheel:
        """The copy of an earlier version takes the later one, unless it has been edited here."""
        if copy := next((each for each in self.lists if is_behind(each.rules, brought)), None):
            copy.revise(branched(brought, copy.rules.name, copy.rules.id))
            return copy
        rules = branched(brought, self.free_name(wheel_name(brought)))
        return OwnWheel(rules, kept=rules)

    def _separate_copied_files(self) -> None:
        """A file that was copied within the folder is another list. The older keeps the draw."""
        ids = set[str]()
        for wheel in [each for each in self.lists if each.is_stored]:
            if wheel.rules.id in ids and wheel.file and not wheel.file.record.moves:
                wheel.kept = None
                with refusals_to(self._report_unstored):
                    self.keep(wheel)
            ids.add(wheel.rules.id)

    def _add_once(self, rules: WheelRules) -> None:
        there = [file.record for file in self._library.files(lambda _: None)]
        if (record := record_of(rules)) not in there:
            self._library.add(record)

    def _report_unstored(self, reason: str) -> None:
        self.problems.append(not_stored(reason))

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
