"""Settings → Show Felek in the computer's menu: `felek desktop`, for those with no terminal."""

from collections.abc import Callable

from platformdirs import user_data_path
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu

from felek.core.refusal import Refusal
from felek.core.text import phrase
from felek.storage.files import working_on
from felek.system import desktop


class DesktopEntryAction(QAction):
    def __init__(self, menu: QMenu, notify: Callable[[str], None]) -> None:
        super().__init__(menu)
        self._notify = notify
        self.setObjectName("desktop_entry_action")
        self.setCheckable(True)
        self.triggered.connect(self._switch)
        menu.aboutToShow.connect(self._render)
        menu.addSeparator()
        menu.addAction(self)
        self._render()

    def _render(self) -> None:
        self.setText(phrase("Show Felek in the computer's menu"))
        self.setChecked(desktop.is_installed(user_data_path(), desktop.own_command()))

    def _switch(self, wanted: bool) -> None:
        data = user_data_path()
        try:
            with working_on(data):
                if wanted:
                    desktop.install(data, desktop.own_command())
                else:
                    desktop.uninstall(data)
        except Refusal as refusal:
            self._notify(str(refusal))
        else:
            self._notify(_outcome(wanted))
        self._render()


def _outcome(added: bool) -> str:
    if added:
        return phrase(
            "Felek is now in the computer's menu, under Games. Leave its folder where it is."
        )
    return phrase("Felek is no longer in the computer's menu.")
