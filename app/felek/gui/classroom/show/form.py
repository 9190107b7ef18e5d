"""The widgets of `ui/classroom/show/show_page.ui`."""

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from felek.gui.classroom.show.question_card import MissedList, QuestionCard
from felek.gui.wheel.form import ScoringForm
from felek.gui.wheel.teams import TeamStrip
from felek.gui.widgets.button import GameButton
from felek.gui.widgets.label import FitLabel


class ShowForm(ScoringForm):
    file = "classroom/show/show_page"

    board: TeamStrip
    heading: QWidget
    round_label: FitLabel
    card: QuestionCard
    host_buttons: QWidget
    pad: QWidget
    missed_panel: QWidget
    missed_title: FitLabel
    missed: MissedList
    answer_button: GameButton
    right_button: GameButton
    wrong_button: GameButton
    answer_action: QAction
    right_action: QAction
    wrong_action: QAction

    def arrange_for(self, over: bool, guessing: bool, has_questions: bool) -> None:
        """Beside the wheel stands the card, or else the numbers. The podium ends it all."""
        for widget in (self.board, self.wheel, self.spin_button, self.heading):
            widget.setVisible(not over)
        self.pad.setVisible(guessing and not over)
        self.card.setVisible(not guessing and not over)
        self.host_buttons.setVisible(has_questions and not guessing and not over)
        self.podium.setVisible(over)
        self.missed_panel.setVisible(over and has_questions)
