"""The controller of the main window. It joins the pages to the menus and the panels."""

import sys

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QDialog

from felek.core.text import phrase
from felek.gui.dialog_menu import DialogMenu
from felek.gui.file_menu import FileMenu
from felek.gui.game_menu import GameMenu
from felek.gui.language import use_language
from felek.gui.options import Options
from felek.gui.pages import Pages
from felek.gui.panels import Panels
from felek.gui.placement import restore_placement, save_placement
from felek.gui.services import Services
from felek.gui.settings import Settings
from felek.gui.settings_menu import SettingsMenu
from felek.gui.sound import Sounds
from felek.gui.table_input import TableInput
from felek.gui.theme import use_theme
from felek.gui.window_form import WindowForm
from felek.storage.history import History


class MainWindow(QObject):
    def __init__(self, options: Options, settings: Settings) -> None:
        use_language(settings.language.value)
        use_theme(settings.theme.value)
        self.form = form = WindowForm()
        super().__init__(form.root)
        self.window = form.root
        self.settings = settings
        form.notice.hide()
        self.services = services = Services(
            settings, Sounds(settings.sound, self), History.of_user(form.tell), form.tell
        )
        table_input = TableInput(self.window)
        table_input.listen_to(form.centre)
        self.pages = Pages(form.pages, table_input, services, options)
        self.pages.changed.connect(self._render)
        GameMenu(form, self.pages)
        SettingsMenu(form, settings)
        DialogMenu(form, self.pages, services)
        Panels(form, self.pages, table_input, services)
        files = FileMenu(form, self.pages, services)
        self._connect()
        restore_placement(self.window, settings.geometry)
        form.full_screen_action.setChecked(self.window.isFullScreen())
        if options.file:
            files.open(options.file)
        if self.pages.current is None:
            self.pages.show_current()

    def _connect(self) -> None:
        form = self.form
        form.quit_action.triggered.connect(self.window.close)
        form.full_screen_action.triggered.connect(self._toggle_full_screen)
        form.notice_button.clicked.connect(self._close_notice)
        form.escape_action.triggered.connect(self._escape)
        self.window.addAction(form.escape_action)
        if sys.platform == "darwin":
            # There Cmd+H hides a program and Cmd+M minimises it.
            form.history_action.setShortcut("Ctrl+Y")
            form.sound_action.setShortcut("Ctrl+Shift+M")
        self.settings.language.changed.connect(self._change_language)
        self.settings.theme.changed.connect(self._change_theme)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._change_theme)
        self.settings.reveal.changed.connect(self.pages.refresh)

    def show(self) -> None:
        self.window.show()

    def shut_down(self) -> None:
        if self.pages.current:
            self.pages.current.leave()
        for dialog in self.window.findChildren(QDialog):
            dialog.reject()
        save_placement(self.window, self.settings.geometry)
        self.settings.flush()
        self.services.history.close()

    def _render(self) -> None:
        self.form.reveal_badge.setVisible(self.settings.reveal.value)
        page = self.pages.current
        if page is None:
            self.window.setWindowTitle("Felek")
            return
        title = phrase("{game}, game {number}").format(
            game=page.title, number=page.match.record.setup.number
        )
        if page.replaying or page.practice:
            title += " ({})".format(phrase("replay") if page.replaying else phrase("practice"))
        self.window.setWindowTitle(f"{title} — Felek")

    def _change_language(self) -> None:
        use_language(self.settings.language.value)
        self.pages.refresh()

    def _change_theme(self) -> None:
        use_theme(self.settings.theme.value)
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
        if self.form.notice.isVisible():
            self._close_notice()
        elif page and page.replaying:
            page.show_replay(None)
        elif self.window.isFullScreen():
            self._toggle_full_screen()
