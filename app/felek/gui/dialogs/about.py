"""About Felek."""

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QDialogButtonBox, QLabel, QPushButton, QWidget

from felek import __version__
from felek.core.text import phrase
from felek.gui.platform.paths import for_qt
from felek.gui.widgets.dialog import DialogForm
from felek.system.bundle import licences_folder

# Qt's wheels hold no licence texts, so outside a bundle there is only its makers' page.
_QT_LICENCES = "https://doc.qt.io/qtforpython-6/licenses.html"


class AboutDialog(DialogForm):
    file = "dialogs/about_dialog"

    version: QLabel
    licences_place: QLabel
    licences_button: QPushButton
    buttons: QDialogButtonBox

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.version.setText(phrase("Version {version}").format(version=__version__))
        folder = licences_folder()
        address = QUrl.fromLocalFile(for_qt(folder)) if folder else QUrl(_QT_LICENCES)
        words = phrase("The licences are at {place}")
        self.licences_place.setText(words.format(place=folder or _QT_LICENCES))
        self.licences_button.clicked.connect(lambda: QDesktopServices.openUrl(address))
        self.buttons.setFocus()
        self.open()
