"""The widgets and actions of `ui/window/main_window.ui`."""

from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import (
    QLabel,
    QMainWindow,
    QMenu,
    QPushButton,
    QStackedWidget,
    QToolBar,
    QWidget,
)

from felek.gui.widgets.form import Form
from felek.gui.widgets.panel import Panel
from felek.gui.widgets.speech import Speaker
from felek.gui.widgets.style import apply_style


class WindowForm(Form[QMainWindow]):
    file = "window/main_window"

    centre: QWidget
    pages: QStackedWidget
    reveal_badge: QLabel
    notice: Panel
    notice_text: QLabel
    notice_button: QPushButton
    side_panel: QWidget
    objects_place: QStackedWidget
    odds_place: QStackedWidget
    replay_place: QStackedWidget
    recent_menu: QMenu
    settings_menu: QMenu
    files_menu: QMenu
    code_menu: QMenu
    move_menu: QMenu
    tools: QToolBar

    page_actions: QActionGroup
    home_action: QAction
    new_action: QAction
    pick_action: QAction
    show_action: QAction
    repeat_action: QAction
    number_action: QAction
    chooser_action: QAction
    open_action: QAction
    save_action: QAction
    history_action: QAction
    lab_action: QAction
    starter_action: QAction
    seating_action: QAction
    reload_action: QAction
    check_action: QAction
    marks_action: QAction
    tournament_action: QAction
    editor_action: QAction
    undo_action: QAction
    redo_action: QAction
    odds_action: QAction
    quit_action: QAction
    reveal_action: QAction
    tracker_action: QAction
    objects_action: QAction
    full_screen_action: QAction
    escape_action: QAction
    name_action: QAction
    speeds: QActionGroup
    themes: QActionGroup
    languages: QActionGroup
    sound_action: QAction
    pictures_action: QAction
    emblems_action: QAction
    rules_action: QAction
    manual_action: QAction
    about_action: QAction

    def __init__(self) -> None:
        super().__init__()
        self._speaker = Speaker(self.notice)

    def show_notice(self, text: str) -> None:
        """Put a message above the game, without stopping play."""
        # Only the messages of one launch stand together; later ones replace what is there.
        if self.notice.isVisibleTo(self.root) and not self.root.isVisible():
            text = f"{self.notice_text.text()}\n{text}"
        self.notice_text.setText(text)
        apply_style(self.notice)
        self.notice.show()
        self._speaker.say(text)
