"""Using the wheel editor."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication


def editor(start, *arguments, beside=False):
    felek = start("wheel", *arguments, beside=beside)
    felek.choose("editor_action")
    return turn_to(felek)


def turn_to(felek):
    felek.dialog.activateWindow()
    assert QTest.qWaitForWindowActive(felek.dialog)
    return felek


def classic_editor(start):
    felek = editor(start)
    choose_wheel(felek, "Classic wheel")
    return felek


def choose_wheel(felek, name, box=None):
    box = box or felek.part("wheel_box")
    felek.click(box)
    rows, row = box.view(), box.model().index(box.findText(name), 0)
    assert row.isValid(), name
    rows.scrollTo(row)
    rows.setCurrentIndex(row)
    QTest.keyClick(rows, Qt.Key.Key_Return)
    QApplication.processEvents()


def preview(felek, text):
    QApplication.clipboard().setText(text)
    felek.press("Ctrl+V")
    return turn_to(felek) if felek.dialog else felek


def paste(felek, text, joins=False):
    """Accept what the preview proposes, if there is one."""
    if preview(felek, text).part("accept_button") and felek.part("rows").isVisible():
        if joins:
            felek.click(felek.part("joins_box"))
        felek.press("Return")
        if felek.dialog:
            turn_to(felek)


def cell(felek, row, column):
    model = felek.part("segments").model()
    return model.index(row, model.columns.index(column))


def cells(felek, column):
    rows = range(felek.part("segments").model().rowCount())
    return [cell(felek, row, column).data() for row in rows]


def click_cell(felek, row, column):
    table = felek.part("segments")
    felek.click(table.viewport(), table.visualRect(cell(felek, row, column)).center())


def type_into(felek, row, column, text):
    table = felek.part("segments")
    table.setCurrentIndex(cell(felek, row, column))
    table.setFocus()
    felek.press(*text, "Return")
