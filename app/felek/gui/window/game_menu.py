"""The controller of the menu entries that choose, start and rewind a game."""

from collections.abc import Sequence

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction

from felek.gui.game.context import WindowContext
from felek.gui.game.controller import AnyController
from felek.gui.window.form import WindowForm
from felek.gui.window.pages import Pages
from felek.gui.window.settings_menu import bind_choice


class GameMenu(QObject):
    def __init__(self, form: WindowForm, pages: Pages, context: WindowContext) -> None:
        # A launch does not wait for it.
        from felek.gui.window.chooser import Chooser

        super().__init__(form.root)
        self._form, self._pages = form, pages
        self._listed: Sequence[QAction] = ()
        bind_choice(form.page_actions, pages.name)
        form.new_action.triggered.connect(lambda: self._table.dealer.new_game())
        form.repeat_action.triggered.connect(lambda: self._table.dealer.restart())
        form.number_action.triggered.connect(self._ask_number)
        form.chooser_action.triggered.connect(lambda: Chooser(form.root, pages, context))
        form.undo_action.triggered.connect(self._undo)
        form.redo_action.triggered.connect(lambda: self._table.step(+1))
        form.reload_action.triggered.connect(lambda: self._table.reload())
        pages.changed.connect(self._render)

    @property
    def _table(self) -> AnyController:
        """For the actions that are disabled on the home page."""
        return self._pages.built[self._pages.name.value]

    def _render(self) -> None:
        form, table = self._form, self._pages.current
        session = table and table.games.shown
        for action, enabled in (
            (form.new_action, table),
            (form.number_action, table),
            (form.repeat_action, table and table.games.can_restart),
            (form.undo_action, table and session and (session.position or table.games.can_go_back)),
            (form.reload_action, table and table.can_reload),
            (form.redo_action, session and session.upcoming_move),
        ):
            action.setEnabled(bool(enabled))
        moves = table.actions if table else ()
        if moves != self._listed:
            # Not `clear()`: PySide would take the tables' actions for deleted.
            for action in self._listed:
                form.move_menu.removeAction(action)
            form.move_menu.addActions(moves)
            self._listed = moves

    def _undo(self) -> None:
        if self._table.games.can_go_back:
            self._table.go_back()
        else:
            self._table.step(-1)

    def _ask_number(self) -> None:
        # A launch does not wait for it.
        from felek.gui.dialogs.small import NumberForm

        table = self._table
        number = str(table.games.shown.record.setup.number)
        question = NumberForm(self._form.root)
        question.ask(number, table.parse_number, table.dealer.new_game)
