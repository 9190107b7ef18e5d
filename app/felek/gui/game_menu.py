"""The controller of the menu entries that choose, start and rewind a game."""

from collections.abc import Sequence

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction

from felek.gui.options import Mode
from felek.gui.pages import AnyPage, Pages
from felek.gui.settings_menu import bind_choice
from felek.gui.window_form import WindowForm


class GameMenu(QObject):
    def __init__(self, form: WindowForm, pages: Pages) -> None:
        super().__init__(form.root)
        self._form = form
        self._pages = pages
        self._listed: Sequence[QAction] = ()
        bind_choice(form.modes, pages.mode)
        form.new_action.triggered.connect(lambda: self._page.new_game())
        form.repeat_action.triggered.connect(lambda: self._page.restart())
        form.number_action.triggered.connect(self._ask_number)
        form.variant_action.triggered.connect(self._ask_variant)
        form.undo_action.triggered.connect(lambda: self._step(-1))
        form.redo_action.triggered.connect(lambda: self._step(+1))
        pages.changed.connect(self._render)

    @property
    def _page(self) -> AnyPage:
        """For the actions that are disabled on the home page."""
        return self._pages.built[self._pages.mode.value]

    def _render(self) -> None:
        form, page = self._form, self._pages.current
        for action in (form.new_action, form.repeat_action, form.number_action):
            action.setEnabled(page is not None)
        form.undo_action.setEnabled(page is not None and page.match.position > 0)
        form.redo_action.setEnabled(page is not None and page.match.position < page.match.length)
        moves = page.move_actions if page else ()
        if moves != self._listed:
            # Not `clear()`: PySide would take the pages' actions for deleted.
            for action in self._listed:
                form.move_menu.removeAction(action)
            form.move_menu.addActions(moves)
            self._listed = moves

    def _step(self, moves: int) -> None:
        self._page.go_to(self._page.match.position + moves)

    def _ask_number(self) -> None:
        from felek.gui.dialogs import ask_number

        ask_number(self._form.root, self._page.match.record.setup.number, self._page.new_game)

    def _ask_variant(self) -> None:
        from felek.duel.variant import Variant
        from felek.gui.duel.page import DuelPage
        from felek.gui.duel.variant_dialog import ask_variant

        def start(variant: Variant) -> None:
            self._pages.mode.set(Mode.DUEL if variant.has_person else Mode.WATCH)
            assert isinstance(self._page, DuelPage)
            self._page.start_variant(variant)

        page = self._pages.current
        ask_variant(self._form.root, page.variant if isinstance(page, DuelPage) else None, start)
