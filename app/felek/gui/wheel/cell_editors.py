"""The boxes in which a cell of the wheel editor is changed."""

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QComboBox, QLineEdit, QStyleOptionViewItem, QWidget

from felek.gui.widgets.grids import RoomyDelegate
from felek.gui.widgets.row_list import Index
from felek.wheel.design import kind_names


class _KindBox(QComboBox):
    """A kind is picked from the list, or typed."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, editable=True, insertPolicy=QComboBox.InsertPolicy.NoInsert)
        self.addItems(list(kind_names().values()))
        self.setMinimumWidth(self.sizeHint().width())
        self.view().installEventFilter(self)
        # Taking the focus away has the table keep what was picked, and close the box.
        self.activated.connect(lambda: QTimer.singleShot(0, self, parent.setFocus))

    def eventFilter(self, view: QObject, event: QEvent) -> bool:
        """A letter closes the list, whose own search would not take an i for İ."""
        pressed = event.type() is QEvent.Type.KeyPress
        if pressed and isinstance(event, QKeyEvent) and event.text().isalpha():
            self.hidePopup()
            self.clearEditText()
            self.keyPressEvent(event)
            return True
        return False


class KindDelegate(RoomyDelegate):
    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        return _KindBox(parent)

    def setEditorData(self, box: QWidget, index: Index) -> None:
        assert isinstance(box, QComboBox)
        box.setCurrentIndex(box.findText(index.data()))
        box.findChildren(QLineEdit)[0].selectAll()
