"""The wheel's tab of the page on which players are chosen."""

from PySide6.QtWidgets import QLabel, QWidget

from felek.core.names import fill_names
from felek.core.record import Options
from felek.core.seat import check_name
from felek.core.text import phrase
from felek.gui.game.tabs import ChooserTab, People
from felek.gui.platform.settings import Observable, Settings
from felek.gui.wheel.player_fields import PlayerFields
from felek.gui.wheel.wheel_box import WheelBox
from felek.gui.wheel.wheel_view import WheelGraphicsView
from felek.gui.widgets.name_field import NameField
from felek.wheel.lessons import show_wheel
from felek.wheel.rules import CLASSIC
from felek.wheel.setup import WheelOptions


class WheelChooserTab(ChooserTab):
    file = "wheel/wheel_chooser"
    promoted = (NameField,)

    advice: QLabel
    wheel: WheelGraphicsView
    wheel_box: WheelBox

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._wheel = Observable(CLASSIC)
        self._wheel.changed.connect(self._render)
        # It has no Bankrupt, so whoever stopped last would win.
        self.wheel_box.leave_out(show_wheel())
        self.wheel_box.refused.connect(self.advice.setText)
        self._players = players = PlayerFields(self.root)
        players.recounted.connect(self._follow_count)
        players.pasted.connect(self._render)
        players.refused.connect(lambda reason: self.advice.setText(f"⚠ {reason}"))

    def show_choice(self, options: Options, people: People, settings: Settings) -> None:
        assert isinstance(options, WheelOptions)
        self._wheel.set(options.rules)
        self.wheel_box.offer(self._wheel, settings, options.rules)
        self._players.fill(people.to_offer(options))
        for field in self._players.fields:
            field.suggest(people.known)
        self._players.set_count(len(options.seats))

    def choice(self) -> tuple[WheelOptions, str | None]:
        typed = [field.name() for field in self._players.fields[: self._count()]]
        options = WheelOptions.between(fill_names(typed), self._wheel.value)
        plays_alone = len(typed) == 1 and options.mode == "wheel"
        return options, check_name(typed[0]) if plays_alone else None

    def _count(self) -> int:
        return 1 if self._wheel.value.is_picker else self._players.count

    def _follow_count(self) -> None:
        """Two or more, with no name for the first, are the friends who played last."""
        first, *others = (field.text() for field in self._players.fields)
        if self._count() > 1 and not first:
            self._players.fill([*others, ""])
        self._render()

    def _render(self) -> None:
        self.wheel.rest(self._wheel.value.segments, 0, lit=True)
        is_picker = self._wheel.value.is_picker
        for button in self._players.buttons:
            button.setEnabled(not is_picker)
        self._players.show_first(0 if is_picker else self._count())
        for number, field in enumerate(self._players.fields, start=1):
            field.setPlaceholderText(phrase("Player {number}").format(number=number))
            field.setAccessibleName(field.placeholderText())
        alone = phrase("A name is optional. Each name has its own record.")
        if is_picker:
            alone = phrase("A picker keeps no score, so it has no players or teams.")
        together = phrase(
            "Take turns, and stop while you are ahead. You can paste a list of names."
        )
        self.advice.setText(alone if self._count() == 1 else together)
