"""The controller of the wheel editor."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QModelIndex, QObject, QSignalBlocker
from PySide6.QtGui import QGuiApplication, QKeySequence, QShortcut, QUndoCommand, QUndoStack
from PySide6.QtWidgets import (
    QComboBox,
    QLabel,
    QLineEdit,
    QPushButton,
    QSpinBox,
    QTableView,
    QWidget,
)

from felek.core.chance import UNNUMBERED
from felek.core.lineup import Lineup
from felek.core.record import Record
from felek.core.refusal import Refusal, refusals_to
from felek.core.text import phrase
from felek.gui.game.tabs import EditorExits
from felek.gui.platform.settings import Preference, Settings
from felek.gui.platform.theme import Tone, theme
from felek.gui.wheel.picker import WheelPicker
from felek.gui.wheel.segment_table import KindDelegate, LabelDelegate, SegmentTable
from felek.gui.wheel.shelf import Shelf
from felek.gui.wheel.wheel_view import WheelGraphicsView
from felek.gui.wheel.wording import exactly, tone_of
from felek.gui.widgets.dialog import DialogForm
from felek.gui.widgets.file_dialogs import ask_new_file, game_filter
from felek.gui.widgets.grids import fit_columns
from felek.gui.widgets.label import FitLabel
from felek.gui.widgets.speech import Speaker
from felek.storage.files import write_record
from felek.wheel import odds
from felek.wheel.design import SEGMENTS, checked
from felek.wheel.pasting import COLUMNS, read_rows
from felek.wheel.rules import CLASSIC, WheelRules, wheel_name
from felek.wheel.segments import Prize, Segment
from felek.wheel.setup import WheelSetup


class EditorForm(DialogForm):
    file = "wheel_editor"

    picker: WheelPicker
    wheel: WheelGraphicsView
    expectation: FitLabel
    verdict: FitLabel
    name: QLineEdit
    start: QSpinBox
    numbers: QSpinBox
    draw: QSpinBox
    segments: QTableView
    problem: QLabel
    add_button: QPushButton
    remove_button: QPushButton
    up_button: QPushButton
    down_button: QPushButton
    paste_button: QPushButton
    undo_button: QPushButton
    redo_button: QPushButton
    save_button: QPushButton
    play_button: QPushButton
    teams_button: QPushButton
    lab_button: QPushButton


class _Change(QUndoCommand):
    """A wheel is a value, so any edit is undone by putting the old one back."""

    def __init__(
        self, show: Callable[[WheelRules], None], old: WheelRules, new: WheelRules
    ) -> None:
        super().__init__()
        self._show, self._old, self._new = show, old, new

    def undo(self) -> None:
        self._show(self._old)

    def redo(self) -> None:
        self._show(self._new)


class WheelEditor(QObject):
    """The wheel in it is always a valid one, and is kept in the settings after every edit."""

    def __init__(
        self, parent: QWidget, settings: Settings, exits: EditorExits, rules: WheelRules | None
    ) -> None:
        """Opens on `rules`, or else on the wheel that was last edited."""
        self._form = form = EditorForm(parent)
        super().__init__(form.root)
        self._shelf = Shelf(settings)
        self._rules = rules or next(iter(self._shelf.own), CLASSIC)
        self._edits, self._speaker = QUndoStack(self), Speaker(form.problem)
        self._picked = Preference(self._rules)
        self._table = SegmentTable(lambda place, new: self._splice(place, 1, [new]), self)
        self._table.refused.connect(self._refuse_at)
        form.segments.setModel(self._table)
        form.segments.setItemDelegateForColumn(COLUMNS.index("kind"), KindDelegate(self))
        form.segments.setItemDelegateForColumn(COLUMNS.index("label"), LabelDelegate(self))
        fit_columns(form.segments, stretched=COLUMNS.index("label"))
        form.segments.selectionModel().currentRowChanged.connect(self._enable_buttons)
        form.segments.clicked.connect(self._open_kinds)
        form.picker.offer(self._picked, settings)
        form.picker.refused.connect(self._say)
        self._picked.changed.connect(lambda: self._change(self._picked.value, self._show))
        form.name.editingFinished.connect(lambda: self._set("name", form.name.text()))
        for key in ("start", "numbers", "draw"):
            getattr(form, key).valueChanged.connect(partial(self._set, key))
        self._connect_buttons(exits)
        self._show(self._rules)
        form.segments.selectRow(0)
        form.open_large()
        form.segments.setFocus()

    def _connect_buttons(self, exits: EditorExits) -> None:
        form, keys = self._form, QKeySequence.StandardKey
        for button, command in (
            (form.add_button, lambda: self._splice(self._row + 1, 0, [Prize(50)])),
            (form.remove_button, lambda: self._splice(self._row, 1, [])),
            (form.up_button, lambda: self._move(-1)),
            (form.down_button, lambda: self._move(+1)),
            (form.paste_button, self._paste),
            (form.undo_button, self._edits.undo),
            (form.redo_button, self._edits.redo),
            (form.save_button, self._ask_where_to_save),
            (form.play_button, lambda: self._leave(exits.play)),
            (form.teams_button, lambda: self._leave(exits.play_together)),
            (form.lab_button, lambda: self._leave(exits.study)),
        ):
            button.clicked.connect(command)
        for key, button in (
            (keys.Paste, form.paste_button),
            (keys.Undo, form.undo_button),
            (keys.Redo, form.redo_button),
            (keys.Save, form.save_button),
        ):
            QShortcut(key, form.root, button.click)
        QShortcut(keys.Delete, form.root, self._clear_cell)
        QShortcut(keys.Copy, form.root, self._copy)
        self._edits.indexChanged.connect(self._enable_buttons)

    @property
    def _setup(self) -> WheelSetup:
        return WheelSetup(UNNUMBERED, rules=self._rules)

    @property
    def _row(self) -> int:
        return max(self._form.segments.currentIndex().row(), 0)

    def _set(self, key: str, value: object) -> None:
        self._change(self._rules._replace(**{key: value}), self._revise)  # type: ignore[arg-type]

    def _splice(self, place: int, count: int, new: Sequence[Segment]) -> None:
        old, column = self._rules.segments, max(self._form.segments.currentIndex().column(), 0)
        self._set("segments", (*old[:place], *new, *old[place + count :]))
        row = min(place, len(self._rules.segments) - 1)
        self._form.segments.setCurrentIndex(self._table.index(row, column))

    def _move(self, step: int) -> None:
        first, goal = min(self._row, self._row + step), self._row + step
        self._splice(first, 2, self._rules.segments[first : first + 2][::-1])
        self._form.segments.selectRow(goal)

    def _open_kinds(self, cell: QModelIndex) -> None:
        table = self._form.segments
        if cell.column() == COLUMNS.index("kind") and not table.indexWidget(cell):
            table.edit(cell)
        if isinstance(box := table.indexWidget(cell), QComboBox):
            box.showPopup()

    def _clear_cell(self) -> None:
        cell = self._form.segments.currentIndex()
        if cell.column() in map(COLUMNS.index, ("hits", "label")):
            self._table.setData(cell, "")

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(self._table.as_text())

    def _paste(self) -> None:
        """Several rows are a whole wheel, and a single one is added to it."""
        with refusals_to(self._say):
            pasted = read_rows(QGuiApplication.clipboard().text(), self._rules.draw)
            if len(pasted) > 1:
                self._splice(0, len(self._rules.segments), pasted)
            else:
                self._splice(self._row + 1, 0, pasted)

    def _change(self, wished: WheelRules, show: Callable[[WheelRules], None]) -> None:
        try:
            rules = checked(wished)
        except Refusal as refusal:
            self._show(self._rules)
            self._say(str(refusal))
            return
        if rules != self._rules:
            self._edits.push(_Change(show, self._rules, rules))

    def _revise(self, rules: WheelRules) -> None:
        """Unlike picking another wheel, an edit leaves no copy of what was there."""
        self._show(rules, instead_of=self._rules)

    def _show(self, rules: WheelRules, instead_of: WheelRules | None = None) -> None:
        form, self._rules = self._form, rules
        self._shelf.keep(rules, instead_of)
        self._picked.set(rules)
        self._table.show(rules)
        form.problem.clear()
        form.name.setText(rules.name)
        for key in ("start", "numbers", "draw"):
            with QSignalBlocker(box := getattr(form, key)):
                box.setValue(getattr(rules, key))
        form.wheel.rest(rules.segments, 0, lit=True)
        change = odds.expected_change(rules.start, rules=rules)
        words = phrase("Expected change of the first spin: {points}").format(points=exactly(change))
        form.expectation.say(words, tone_of(change))
        form.verdict.say(odds.when_a_spin_loses(rules))
        self._enable_buttons()

    def _enable_buttons(self) -> None:
        form, count = self._form, len(self._rules.segments)
        for button, enabled in (
            (form.add_button, count + 1 in SEGMENTS),
            (form.remove_button, count - 1 in SEGMENTS),
            (form.up_button, self._row > 0),
            (form.down_button, self._row < count - 1),
            (form.undo_button, self._edits.canUndo()),
            (form.redo_button, self._edits.canRedo()),
        ):
            if button.hasFocus() and not enabled:
                form.segments.setFocus()  # Else one press too many would go to its opposite.
            button.setEnabled(enabled)

    def _say(self, text: str, tone: Tone = Tone.BAD) -> None:
        self._form.problem.setStyleSheet(f"color: {theme().ink(tone)}")
        self._form.problem.setText(text)
        self._speaker.say(text)

    def _refuse_at(self, cell: QModelIndex, reason: str) -> None:
        self._say(phrase("segment {number}").format(number=cell.row() + 1) + f": {reason}")

    def _ask_where_to_save(self) -> None:
        def save(file: Path) -> None:
            with refusals_to(self._say):
                write_record(file, Record(self._setup))
                self._say(phrase("Saved as {file}").format(file=file.name), Tone.MUTED)

        self._set("name", self._form.name.text())
        stem = re.sub(r'[\\/:*?"<>|]', "", wheel_name(self._rules))
        kinds = game_filter()
        ask_new_file(
            self._form.root, phrase("Save the wheel"), Path.home() / f"{stem}.felek", kinds, save
        )

    def _leave(self, onwards: Callable[[str, Lineup], None]) -> None:
        self._form.root.accept()
        onwards(self._setup.table, self._setup.lineup)
