"""Using the wheel editor."""

from PySide6.QtTest import QTest


def editor(start, *arguments, beside=False):
    felek = start("wheel", *arguments, beside=beside)
    felek.choose("editor_action")
    return turn_to(felek)


def turn_to(felek):
    felek.dialog.activateWindow()
    assert QTest.qWaitForWindowActive(felek.dialog)
    return felek


def type_into(felek, row, column, text):
    table = felek.part("segments")
    table.setCurrentIndex(table.model().index(row, column))
    table.setFocus()
    felek.press(*text, "Return")
