"""The stack of pages, and which of them is on screen."""

from collections.abc import Callable
from functools import cached_property
from typing import Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QStackedWidget, QWidget

from felek.core.match import Match
from felek.core.record import Record
from felek.gui.options import Mode, Options
from felek.gui.page import GamePage
from felek.gui.services import Services
from felek.gui.settings import Preference
from felek.gui.table_input import TableInput
from felek.storage.entry import Aid

AnyPage = GamePage[Any, Any]


class Pages(QObject):
    """A page is built when it is first needed, and keeps its game while another is shown."""

    changed = Signal()

    def __init__(
        self, stack: QStackedWidget, table_input: TableInput, services: Services, options: Options
    ) -> None:
        super().__init__(stack)
        self.current: AnyPage | None = None
        self.built: dict[Mode, AnyPage] = {}
        self.mode = Preference(options.mode or services.settings.mode.value)
        self.mode.changed.connect(self.show_current)
        self._stack = stack
        self._input = table_input
        self._services = services
        self._options = options

    def show_current(self) -> None:
        if self.current:
            self.current.leave()
        mode = self.mode.value
        self._services.settings.mode.set(mode)
        page = None if mode is Mode.HOME else self._page(mode)
        self.current = self._input.page = page
        self._stack.setCurrentWidget(page.widget if page else self._home)
        if page:
            page.enter()
        else:
            self._home.setFocus()
            self.changed.emit()

    def refresh(self) -> None:
        """Redraw the hidden pages too, so that none of them keeps a revealed card."""
        for page in self.built.values():
            page.refresh()
        self.changed.emit()

    def open_file(self, record: Record[Any]) -> None:
        """An unfinished game goes on as practice. Any other is shown as a replay."""
        if can_continue(record):
            # A stored game that is not on a table yet stays stored, instead of being given up.
            self._visit(record, lambda page: page.continue_from(record, Aid.FILE), resume=False)
        else:
            self.replay(record, len(record.moves))

    def replay(self, record: Record[Any], position: int = 0) -> None:
        match = Match(record)
        match.go_to(position)
        self._visit(record, lambda page: page.show_replay(match))

    def _visit(
        self, record: Record[Any], prepare: Callable[[AnyPage], None], resume: bool = True
    ) -> None:
        from felek.storage.summary import kind_of

        mode = Mode(kind_of(record.setup))
        page = self._page(mode, resume)
        prepare(page)
        self.mode.set(mode)
        if self.current is not page:
            self.show_current()

    def _page(self, mode: Mode, resume: bool = True) -> AnyPage:
        if mode not in self.built:
            page = self.built[mode] = _page_class(mode)(self._stack, self._services)
            self._add(page.widget)
            page.open(self._options, resume and not self._options.number)
            page.changed.connect(self.changed)
            # The command line describes the first game only.
            self._options = Options()
        return self.built[mode]

    @cached_property
    def _home(self) -> QWidget:
        from felek.gui.home import HomePage

        home = HomePage(self._stack)
        home.chosen.connect(self.mode.set)
        self._add(home.widget)
        return home.widget

    def _add(self, widget: QWidget) -> None:
        self._stack.addWidget(widget)
        self._input.listen_to(widget)


def can_continue(record: Record[Any]) -> bool:
    """A table has room for one person, so a duel between two can only be looked at."""
    return sum(seat.is_human for seat in record.setup.seats) <= 1 and not record.replay().over


def _page_class(mode: Mode) -> Callable[[QWidget, Services], AnyPage]:
    # A game's code is imported when it is first played, which keeps the launch quick.
    if mode is Mode.WHEEL:
        from felek.gui.wheel.page import WheelPage

        return WheelPage
    if mode is Mode.DUEL:
        from felek.gui.duel.play_page import PlayPage

        return PlayPage
    from felek.gui.duel.watch_page import WatchPage

    return WatchPage
