"""The controller of the menu entries that choose, start and rewind a game."""

from collections.abc import Sequence

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction

from felek.gui.game.page import AnyPage
from felek.gui.window.form import WindowForm
from felek.gui.window.pages import Pages
from felek.gui.window.settings_menu import bind_choice


class GameMenu(QObject):
    def __init__(self, form: WindowForm, pages: Pages) -> None:
        super().__init__(form.root)
        self._form, self._pages = form, pages
        self._listed: Sequence[QAction] = ()
        bind_choice(form.page_actions, pages.name)
        form.new_action.triggered.connect(lambda: self._page.dealer.deal_another())
        form.repeat_action.triggered.connect(lambda: self._page.dealer.deal_same())
        form.number_action.triggered.connect(self._ask_number)
        form.undo_action.triggered.connect(lambda: self._page.undo())
        form.redo_action.triggered.connect(lambda: self._page.step(+1))
        form.reload_action.triggered.connect(lambda: self._page.reload())
        pages.changed.connect(self._render)

    @property
    def _page(self) -> AnyPage:
        """For the actions that are disabled on the home page."""
        return self._pages.built[self._pages.name.value]

    def _render(self) -> None:
        form, page = self._form, self._pages.current
        form.new_action.setEnabled(page is not None)
        form.number_action.setEnabled(page is not None)
        form.repeat_action.setEnabled(page is not None and page.model.can_deal_same)
        form.undo_action.setEnabled(page is not None and page.model.can_undo)
        form.redo_action.setEnabled(page is not None and page.model.can_redo)
        form.reload_action.setEnabled(page is not None and page.can_reload)
        moves = page.actions if page else ()
        if moves != self._listed:
            # Not `clear()`: PySide would take the pages' actions for deleted.
            for action in self._listed:
                form.move_menu.removeAction(action)
            form.move_menu.addActions(moves)
            self._listed = moves

    def _ask_number(self) -> None:
        # A launch waits for no dialog.
        from felek.gui.widgets.question_dialog import QuestionDialog

        page = self._page
        number = str(page.model.shown.setup.number)
        QuestionDialog(self._form.root, "window/number_dialog").ask(
            number, page.dealer.parse_number, page.dealer.deal_another
        )
