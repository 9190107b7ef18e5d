"""The controller of the Classroom menu's lab and editor."""

from PySide6.QtCore import QObject

from felek import catalog
from felek.core.lineup import Lineup
from felek.gui.game.context import WindowContext
from felek.gui.game.tabs import EditorExits
from felek.gui.window.form import WindowForm
from felek.gui.window.pages import Pages


class LabMenu(QObject):
    def __init__(self, form: WindowForm, pages: Pages, context: WindowContext) -> None:
        super().__init__(form.root)
        self._form, self._pages, self._context = form, pages, context
        form.lab_action.triggered.connect(lambda: self._open_lab(pages.game, pages.lineup))
        form.editor_action.triggered.connect(self._edit)

    def _open_lab(self, game: str, lineup: Lineup) -> None:
        # A launch does not wait for it.
        from felek.gui.dialogs.lab import LabDialog

        LabDialog(self._form.root, self._context.settings, game, lineup.rules)

    def _study(self, table: str, lineup: Lineup) -> None:
        self._open_lab(catalog.TABLES[table].game, lineup)

    def _play_together(self, table: str, lineup: Lineup) -> None:
        # A launch does not wait for it.
        from felek.gui.window.chooser import Chooser

        for_two = lineup._replace(names=("", ""))
        Chooser(self._form.root, self._pages, self._context, {table: for_two})

    def _edit(self) -> None:
        exits = EditorExits(self._pages.start, self._play_together, self._study)
        game = self._form.editor_action.property("game")
        rules = self._pages.lineup.rules if self._pages.game == game else None
        catalog.classes("editor")[game](self._form.root, self._context.settings, exits, rules)
