"""The panel with the exact odds of a picker's next spin."""

from PySide6.QtWidgets import QTableWidget

from felek.core.numerals import percent
from felek.core.text import phrase
from felek.gui.classroom.picker.clock import today
from felek.gui.game.tabs import OddsPanel
from felek.gui.platform.theme import Tone
from felek.gui.widgets.grids import fill_table
from felek.gui.widgets.label import FitLabel
from felek.storage.history import History
from felek.wheel.analysis.odds import label_chances
from felek.wheel.picker.view import PickerView


class PickerOddsPanel(OddsPanel):
    file = "classroom/picker/picker_odds"

    title: FitLabel
    outcomes: QTableWidget

    def show_odds(self, view: PickerView, history: History, player: str) -> None:
        title = phrase("Odds in a new game") if view.over else phrase("Odds of the next spin")
        self.title.say(title, Tone.ACCENT)
        segments = view.segments
        left = [segments[place] for place in view.on(today()).left] or segments
        chances = label_chances(view.rules.with_segments(left))
        fill_table(self.outcomes, [(label, each, percent(each)) for label, each in chances.items()])
