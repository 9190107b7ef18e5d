"""The buttons with which a class is chosen, for its marks or for a tournament."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QLabel, QPushButton, QVBoxLayout, QWidget

from felek.classroom.submissions.students import Roll, roll_of
from felek.classroom.wording import about_fence
from felek.core.text import first_few, phrase
from felek.gui.platform.background import Background
from felek.gui.platform.folders import LastFolder
from felek.gui.platform.paths import for_qt
from felek.gui.platform.settings import Observable
from felek.gui.widgets.drops import DropTarget
from felek.gui.widgets.file_dialogs import ask_file, ask_folder
from felek.gui.widgets.form import Form
from felek.gui.widgets.label import FitLabel

_NAMES_SHOWN, _DOUBTS_SHOWN = 40, 5


class ClassChoice(Form[QWidget]):
    """Choosing a class, or dropping it on the dialog, runs no code: `preview` only lists it.

    `source` is the class, and `remembered` has it for the next dialog.
    `on_taken` is called whenever one is chosen, even the same one again.
    """

    file = "classroom/marking/class_choice"

    zip_button: QPushButton
    folder_button: QPushButton
    class_name: FitLabel

    def __init__(
        self,
        parent: QWidget,
        remembered: Observable[Path | None],
        preview: FitLabel,
        status: QLabel,
        on_taken: Callable[[], object],
    ) -> None:
        super().__init__(parent)
        self.source = Observable(remembered.value)
        self.source.setParent(self.root)
        self.source.changed.connect(lambda: remembered.set(self.source.value))
        self._preview, self._status, self._on_taken = preview, status, on_taken
        self._background = Background(self.root)
        preview.setText(f"{preview.text()}\n\n{about_fence()}")
        self.zip_button.clicked.connect(self._ask_zip)
        self.folder_button.clicked.connect(self._ask_folder)
        DropTarget(parent.window(), self.take)
        if remembered.value:
            self._list(remembered.value)

    def put_first_in(self, layout: QVBoxLayout, before: QWidget) -> None:
        """Tab goes from the buttons to the widget that they stand `before`."""
        layout.insertWidget(0, self.root)
        QWidget.setTabOrder(before, self.zip_button)
        QWidget.setTabOrder(self.zip_button, self.folder_button)
        QWidget.setTabOrder(self.folder_button, before)

    def take(self, source: Path) -> None:
        if self.root.isEnabled():
            self._status.clear()
            LastFolder.CLASSES.remember(source)
            self.source.set(source)
            self._list(source)
            self._on_taken()

    def _list(self, source: Path) -> None:
        name = for_qt(Path(source.name))

        def show(roll: Roll) -> None:
            if source == self.source.value:
                count = phrase("{name}: %n student(s)", "", len(roll.names))
                self.class_name.setText(count.format(name=name))
                self._preview.setText(_preview_of(roll))

        def refuse(reason: str) -> None:
            if source == self.source.value:
                self.source.set(None)
                self.class_name.setText(phrase("No class chosen"))
                self._preview.setText(reason)
                self._status.setText(reason)

        self.class_name.setText(name)
        self._background.run(lambda: roll_of(source), show, refuse)

    def _ask_zip(self) -> None:
        title, kinds = phrase("The zip from the course site"), "Zip (*.zip)"
        ask_file(self.root.window(), title, LastFolder.CLASSES, kinds, self.take)

    def _ask_folder(self) -> None:
        title = phrase("The folder of player files")
        ask_folder(self.root.window(), title, LastFolder.CLASSES, self.take)


def _preview_of(roll: Roll) -> str:
    parts = first_few(roll.names, _NAMES_SHOWN), roll.warning(_DOUBTS_SHOWN), about_fence()
    return "\n\n".join(filter(None, parts))
