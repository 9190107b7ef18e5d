"""The classroom's door: a teacher's jobs, each of which is also in the Classroom menu."""

from PySide6.QtWidgets import QWidget

from felek.gui.widgets.backdrop import Stage
from felek.gui.widgets.door import DoorButton
from felek.gui.widgets.form import Form
from felek.gui.window.form import WindowForm


class ClassroomPage(Form[QWidget]):
    file = "window/classroom_page"
    promoted = (Stage,)

    pick_button: DoorButton
    show_button: DoorButton
    wheels_button: DoorButton
    lab_button: DoorButton
    code_button: DoorButton

    def __init__(self, window: WindowForm) -> None:
        super().__init__(window.pages)
        self._code_menu = window.code_menu
        self.root.setFocusProxy(self.pick_button)
        self.pick_button.clicked.connect(window.pick_action.trigger)
        self.show_button.clicked.connect(window.show_action.trigger)
        self.wheels_button.clicked.connect(window.editor_action.trigger)
        self.lab_button.clicked.connect(window.lab_action.trigger)
        self.code_button.clicked.connect(self._list_code_jobs)

    def _list_code_jobs(self) -> None:
        self._code_menu.popup(self.code_button.mapToGlobal(self.code_button.rect().center()))
        # A screen reader says nothing of a menu until one of its entries is active.
        self._code_menu.setActiveAction(self._code_menu.actions()[0])
