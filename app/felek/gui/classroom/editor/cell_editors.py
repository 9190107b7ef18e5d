"""The two cells of the wheel editor that are more than text: a kind and a colour."""

from PySide6.QtCore import QEvent, QObject, QRectF, QSizeF, QTimer
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import (
    QComboBox,
    QLineEdit,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from felek.gui.classroom.editor.segment_model import SegmentModel
from felek.gui.platform.theme import GOLD, theme
from felek.gui.widgets.painting import centred, draw_box
from felek.gui.widgets.row_list import Index
from felek.wheel.files.design import kind_names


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


class KindDelegate(QStyledItemDelegate):
    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        return _KindBox(parent)

    def setEditorData(self, box: QWidget, index: Index) -> None:
        assert isinstance(box, QComboBox)
        box.setCurrentIndex(box.findText(index.data()))
        box.findChildren(QLineEdit)[0].selectAll()


class SwatchDelegate(QStyledItemDelegate):
    """Draws the segment's colour as a button."""

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        model, cell = index.model(), QRectF(option.rect)
        assert isinstance(model, SegmentModel)
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(cell, GOLD)
        line = option.fontMetrics.height()
        swatch = centred(QSizeF(2.1 * line, 1.3 * line), cell)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        draw_box(painter, swatch.translated(0, line / 8), line / 3, theme().edge)
        draw_box(painter, swatch, line / 3, model.fills[index.row()], theme().edge, line / 10)
        painter.restore()
