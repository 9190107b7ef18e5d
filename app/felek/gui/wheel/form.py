"""The widgets of `ui/wheel/wheel_page.ui`."""

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from felek.gui.game.form import GameForm
from felek.gui.wheel.banner import Banner
from felek.gui.wheel.numbers import DrawnNumbers, NumberTile, tiles_in
from felek.gui.wheel.scoreboard import Scoreboard
from felek.gui.wheel.teams import Podium, TeamBoard, TeamStrip
from felek.gui.wheel.wheel_view import WheelGraphicsView
from felek.gui.widgets.backdrop import Stage
from felek.gui.widgets.button import GameButton
from felek.gui.widgets.row_list import RowList


class ScoringForm(GameForm):
    """What every wheel that scores has: the wheel, a board of scores, and the numbers to guess."""

    promoted = (Stage, NumberTile)

    board: Scoreboard | TeamBoard | TeamStrip
    wheel: WheelGraphicsView
    podium: Podium
    drawn_row: QWidget
    drawn: DrawnNumbers
    drawn_label: QWidget
    spin_button: GameButton
    confirm_button: GameButton
    random_button: GameButton
    spin_action: QAction
    confirm_action: QAction
    random_action: QAction

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.tiles = tiles_in(self.root)
        self.banner = Banner(self.wheel)


class WheelForm(ScoringForm):
    file = "wheel/wheel_page"

    board: Scoreboard | TeamBoard
    scoreboard: Scoreboard
    team_board: TeamBoard
    log: RowList
    log_title: QWidget
    console: QWidget
    log_panel: QWidget
    stop_button: GameButton
    stop_action: QAction

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.board = self.scoreboard

    def arrange_for(self, players: int, over: bool) -> None:
        """Several players get a scoreboard in place of the log, and at the end a podium."""
        alone = players == 1
        self.board = self.scoreboard if alone else self.team_board
        self.team_board.setVisible(not alone)
        self.podium.setVisible(over and not alone)
        self.ending_picture.setVisible(alone)
        self.wheel.setVisible(alone or not over)
        for widget in (self.scoreboard, self.log, self.log_title):
            widget.setVisible(alone)
        notes = (self.log, self.practice, self.return_button)
        self.log_panel.setVisible(any(not widget.isHidden() for widget in notes))
