"""The controller of the main window. It joins the pages to the menus and the panels."""

import sys

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QDialog

from felek.core.text import phrase
from felek.gui.game.context import WindowContext
from felek.gui.game.input import GameInput
from felek.gui.platform.language import use_language
from felek.gui.platform.launch import Launch, Speed
from felek.gui.platform.settings import Settings
from felek.gui.platform.sound_player import SoundPlayer
from felek.gui.platform.theme import use_theme
from felek.gui.widgets.touch import allow_resting_hand
from felek.gui.window import old_settings
from felek.gui.window.dialog_actions import DialogActions
from felek.gui.window.file_menu import FileMenu
from felek.gui.window.form import WindowForm
from felek.gui.window.game_menu import GameMenu
from felek.gui.window.navigation import NavigationPages
from felek.gui.window.pages import Pages
from felek.gui.window.panels import Panels
from felek.gui.window.placement import restore_placement, save_placement, step_aside
from felek.gui.window.player_name import PlayerName
from felek.gui.window.quit_guard import QuitGuard
from felek.gui.window.settings_menu import SettingsMenu
from felek.gui.window.toolbar import Toolbar
from felek.storage.database import Database, history_path
from felek.storage.history import History
from felek.storage.locks import Locks

# The window waits no longer than this for another program that is using the history.
_PATIENCE_SECONDS = 0.02


class MainWindow(QObject):
    # Through a signal, the thread that saves games can report to the window.
    _noticed = Signal(str)

    def __init__(self, launch: Launch, settings: Settings) -> None:
        use_language(settings.language.value)
        use_theme(settings.theme.value)
        self.form = form = WindowForm()
        super().__init__(form.root)
        self.window = form.root
        self.settings = settings
        form.notice.hide()
        # Kept, or PySide would take what it hands out for deleted.
        self._style_hints = QGuiApplication.styleHints()
        hints = self._style_hints.accessibility()
        hints.motionPreferenceChanged.connect(self._follow_motion_setting)
        self._follow_motion_setting(hints.motionPreference())
        self._noticed.connect(self._show_notice)
        database = Database(history_path(), _PATIENCE_SECONDS)
        self._locks = Locks(database.path.with_name("locks"))
        history = History(database, self._locks, self._noticed.emit)
        self.context = context = WindowContext(
            settings,
            SoundPlayer(settings.sound, self),
            history,
            self._noticed.emit,
            self._show_page,
        )
        old_settings.upgrade(settings)
        if launch.name:
            settings.name.for_this_run(context.as_known(launch.name))
        self._input = GameInput(self.window)
        self._input.listen_to(form.centre)
        self.pages = Pages(form.pages, self._input, context, launch)
        self.pages.changed.connect(self._render)
        GameMenu(form, self.pages)
        player = PlayerName(self.window, self.pages, context)
        SettingsMenu(form, settings, player)
        dialogs = DialogActions(form, self.pages, context, player)
        NavigationPages(form, self.pages, context, player, dialogs.play_together)
        Panels(form, self.pages, self._input, context)
        files = FileMenu(form, self.pages, context, dialogs.take_code)
        QuitGuard(self.window, context)
        self._toolbar = Toolbar(form, self.pages)
        self._connect()
        restore_placement(self.window, settings.geometry)
        form.full_screen_action.setChecked(self.window.isFullScreen())
        if launch.file:
            files.open(launch.file)
        if self.pages.current is None:
            self.pages.show_current()

    def _connect(self) -> None:

        form = self.form
        form.quit_action.triggered.connect(self.window.close)
        form.full_screen_action.triggered.connect(self._toggle_full_screen)
        form.notice_button.clicked.connect(self._close_notice)
        form.escape_action.triggered.connect(self._escape)
        if sys.platform == "darwin":
            # There Cmd+H hides a program and Cmd+M minimises it.
            form.history_action.setShortcut("Ctrl+Y")
            form.sound_action.setShortcut("Ctrl+Shift+M")
        self.settings.language.changed.connect(self._change_language)
        self.settings.theme.changed.connect(self._change_theme)
        self._style_hints.colorSchemeChanged.connect(self._change_theme)
        self.settings.reveal.changed.connect(self._render)
        form.reveal_badge.installEventFilter(self)

    def eventFilter(self, badge: QObject, event: QEvent) -> bool:
        """A tap on the badge turns Reveal off."""
        if event.type() is QEvent.Type.MouseButtonPress:
            self.settings.reveal.set(False)
        return False

    def show(self) -> None:
        self._toolbar.restyle()
        self.window.show()
        if handle := self.window.windowHandle():
            handle.installEventFilter(self._input.presses)

    def finish_launch(self) -> None:
        """Set up what the first picture can do without."""
        step_aside(self.window, self._locks)
        allow_resting_hand()
        self.context.sounds.load()
        self.context.history.upgrade()

    def shut_down(self) -> None:
        self.pages.shut_down()
        for dialog in self.window.findChildren(QDialog):
            dialog.reject()
        save_placement(self.window, self.settings.geometry)
        self.settings.store.sync()
        self.context.history.close()
        self._locks.release_all()

    def _render(self) -> None:
        self.form.reveal_badge.setVisible(self.settings.reveal.value)
        if (page := self.pages.current) is None:
            self.window.setWindowTitle("Felek")
            return
        model, title = page.model, page.numbered_title
        if model.replay or model.practice:
            title += " ({})".format(phrase("replay") if model.replay else phrase("practice"))
        self.window.setWindowTitle(f"{title} — Felek")

    def _show_page(self, name: str) -> None:
        self.pages.name.set(name)

    def _show_notice(self, text: str) -> None:
        self.form.show_notice(text)

    def _follow_motion_setting(self, preference: Qt.MotionPreference) -> None:
        reduced = preference is Qt.MotionPreference.ReducedMotion
        self.settings.speed.suggest(Speed.INSTANT if reduced else Speed.NORMAL)

    def _change_language(self) -> None:
        use_language(self.settings.language.value)
        self.form.notice.hide()
        # The forms get their new words through posted events.
        QGuiApplication.sendPostedEvents()
        self._toolbar.restyle()
        for page in self.pages.built.values():
            page.model.rebuild()
        self.pages.refresh()

    def _change_theme(self) -> None:
        use_theme(self.settings.theme.value)
        self._toolbar.restyle()
        self.pages.refresh()
        self.window.update()

    def _toggle_full_screen(self) -> None:
        self.window.setWindowState(self.window.windowState() ^ Qt.WindowState.WindowFullScreen)
        self.form.full_screen_action.setChecked(self.window.isFullScreen())

    def _close_notice(self) -> None:
        self.form.notice.hide()
        if self.pages.current:
            self.pages.current.take_focus()

    def _escape(self) -> None:
        page = self.pages.current
        if page and page.model.replay:
            self.form.notice.hide()
            page.model.close_replay()
        elif self.form.notice.isVisible():
            self._close_notice()
        elif self.window.isFullScreen():
            self._toggle_full_screen()
