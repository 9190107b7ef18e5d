"""About Felek."""

from PySide6.QtWidgets import QLabel, QWidget

from felek import __version__
from felek.core.text import phrase
from felek.gui.widgets.dialog import DialogForm


class AboutDialog(DialogForm):
    file = "about_dialog"

    version: QLabel

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.version.setText(phrase("Version {version}").format(version=__version__))
        self.open()
