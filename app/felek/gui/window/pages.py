"""The stack of pages, and which of them is on screen."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QObject, QSignalBlocker, Signal
from PySide6.QtWidgets import QStackedWidget, QWidget

from felek.core.record import Options, Record
from felek.core.refusal import refusals_to
from felek.core.seat import check_name
from felek.games import MODES
from felek.gui.game.context import WindowContext
from felek.gui.game.input import GameInput
from felek.gui.game.page import AnyPage
from felek.gui.platform.launch import Launch
from felek.gui.platform.settings import Observable
from felek.gui.window.page_list import PAGES
from felek.storage.ownership import name_the_nameless, owner_of
from felek.storage.stored_game import StoredGame


class Pages(QObject):
    """A page is built when it is first needed, and keeps its game while another is shown.

    Signals:
        changed: Another page is on screen, or the one that is shows something else.
        navigation_page_wanted(name): A page that has no game on it should come on screen.
        page_built(page): The page of a mode has been needed for the first time.
    """

    changed = Signal()
    navigation_page_wanted = Signal(str)
    page_built = Signal(object)

    def __init__(
        self, stack: QStackedWidget, keys: GameInput, context: WindowContext, launch: Launch
    ) -> None:
        super().__init__(stack)
        self.current: AnyPage | None = None
        self.built: dict[str, AnyPage] = {}
        self.name = Observable(launch.mode or context.settings.page.value)
        self.name.changed.connect(self.show_current)
        context.settings.name.changed.connect(self._seat_person)
        self._stack, self._input, self._context = stack, keys, context
        # The command line describes the first game only.
        self._launch = launch

    @property
    def options(self) -> Options | None:
        """Of the game that is on screen, if any."""
        return self.current.model.shown.setup.options if self.current else None

    def show_current(self) -> None:
        if self.current:
            self.current.leave()
        name, asked_for_reveal = self.name.value, self._launch.reveal
        self.current = self._input.page = page = self._page(name) if name in MODES else None
        # Only now, so that the next start does not open on a page that failed to load.
        self._context.settings.page.set(name)
        if page:
            self._stack.setCurrentWidget(page.widget)
            page.enter(keep_reveal=asked_for_reveal)
        else:
            self.changed.emit()
            self.navigation_page_wanted.emit(name)

    def add(self, widget: QWidget) -> None:
        self._stack.addWidget(widget)
        self._input.listen_to(widget)

    def refresh(self) -> None:
        for page in self.built.values():
            page.refresh()
        self.changed.emit()

    def deal_and_remember(self, options: Options) -> None:
        """Deal a game with these options, and remember them."""
        self.prepare_and_show(options.mode, lambda page: page.dealer.deal_and_remember(options))

    def deal(self, options: Options) -> None:
        """Deal a game with options that hold for this run only."""
        self.prepare_and_show(options.mode, lambda page: page.dealer.deal(options))

    def resume_or_deal(self, options: Options) -> None:
        """Go on with the person's unfinished game that has these options, or else deal one."""

        def prepare(page: AnyPage) -> None:
            is_classic = options == MODES[page.mode].classic
            if is_classic:
                self._context.settings.choices.set_aside(page.mode)
            if page.dealer.resume_own(options):
                return
            if is_classic:
                page.dealer.deal(options)
            else:
                page.dealer.deal_and_remember(options)

        self.prepare_and_show(options.mode, prepare)

    def deal_number(self, mode: str, number: int) -> None:
        self.prepare_and_show(mode, lambda page: page.dealer.deal_another(number))

    def open_file(self, record: Record[Any]) -> None:
        """An unfinished game goes on as practice. Any other is shown as a replay."""
        if record.is_template:
            self.deal_and_remember(record.setup.options)
        elif record.can_continue():
            mode = record.setup.mode
            self.prepare_and_show(mode, lambda page: page.dealer.practise_from_file(record))
        else:
            self.open_replay(record, None)

    def resume(self, game: StoredGame) -> None:
        """Its owner becomes the one who is playing, unless they have no name."""
        with refusals_to(self._context.show_notice):
            if (owner := owner_of(game)) and owner != self._context.person.name:
                self._context.become(check_name(owner))
            self.prepare_and_show(game.mode, lambda page: page.model.resume(game.key))

    def open_replay(
        self, record: Record[Any], position: int | None = 0, of: StoredGame | None = None
    ) -> None:
        self.prepare_and_show(
            record.setup.mode, lambda page: page.model.open_replay(record, position, of)
        )

    def games_on_tables(self) -> list[StoredGame]:
        return self._context.person.on_tables(unopened=MODES.keys() - self.built.keys())

    def forget_history(self) -> None:
        for page in self.built.values():
            page.dealer.forget_history()
            page.forget_history()
        self.refresh()

    def name_the_nameless(self, name: str) -> None:
        """Give someone the games that have no name, and make them the one who is playing."""
        for page in self.built.values():
            if owner_of(page.model.live.setup) == "":
                page.model.live.leave()
        with refusals_to(self._context.show_notice):
            name_the_nameless(self._context.history, name)
        self._context.become(name)

    def shut_down(self) -> None:
        if self.current:
            self.current.leave()

    def _seat_person(self) -> None:
        for page in self.built.values():
            with QSignalBlocker(page):
                page.dealer.seat_person()
        self.changed.emit()

    def prepare_and_show(self, mode: str, prepare: Callable[[AnyPage], None]) -> None:
        prepare(page := self._page(mode))
        self.name.set(mode)
        if self.current is not page:
            self.show_current()

    def _page(self, mode: str) -> AnyPage:
        if mode not in self.built:
            page_class = PAGES[mode]()
            page = self.built[mode] = page_class(self._stack, mode, self._context)
            self.add(page.widget)
            page.dealer.set_first_game(self._launch)
            page.changed.connect(self.changed)
            self._launch = Launch()
            self.page_built.emit(page)
        return self.built[mode]
