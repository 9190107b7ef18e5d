"""The widgets of `ui/classroom/show/show_page.ui`."""

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from felek.gui.classroom.show.question_card import MissedList, QuestionCard
from felek.gui.game.form import GameForm
from felek.gui.wheel.banner import Banner
from felek.gui.wheel.form import WheelForm
from felek.gui.wheel.numbers import DrawnNumbers, NumberTile, tiles_in
from felek.gui.wheel.teams import Podium, TeamStrip
from felek.gui.wheel.wheel_view import WheelGraphicsView
from felek.gui.widgets.backdrop import Stage
from felek.gui.widgets.button import GameButton
from felek.gui.widgets.label import FitLabel


class ShowForm(GameForm):
    file = "classroom/show/show_page"
    promoted = (Stage, NumberTile)

    board: TeamStrip
    wheel: WheelGraphicsView
    podium: Podium
    heading: QWidget
    round_label: FitLabel
    card: QuestionCard
    host_buttons: QWidget
    pad: QWidget
    drawn_row: QWidget
    drawn: DrawnNumbers
    drawn_label: QWidget
    missed_panel: QWidget
    missed_title: FitLabel
    missed: MissedList
    spin_button: GameButton
    answer_button: GameButton
    right_button: GameButton
    wrong_button: GameButton
    random_button: GameButton
    confirm_button: GameButton
    spin_action: QAction
    answer_action: QAction
    right_action: QAction
    wrong_action: QAction
    random_action: QAction
    confirm_action: QAction

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.tiles = tiles_in(self.root)
        self.banner = Banner(self.wheel)

    def arrange_for(self, over: bool, guessing: bool, has_questions: bool) -> None:
        """Beside the wheel stands the card, or else the numbers. The podium ends it all."""
        for widget in (self.board, self.wheel, self.spin_button, self.heading):
            widget.setVisible(not over)
        self.pad.setVisible(guessing and not over)
        self.card.setVisible(not guessing and not over)
        self.host_buttons.setVisible(has_questions and not guessing and not over)
        self.podium.setVisible(over)
        self.missed_panel.setVisible(over and has_questions)


# Either has a wheel with its banner, a board of scores, and the numbers for a guess.
ScoringForm = WheelForm | ShowForm
