"""A plug-in that chooses Save All in Designer, and quits. Designer runs any `register*.py`."""

from PySide6.QtCore import QTimer


def save_all_and_quit() -> None:
    # Designer has dropped this file's globals by the time that it calls this.
    import os

    from PySide6.QtDesigner import QDesignerFormWindowInterface
    from PySide6.QtWidgets import QApplication

    widgets = QApplication.allWidgets()
    forms = [each for each in widgets if isinstance(each, QDesignerFormWindowInterface)]
    # A dialog says that a form could not be opened, and nobody is there to close it.
    if QApplication.activeModalWidget() or not forms:
        os._exit(1)
    for form in forms:
        form.setDirty(True)
    actions = {action.objectName(): action for each in widgets for action in each.actions()}
    actions["__qt_save_all_forms_action"].trigger()
    os._exit(any(form.isDirty() for form in forms))


QTimer.singleShot(0, save_all_and_quit)
