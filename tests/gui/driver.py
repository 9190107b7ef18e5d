"""Uses the real window as a person does: keys and clicks go in through the window system."""

import time

from PySide6.QtCore import QPoint, Qt, QVariantAnimation
from PySide6.QtGui import QAccessible, QAction, QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QLineEdit, QListWidget, QTreeWidget, QWidget

from felek.cli.window import parse
from felek.gui.platform.settings import Settings
from felek.gui.window.application import open_window

LEFT = Qt.MouseButton.LeftButton
NO_MODIFIER = Qt.KeyboardModifier.NoModifier


class Driver:
    def __init__(self, qtbot, arguments):
        self.qtbot = qtbot
        options = parse(arguments)
        self.main = open_window(options, Settings(options))
        self.window = self.main.window
        self.activate()

    def activate(self):
        self.window.activateWindow()
        assert QTest.qWaitForWindowActive(self.window)
        QApplication.processEvents()

    def quit(self):
        self.main.shut_down()
        self.window.hide()
        self.window.deleteLater()

    @property
    def page(self):
        return self.main.pages.current

    @property
    def form(self):
        return self.page.form

    @property
    def record(self):
        return self.page.model.shown.record

    @property
    def steps(self):
        return self.page.model.shown.position

    @property
    def dialog(self):
        dialogs = [each for each in self.window.findChildren(QDialog) if each.isVisible()]
        return dialogs[-1] if dialogs else None

    @property
    def notice(self):
        label = self.main.form.notice_text
        return label.text() if label.isVisible() else ""

    def press(self, *keys):
        for name in keys:
            key = QKeySequence(name)[0]
            # A press in the same millisecond as the last release would be a held key.
            time.sleep(0.002)
            target = (self.dialog or self.window).windowHandle()
            QTest.keyClick(target, key.key(), key.keyboardModifiers())
            QApplication.processEvents()
            if self.window.isVisible() and not self.dialog and not self.window.isActiveWindow():
                self.activate()

    def stroke(self, kind, key, timestamp, scan_code=0, modifiers=NO_MODIFIER):
        """Half a key press, as the window system reports it."""
        event = QKeyEvent(kind, key, modifiers, scan_code, 0, 0)
        event.setTimestamp(timestamp)
        QApplication.sendEvent(self.window.windowHandle(), event)

    def point(self, widget, within=None):
        assert widget.isVisible()
        return widget.mapTo(widget.window(), within or widget.rect().center())

    def card_point(self, place):
        return self.form.near_hand.card_rect(place).center().toPoint()

    def click(self, widget, within=None, button=LEFT):
        target = widget.window().windowHandle()
        QTest.mouseClick(target, button, NO_MODIFIER, self.point(widget, within))
        QApplication.processEvents()

    def double_click(self, widget, within=None):
        QTest.mouseDClick(self.window.windowHandle(), LEFT, NO_MODIFIER, self.point(widget, within))
        QApplication.processEvents()

    def click_card(self, place, button=LEFT):
        self.click(self.form.near_hand, self.card_point(place), button)

    def click_table(self):
        self.click(self.page.widget, QPoint(3, 3))

    def choose(self, action_name):
        action = self.window.findChild(QAction, action_name)
        assert action.isEnabled()
        action.trigger()
        QApplication.processEvents()

    def give_file(self, path):
        """Answer the file dialog that is open."""
        dialog = self.dialog
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        dialog.accept()
        QApplication.processEvents()
        if not self.dialog:
            self.activate()

    def part(self, name):
        """A widget of the dialog that is open, or else of the window."""
        return (self.dialog or self.window).findChild(QWidget, name)

    def table(self, name):
        model = self.part(name).model()
        columns = range(self.part(name).horizontalHeader().count())
        return [
            [model.index(row, each).data() for each in columns] for row in range(model.rowCount())
        ]

    def resize(self, width, height):
        self.window.resize(width, height)
        # Each level of nested layouts takes one pass.
        for _ in range(4):
            QApplication.processEvents()

    def scrub(self, read, samples=20):
        """What `read` gives through the running step of an animation, which stays running."""
        clocks = self.page.widget.findChildren(QVariantAnimation)
        clock = next(each for each in clocks if each.state() is QVariantAnimation.State.Running)
        readings = []
        for sample in range(samples + 1):
            clock.setCurrentTime((clock.duration() - 1) * sample // samples)
            readings.append(read())
        return readings

    def skip_step(self):
        for clock in self.page.widget.findChildren(QVariantAnimation):
            if clock.state() is QVariantAnimation.State.Running:
                clock.setCurrentTime(clock.duration())

    def picture(self):
        QApplication.processEvents()
        return self.window.grab().toImage()

    def all_text(self):
        """Every string that a screen reader or a tooltip could give, hidden widgets included."""
        kinds = (QAccessible.Text.Name, QAccessible.Text.Description, QAccessible.Text.Value)
        texts = [self.window.windowTitle()]
        for widget in self.window.findChildren(QWidget):
            reader = QAccessible.queryAccessibleInterface(widget)
            texts += [widget.toolTip(), *(reader.text(kind) for kind in kinds)]
        for cards in self.window.findChildren(QListWidget):
            items = map(cards.item, range(cards.count()))
            texts += [text for item in items for text in (item.text(), item.toolTip())]
        for tree in self.window.findChildren(QTreeWidget):
            texts += branches(tree.invisibleRootItem())
        return "\n".join(texts)


def branches(item):
    yield f"{item.text(0)} {item.text(1)}"
    for row in range(item.childCount()):
        yield from branches(item.child(row))
