"""The drop-down box of the picker's page, in which another class is chosen."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QStyle, QStyleOptionComboBox, QWidget

from felek.core.text import language
from felek.gui.wheel.collection import WheelCollection
from felek.gui.wheel.wheel_box import WheelBox
from felek.gui.widgets.speech import name_the_boxes
from felek.gui.widgets.style import apply_style
from felek.gui.widgets.touch import scroll_by_dragging
from felek.wheel.rules import WheelRules


class ClassBox(WheelBox):
    """It stands on a table and not in a dialog, so it looks after its own style."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._listed: object = None
        scroll_by_dragging(self.view())

    def show_classes(self, collection: WheelCollection, current: WheelRules) -> None:
        apply_style(self, "controls")
        listed = current, [wheel.rules for wheel in collection.own], language()
        if listed != self._listed:
            self._listed = listed
            self.list_classes(collection, current)
            name_the_boxes(self.parentWidget() or self)

    def initStyleOption(self, option: QStyleOptionComboBox) -> None:
        """A long name loses its middle, since classes differ at either end."""
        super().initStyleOption(option)
        parts = QStyle.ComplexControl.CC_ComboBox, option, QStyle.SubControl.SC_ComboBoxEditField
        room = self.style().subControlRect(*parts, self).width()
        middle = Qt.TextElideMode.ElideMiddle
        option.currentText = self.fontMetrics().elidedText(option.currentText, middle, room)

    def resizeEvent(self, event: QResizeEvent) -> None:
        apply_style(self, "controls")
        super().resizeEvent(event)
