"""The widgets of `ui/duel_page.ui`."""

from collections.abc import Sequence

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QComboBox, QWidget

from felek.duel.view import RoundResult
from felek.gui.duel.hand import Hand
from felek.gui.duel.places import Pile, Spot
from felek.gui.duel.plaque import Plaque
from felek.gui.page import PageForm
from felek.gui.widgets.button import TableButton
from felek.gui.widgets.entry_list import EntryList
from felek.gui.widgets.label import FitLabel
from felek.gui.widgets.table import Felt


class DuelForm(PageForm):
    """The first seat is near the viewer, and the second is across the table."""

    file = "duel_page"
    promoted = (Felt,)

    near_hand: Hand
    far_hand: Hand
    near_spot: Spot
    far_spot: Spot
    near_plaque: Plaque
    far_plaque: Plaque
    pile: Pile
    round_label: FitLabel
    prompt: FitLabel
    tracker_panel: QWidget
    tracker: EntryList
    watch_controls: QWidget
    pause_button: TableButton
    step_button: TableButton
    speed_box: QComboBox
    first_card_action: QAction
    second_card_action: QAction
    third_card_action: QAction
    pause_action: QAction
    step_action: QAction

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.hands = (self.near_hand, self.far_hand)
        self.spots = (self.near_spot, self.far_spot)
        self.plaques = (self.near_plaque, self.far_plaque)

    def show_results(self, results: Sequence[RoundResult]) -> None:
        """Show the standing, with the last round's cards still on the table."""
        for seat, (spot, plaque) in enumerate(zip(self.spots, self.plaques, strict=True)):
            plaque.show_standing(seat, results)
            if results:
                spot.show_cards([results[-1].cards[seat]], won=results[-1].winner == seat)
            else:
                spot.show_cards()
