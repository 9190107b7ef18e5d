"""The widgets of `ui/tournament_dialog.ui`."""

from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QLabel,
    QListWidget,
    QProgressBar,
    QPushButton,
    QSpinBox,
    QStackedWidget,
    QTableView,
    QTabWidget,
    QWidget,
)

from felek.gui.widgets.dialog import DialogForm
from felek.gui.widgets.label import FitLabel


class TournamentForm(DialogForm):
    file = "tournament_dialog"

    choices: QWidget
    folder_button: QPushButton
    folder: QLabel
    random: QCheckBox
    thrifty: QCheckBox
    perfect: QCheckBox
    rules: QComboBox
    games: QSpinBox
    seed: QSpinBox
    run_button: QPushButton
    cancel_button: QPushButton
    progress: QProgressBar
    status: QLabel
    results_place: QStackedWidget
    hint: FitLabel
    tabs: QTabWidget
    ranking: QTableView
    legend: QLabel
    cross_table: QTableView
    faults_tab: QWidget
    faults: QTableView
    games_tab: QWidget
    player: QComboBox
    opponent: QComboBox
    game_list: QListWidget
    awarded: QLabel
    replay_button: QPushButton
    workbook_button: QPushButton
    close_button: QPushButton
