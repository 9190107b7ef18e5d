"""Using the picker's page."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.gui.classroom.editor.editing import preview, turn_to


def pick_a_name(start, beside=False):
    felek = start("wheel", beside=beside)
    felek.choose("pick_action")
    return felek


def paste_class(felek, names, title="7-A Sınıfı"):
    preview(felek, "\n".join(names))
    felek.part("list_name").setText(title)
    felek.click(felek.part("accept_button"))
    felek.activate()
    return felek


def choose_class(felek, name):
    felek.click(box := felek.form.class_box)
    box.view().setCurrentIndex(box.model().index(classes(felek).index(name) + 1, 0))
    QTest.keyClick(box.view(), Qt.Key.Key_Return)
    felek.activate()


def classes(felek):
    box = felek.form.class_box
    return [box.itemText(row) for row in range(1, box.count())]


def come_up(felek):
    """In their order."""
    pupils = sorted(felek.form.roster.pupils, key=lambda pupil: pupil.turn)
    return [pupil.name for pupil in pupils if pupil.turn]


def absent(felek):
    return [pupil.name for pupil in felek.form.roster.pupils if pupil.absent]


def to_come(felek):
    return [pupil.name for pupil in felek.form.roster.pupils if not (pupil.turn or pupil.absent)]


def on_wheel(felek):
    return [segment.label for segment in felek.form.wheel.dial.segments]


def tile_of(felek, name):
    roster = felek.form.roster
    item = roster.item([pupil.name for pupil in roster.pupils].index(name))
    return roster.viewport(), roster.visualItemRect(item).center()


def tap(felek, name):
    felek.click_table()  # Or a second tap would be the rest of a double click.
    felek.click(*tile_of(felek, name))


def edit(felek):
    felek.click(felek.form.edit_button)
    return turn_to(felek)


def leave_editor(felek):
    felek.dialog.reject()
    QApplication.processEvents()
    felek.activate()


def rename(felek, name):
    """In the editor."""
    felek.click(felek.part("rename_button"))
    felek.part("answer").setText(name)
    felek.press("Return")
    turn_to(felek)
