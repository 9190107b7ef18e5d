"""The wheel that is open in the editor, and the changes that can be undone."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from felek.classroom.editing.buttons import blank_wheel
from felek.core.refusal import Refusal
from felek.core.text import phrase
from felek.gui.platform.theme import Tone
from felek.gui.wheel.collection import OwnWheel, WheelCollection
from felek.gui.wheel.wheel_box import ListedWheel, rules_of
from felek.wheel.files.design import checked
from felek.wheel.lessons import colour_spinner
from felek.wheel.rules import WheelRules, wheel_name
from felek.wheel.setup import WheelOptions
from felek.wheel.show.setup import ShowOptions, check_show_wheel


class _Step(QUndoCommand):
    def __init__(self, forward: Callable[[], None], back: Callable[[], None]) -> None:
        super().__init__()
        self._forward, self._back = forward, back

    def redo(self) -> None:
        self._forward()

    def undo(self) -> None:
        self._back()


class EditorModel(QObject):
    """The wheel is always a valid one, and every change to it is stored at once.

    `changed` comes when the wheel or the collection has changed, and after it `reported` may bring
    a sentence for the user, with its `Tone`. `stepped` comes when there is more or less to undo.
    """

    changed = Signal()
    reported = Signal(str, Tone)
    stepped = Signal()

    def __init__(
        self, collection: WheelCollection, rules: WheelRules | None, parent: QObject
    ) -> None:
        """Opens on `rules`, or else on the wheel that was last edited."""
        super().__init__(parent)
        self.collection, self.steps = collection, QUndoStack(self)
        self.steps.indexChanged.connect(self.stepped)
        # What went wrong when the last change was stored.
        self.trouble = ""
        collection.refresh()
        self.wheel = self._latest() if rules is None else self._listed(rules)

    @property
    def rules(self) -> WheelRules:
        return rules_of(self.wheel)

    @property
    def options(self) -> WheelOptions:
        """With the wheel's questions, if it has any."""
        wheel = self.wheel
        return wheel.options if isinstance(wheel, OwnWheel) else WheelOptions(rules=wheel)

    @property
    def is_untouched(self) -> bool:
        """Whether this is a wheel that New has made, and whose segments nobody has edited."""
        segments = tuple(replace(segment, id="") for segment in self.rules.segments)
        return isinstance(self.wheel, OwnWheel) and segments == blank_wheel().segments

    def open(self, wheel: ListedWheel, trouble: str = "") -> None:
        self.wheel = wheel if isinstance(wheel, OwnWheel) else self._listed(wheel)
        self.trouble = trouble
        self.changed.emit()

    def refresh(self) -> None:
        """Take up what other windows have done."""
        before, wheel = list(self.collection.own), self.wheel
        self.collection.refresh()
        if isinstance(wheel, OwnWheel) and wheel not in self.collection.own:
            path = wheel.file and wheel.file.path
            changed = (each for each in self.collection.own if each.file and each.file.path == path)
            self.wheel = next(changed, self._latest())
        if set(before) != set(self.collection.own):
            self.open(self.wheel)

    def change(self, rules: WheelRules) -> None:
        """May raise `Refusal`. A wheel that is not the user's own is copied, and stays as it is."""
        rules, wheel = checked(rules), self.wheel
        if rules == self.rules:
            return
        if isinstance(wheel, OwnWheel):
            if wheel.show:
                check_show_wheel(rules)
            keep = partial(self._keep, wheel)
            self.steps.push(_Step(partial(keep, rules), partial(keep, wheel.rules)))
        else:
            self._add(rules, rules.name or phrase("My wheel"))

    def take(self, pasted: WheelRules) -> None:
        """A pasted wheel is a new one: today's class list must not erase that of last week."""
        if not self.is_untouched:
            self._add(pasted, pasted.name)
        elif pasted.name == self.rules.name:
            self.change(pasted)
        else:
            self.change(pasted._replace(name=self.collection.free_name(pasted.name)))

    def new(self) -> None:
        self._add(blank_wheel(), phrase("My wheel"))

    def duplicate(self) -> None:
        show = self.wheel.show if isinstance(self.wheel, OwnWheel) else None
        self._add(self.rules, wheel_name(self.rules), show)

    def delete(self) -> None:
        if isinstance(wheel := self.wheel, OwnWheel):
            back = partial(self._keep, wheel, wheel.rules)
            self.steps.push(_Step(partial(self._delete, wheel), back))

    def _add(self, rules: WheelRules, name: str, show: ShowOptions | None = None) -> None:
        wheel = OwnWheel(rules._replace(name=self.collection.free_name(name)), show=show)
        back = partial(self._delete, wheel, self.wheel)
        self.steps.push(_Step(partial(self._keep, wheel, wheel.rules), back))

    def _keep(self, wheel: OwnWheel, rules: WheelRules) -> None:
        wheel.rules = rules
        self.open(wheel, self.collection.try_to_keep(wheel))

    def _delete(self, wheel: OwnWheel, back_to: ListedWheel | None = None) -> None:
        try:
            self.collection.delete(wheel)
        except Refusal as refusal:
            self.refresh()
            self.reported.emit(str(refusal), Tone.BAD)
            return
        # No other wheel of the user's comes up, or a double click would delete that too.
        self.open(back_to or self.collection.ready_made[0])
        if back_to is None:
            words = phrase("“{name}” is deleted. Undo brings it back.")
            self.reported.emit(words.format(name=wheel_name(wheel.rules)), Tone.PLAIN)

    def _latest(self) -> ListedWheel:
        return self.collection.own[-1] if self.collection.own else colour_spinner()

    def _listed(self, rules: WheelRules) -> ListedWheel:
        return self.collection.find(rules) or rules
