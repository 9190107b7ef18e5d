"""The controller of the main window: which page is on screen, and the menus that lead there."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from felek.core.text import phrase
from felek.gui import dialogs
from felek.gui.language import use_language
from felek.gui.options import Mode, Options
from felek.gui.page import GamePage
from felek.gui.placement import restore_placement, save_placement
from felek.gui.settings import Preference, Settings
from felek.gui.settings_menu import SettingsMenu, bind_choice
from felek.gui.sound import Sounds
from felek.gui.table_input import TableInput
from felek.gui.theme import use_theme
from felek.gui.window_form import WindowForm

if TYPE_CHECKING:
    from felek.gui.objects_panel import ObjectsPanel


class MainWindow(QObject):
    """A page is built when it is first chosen, and keeps its game while another is shown."""

    def __init__(self, options: Options, settings: Settings) -> None:
        use_language(settings.language.value)
        use_theme(settings.theme.value)
        self.form = form = WindowForm()
        super().__init__(form.root)
        self.window = form.root
        self.settings = settings
        self.page: GamePage[Any] | None = None
        self.pages: dict[Mode, GamePage[Any]] = {}
        self._first_number = options.number
        self._mode = Preference(options.mode or settings.mode.value)
        self.sounds = Sounds(settings.sound, self)
        self._input = TableInput(self.window)
        self._input.listen_to(form.centre)
        form.notice.hide()
        SettingsMenu(form, settings)
        self._connect_menus()
        self._connect_settings()
        restore_placement(self.window, settings.geometry)
        form.full_screen_action.setChecked(self.window.isFullScreen())
        self._show_page()

    def _connect_menus(self) -> None:
        form = self.form
        bind_choice(form.modes, self._mode)
        self._mode.changed.connect(self._show_page)
        form.new_action.triggered.connect(lambda: self._game_page.new_game())
        form.repeat_action.triggered.connect(lambda: self._game_page.restart())
        form.number_action.triggered.connect(self._ask_number)
        form.quit_action.triggered.connect(self.window.close)
        form.full_screen_action.triggered.connect(self._toggle_full_screen)
        form.rules_action.triggered.connect(self._show_rules)
        form.about_action.triggered.connect(lambda: dialogs.show_about(self.window))
        form.notice_button.clicked.connect(self._close_notice)
        form.escape_action.triggered.connect(self._escape)
        self.window.addAction(form.escape_action)

    def _connect_settings(self) -> None:
        self.settings.language.changed.connect(self._change_language)
        self.settings.theme.changed.connect(self._change_theme)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._change_theme)
        self.settings.reveal.changed.connect(self._refresh)
        self.settings.objects.changed.connect(self._render)

    @property
    def _game_page(self) -> GamePage[Any]:
        """For the actions that are disabled on the home page."""
        return self.pages[self._mode.value]

    def show(self) -> None:
        self.window.show()

    def shut_down(self) -> None:
        if self.page:
            self.page.leave()
        save_placement(self.window, self.settings.geometry)
        self.settings.flush()

    def _show_page(self) -> None:
        if self.page:
            self.page.leave()
            for action in self.page.move_actions:
                self.form.move_menu.removeAction(action)
        mode = self._mode.value
        self.settings.mode.set(mode)
        if mode is Mode.HOME:
            self.page = self._input.page = None
            self.form.pages.setCurrentWidget(self._home)
            self._home.setFocus()
            self._render()
            return
        fresh = mode not in self.pages
        if fresh:
            self.pages[mode] = self._build_page(mode)
        self.page = self._input.page = page = self.pages[mode]
        self.form.pages.setCurrentWidget(page.widget)
        self.form.move_menu.addActions(page.move_actions)
        if fresh:
            page.new_game(self._first_number)
            self._first_number = None
        page.enter()

    @cached_property
    def _home(self) -> QWidget:
        from felek.gui.home import HomePage

        home = HomePage(self.form.pages)
        home.chosen.connect(self._mode.set)
        self._add(home.widget)
        return home.widget

    @cached_property
    def objects_panel(self) -> "ObjectsPanel":
        from felek.gui.objects_panel import ObjectsPanel

        panel = ObjectsPanel(self.form.side_panel)
        self.form.side_panel.addWidget(panel.widget)
        self._input.listen_to(panel.widget)
        return panel

    def _build_page(self, mode: Mode) -> GamePage[Any]:
        page = _page_class(mode)(self.form.pages, self.settings, self.sounds)
        page.settled.connect(self._render)
        self._add(page.widget)
        return page

    def _add(self, widget: QWidget) -> None:
        self.form.pages.addWidget(widget)
        self._input.listen_to(widget)

    def _refresh(self) -> None:
        """Redraw the hidden pages too, so that none of them keeps a revealed card."""
        for page in self.pages.values():
            page.refresh()
        self._render()

    def _render(self) -> None:
        form, page, reveal = self.form, self.page, self.settings.reveal.value
        for action in (form.new_action, form.repeat_action, form.number_action):
            action.setEnabled(page is not None)
        form.move_menu.menuAction().setEnabled(page is not None)
        form.reveal_badge.setVisible(reveal)
        studying = page is not None and self.settings.objects.value
        form.side_panel.setVisible(studying)
        if page and studying:
            self.objects_panel.show_objects(page.match.game.objects(reveal))
        elif "objects_panel" in vars(self):
            self.objects_panel.show_objects([])
        title = "Felek"
        if page:
            title = phrase("{game}, game {number} — Felek").format(
                game=page.title, number=page.match.record.setup.number
            )
        self.window.setWindowTitle(title)

    def _change_language(self) -> None:
        use_language(self.settings.language.value)
        self._refresh()

    def _change_theme(self) -> None:
        use_theme(self.settings.theme.value)
        self.window.update()

    def _ask_number(self) -> None:
        page = self._game_page
        dialogs.ask_number(self.window, page.match.record.setup.number, page.new_game)

    def _show_rules(self) -> None:
        from felek.gui.rules_dialog import show_rules

        show_rules(self.window, self._mode.value)

    def _toggle_full_screen(self) -> None:
        self.window.setWindowState(self.window.windowState() ^ Qt.WindowState.WindowFullScreen)
        self.form.full_screen_action.setChecked(self.window.isFullScreen())

    def _close_notice(self) -> None:
        self.form.notice.hide()
        if self.page:
            self.page.take_focus()

    def _escape(self) -> None:
        if self.form.notice.isVisible():
            self._close_notice()
        elif self.window.isFullScreen():
            self._toggle_full_screen()


def _page_class(mode: Mode) -> Callable[[QWidget, Settings, Sounds], GamePage[Any]]:
    # A game's code is imported when it is first played, which keeps the launch quick.
    if mode is Mode.WHEEL:
        from felek.gui.wheel.page import WheelPage

        return WheelPage
    if mode is Mode.DUEL:
        from felek.gui.duel.play_page import PlayPage

        return PlayPage
    from felek.gui.duel.watch_page import WatchPage

    return WatchPage
