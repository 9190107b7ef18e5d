"""The illustrated rules."""

from PySide6.QtWidgets import QTabWidget, QTextBrowser, QWidget

from felek.duel.species import Charmander, Pikachu
from felek.duel.view import Face
from felek.gui.dialogs import DialogForm
from felek.gui.duel.places import Spot
from felek.gui.options import Mode
from felek.gui.wheel.numbers import DrawnNumbers
from felek.gui.wheel.wheel_view import WheelGraphicsView
from felek.gui.widgets.zoomed import em


class RulesForm(DialogForm):
    file = "rules_dialog"
    promoted = (WheelGraphicsView,)

    tabs: QTabWidget
    duel_tab: QWidget
    example_draw: DrawnNumbers
    winning_card: Spot
    losing_card: Spot


def show_rules(parent: QWidget, mode: Mode) -> None:
    form = RulesForm(parent)
    form.example_draw.show_numbers((1, 4, 6, 9), guess=(1, 2, 3, 4))
    form.winning_card.show_cards([Face.of(Charmander())], won=True)
    form.losing_card.show_cards([Face.of(Pikachu())])
    if mode in (Mode.DUEL, Mode.WATCH):
        form.tabs.setCurrentWidget(form.duel_tab)
    form.open_large()
    for text in form.root.findChildren(QTextBrowser):
        text.document().setIndentWidth(1.8 * em(text))
