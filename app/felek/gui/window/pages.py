"""The stack of pages, and which of them is on screen."""

from collections.abc import Callable
from functools import cached_property
from typing import Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QStackedWidget, QWidget

from felek import catalog
from felek.core.lineup import Lineup
from felek.core.record import Record
from felek.gui.game.context import WindowContext
from felek.gui.game.controller import AnyController
from felek.gui.game.input import GameInput
from felek.gui.platform.options import HOME, Options
from felek.gui.platform.settings import Preference
from felek.gui.window.home import HomePage
from felek.storage.stored_game import StoredGame


class Pages(QObject):
    """A table is built when it is first needed, and keeps its game while another is shown."""

    changed = Signal()

    def __init__(
        self, stack: QStackedWidget, keys: GameInput, context: WindowContext, options: Options
    ) -> None:
        super().__init__(stack)
        self.current: AnyController | None = None
        self.built: dict[str, AnyController] = {}
        self.name = Preference(options.table or context.settings.page.value)
        self.name.changed.connect(self.show_current)
        self._stack, self._input, self._context = stack, keys, context
        # The command line describes the first game only.
        self._options = options

    @property
    def game(self) -> str:
        """The game that is on screen, if any."""
        return catalog.TABLES[self.current.table].game if self.current else ""

    @property
    def lineup(self) -> Lineup:
        return self.current.games.shown.record.setup.lineup if self.current else Lineup()

    def show_current(self) -> None:
        if self.current:
            self.current.screen.leave()
        name, asked_for_reveal = self.name.value, self._options.reveal
        self._context.settings.page.set(name)
        self.current = self._input.controller = table = None if name == HOME else self._table(name)
        self._stack.setCurrentWidget(table.widget if table else self._home.root)
        if table:
            table.screen.enter(keep_reveal=asked_for_reveal)
        else:
            self._home.root.setFocus()
            self.changed.emit()

    def refresh(self) -> None:
        """Redraw the hidden tables too, so that none of them keeps a revealed card."""
        for table in self.built.values():
            table.screen.refresh()
        self.changed.emit()

    def start(self, name: str, lineup: Lineup) -> None:
        self.visit(name, lambda table: table.start(lineup))

    def play(self, name: str, lineup: Lineup) -> None:
        """Go on with the game at a table if it has this lineup, and otherwise deal one."""

        def prepare(table: AnyController) -> None:
            live = table.games.live
            if live.record.setup.lineup != lineup or live.game.over:
                table.start(lineup)
            elif table.games.replay:
                table.dealer.close_replay()

        self.visit(name, prepare)

    def open_file(self, record: Record[Any]) -> None:
        """An unfinished game goes on as practice. Any other is shown as a replay."""
        if record.is_template:
            self.start(record.setup.table, record.setup.lineup)
        elif record.can_continue():
            self.visit(record.setup.table, lambda table: table.continue_file(record))
        else:
            self.replay(record, None)

    def continue_stored(self, game: StoredGame) -> None:
        self.visit(game.kind, lambda table: table.continue_stored(game.key))

    def games_on_tables(self) -> list[StoredGame]:
        unopened = catalog.TABLES.keys() - self.built.keys()
        return self._context.history.on_tables(catalog.TABLES, unopened)

    def replay(self, record: Record[Any], position: int | None = 0) -> None:
        self.visit(record.setup.table, lambda table: table.dealer.show_replay(record, position))

    def visit(self, name: str, prepare: Callable[[AnyController], None]) -> None:
        prepare(table := self._table(name))
        self.name.set(name)
        if self.current is not table:
            self.show_current()

    def _table(self, name: str) -> AnyController:
        if name not in self.built:
            controller = catalog.load(catalog.TABLES[name].controller)
            table = self.built[name] = controller(self._stack, name, self._context)
            self._add(table.widget)
            table.open(self._options)
            table.screen.changed.connect(self.changed)
            self._options = Options()
        return self.built[name]

    @cached_property
    def _home(self) -> "HomePage":
        home = HomePage(self._stack, self, self._context)
        self._add(home.root)
        return home

    def _add(self, widget: QWidget) -> None:
        self._stack.addWidget(widget)
        self._input.listen_to(widget)
