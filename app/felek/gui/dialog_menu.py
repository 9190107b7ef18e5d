"""The controller of the menu entries that open a large dialog, each imported when wanted."""

from PySide6.QtCore import QObject

from felek.gui.pages import Pages
from felek.gui.services import Services
from felek.gui.window_form import WindowForm


class DialogMenu(QObject):
    def __init__(self, form: WindowForm, pages: Pages, services: Services) -> None:
        super().__init__(form.root)
        self._form = form
        self._pages = pages
        self._services = services
        form.rules_action.triggered.connect(self._show_rules)
        form.about_action.triggered.connect(self._show_about)
        form.history_action.triggered.connect(self._show_history)
        form.lab_action.triggered.connect(self._show_lab)

    def _show_rules(self) -> None:
        from felek.gui.rules_dialog import show_rules

        show_rules(self._form.root, self._pages.mode.value)

    def _show_about(self) -> None:
        from felek.gui.dialogs import show_about

        show_about(self._form.root)

    def _show_history(self) -> None:
        from felek.gui.history.dialog import HistoryDialog

        dialog = HistoryDialog(self._form.root, self._services, self._pages.replay)
        dialog.cleared.connect(self._pages.refresh)

    def _show_lab(self) -> None:
        from felek.gui.lab.dialog import LabDialog

        LabDialog(self._form.root)
