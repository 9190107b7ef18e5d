"""The wheel's tab of the page on which players are chosen."""

from functools import partial

from PySide6.QtWidgets import QLabel, QPushButton, QWidget

from felek.core.names import fill_names
from felek.core.record import Options
from felek.core.refusal import Refusal
from felek.core.seat import check_name
from felek.core.text import phrase
from felek.gui.game.tabs import ChooserTab, People
from felek.gui.platform.settings import Preference, Settings
from felek.gui.wheel.wheel_box import WheelBox
from felek.gui.wheel.wheel_view import WheelGraphicsView
from felek.gui.widgets.name_field import NameField
from felek.wheel.rules import CLASSIC, check_player_count
from felek.wheel.setup import WheelOptions


class WheelChooserTab(ChooserTab):
    file = "wheel_chooser"
    promoted = (NameField,)

    advice: QLabel
    wheel: WheelGraphicsView
    wheel_box: WheelBox

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._counts = [each for each in self.root.findChildren(QPushButton) if each.isCheckable()]
        self._wheel = Preference(CLASSIC)
        self._wheel.changed.connect(self._render)
        self.wheel_box.refused.connect(self.advice.setText)
        self._fields = self.root.findChildren(NameField)
        for button in self._counts:
            button.toggled.connect(self._follow_count)
        for place, field in enumerate(self._fields):
            field.list_pasted.connect(partial(self._share_out, place))

    def show_choice(self, options: Options, people: People, settings: Settings) -> None:
        assert isinstance(options, WheelOptions)
        self._wheel.set(options.rules)
        self.wheel_box.offer(self._wheel, settings, options.rules)
        for field, name in zip(self._fields, people.to_offer(options), strict=False):
            field.setText(name)
        for field in self._fields:
            field.suggest(people.known)
        self._counts[len(options.seats) - 1].setChecked(True)

    def choice(self) -> tuple[WheelOptions, str | None]:
        typed = [field.name() for field in self._fields[: self._count()]]
        options = WheelOptions.between(fill_names(typed), self._wheel.value)
        return options, check_name(typed[0]) if len(
            typed
        ) == 1 and options.mode == "wheel" else None

    def _count(self) -> int:
        if self._wheel.value.is_picker:
            return 1
        return next((n for n, button in enumerate(self._counts, start=1) if button.isChecked()), 1)

    def _share_out(self, first: int, names: list[str]) -> None:
        self._fields[first].clear()
        try:
            count = check_player_count(first + max(len(names), 1))
        except Refusal as refusal:
            self.advice.setText(f"⚠ {refusal}")
            return
        for field, name in zip(self._fields[first:], names, strict=False):
            field.setText(name)
        self._counts[(count if len(names) > 1 else max(count, self._count())) - 1].setChecked(True)
        self._render()

    def _follow_count(self) -> None:
        """Two or more, with no name for the first, are the friends who played last."""
        if self._count() > 1 and not self._fields[0].text():
            names = [field.text() for field in self._fields[1:]]
            for field, name in zip(self._fields, [*names, ""], strict=True):
                field.setText(name)
        self._render()

    def _render(self) -> None:
        self.wheel.rest(self._wheel.value.segments, 0, lit=True)
        is_picker = self._wheel.value.is_picker
        for button in self._counts:
            button.setEnabled(not is_picker)
        for number, field in enumerate(self._fields, start=1):
            field.setVisible(number <= self._count() and not is_picker)
            field.setPlaceholderText(phrase("Player {number}").format(number=number))
            field.setAccessibleName(field.placeholderText())
        alone = phrase("A name is optional. Each name has its own record.")
        if is_picker:
            alone = phrase("A picker keeps no score, so it has no players or teams.")
        together = phrase(
            "Take turns, and stop while you are ahead. You can paste a list of names."
        )
        self.advice.setText(alone if self._count() == 1 else together)
