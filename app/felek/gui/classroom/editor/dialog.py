"""The wheel editor."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial

from PySide6.QtCore import QSignalBlocker
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QCheckBox, QLabel, QPushButton, QSpinBox, QWidget

from felek.classroom.editing.buttons import with_scores
from felek.core.numerals import is_or_is_about, signed
from felek.core.record import Options
from felek.core.refusal import Refusal
from felek.core.seat import check_name
from felek.core.text import phrase
from felek.gui.classroom.editor.model import EditorModel
from felek.gui.classroom.editor.segment_grid import SegmentGrid
from felek.gui.classroom.wheel_files import save_a_copy
from felek.gui.game.tabs import EditorExits
from felek.gui.platform.settings import Settings
from felek.gui.platform.theme import Tone
from felek.gui.wheel.collection import OwnWheel, wheel_collection
from felek.gui.wheel.wheel_box import WheelBox
from felek.gui.wheel.wheel_view import WheelGraphicsView
from felek.gui.wheel.wording import tone_of
from felek.gui.widgets.dialog import DialogForm
from felek.gui.widgets.grids import finish_typing
from felek.gui.widgets.label import FitLabel
from felek.gui.widgets.question_dialog import QuestionDialog
from felek.gui.widgets.status_line import StatusLine
from felek.wheel.analysis import odds
from felek.wheel.files.design import SEGMENTS
from felek.wheel.rules import WheelRules

Key = QKeySequence.StandardKey
_MOST_PROBLEMS = 3


class WheelEditor(DialogForm):
    file = "classroom/editor/wheel_editor"

    wheel_box: WheelBox
    new_button: QPushButton
    duplicate_button: QPushButton
    rename_button: QPushButton
    delete_button: QPushButton
    wheel: WheelGraphicsView
    expectation: FitLabel
    verdict: FitLabel
    scores_box: QCheckBox
    remove_box: QCheckBox
    scoring: QWidget
    start: QSpinBox
    numbers: QSpinBox
    draw: QSpinBox
    segments: SegmentGrid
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

    def __init__(
        self, parent: QWidget, settings: Settings, exits: EditorExits, rules: WheelRules | None
    ) -> None:
        """Opens on `rules`, or else on the wheel that was last edited."""
        super().__init__(parent)
        self._model = model = EditorModel(wheel_collection(settings), rules, self.root)
        self._status = StatusLine(self.problem)
        self._number_boxes = {"start": self.start, "numbers": self.numbers, "draw": self.draw}
        self.segments.show_wheel_of(model)
        self._connect_changes()
        self._connect_buttons(exits)
        self._render()
        self.open_large()
        self.root.windowHandle().activeChanged.connect(self._follow_other_windows)
        self.segments.setFocus()
        self._say("\n".join(model.collection.problems[:_MOST_PROBLEMS]))

    def _connect_changes(self) -> None:
        model = self._model
        model.changed.connect(self._render)
        model.reported.connect(self._say)
        model.stepped.connect(self._enable_buttons)
        self.segments.reported.connect(self._say)
        self.segments.selectionModel().selectionChanged.connect(self._enable_buttons)
        self.wheel_box.chosen.connect(model.open)
        self.wheel_box.chosen.connect(self.segments.clearSelection)
        self.wheel_box.refused.connect(self._say)
        self.scores_box.clicked.connect(lambda on: self._change(with_scores(model.rules, on)))
        self.remove_box.clicked.connect(lambda on: self._set("remove", on))
        for field, box in self._number_boxes.items():
            box.valueChanged.connect(partial(self._set, field))

    def _connect_buttons(self, exits: EditorExits) -> None:
        model, grid = self._model, self.segments
        for button, command in (
            (self.new_button, self._new),
            (self.duplicate_button, model.duplicate),
            (self.rename_button, self._ask_name),
            (self.delete_button, model.delete),
            (self.add_button, grid.add_segment),
            (self.remove_button, grid.remove_segment),
            (self.up_button, lambda: grid.move_segment(-1)),
            (self.down_button, lambda: grid.move_segment(+1)),
            (self.paste_button, grid.paste),
            (self.undo_button, model.steps.undo),
            (self.redo_button, model.steps.redo),
            (self.save_button, lambda: save_a_copy(self.root, model.options, self._say)),
            (self.play_button, lambda: self._leave(exits.play)),
            (self.teams_button, lambda: self._leave(exits.play_together)),
            (self.lab_button, lambda: self._leave(exits.study)),
        ):
            button.clicked.connect(lambda: finish_typing(grid))
            button.clicked.connect(command)
        for key, command in (
            (Key.New, self.new_button.click),
            (Key.Paste, self.paste_button.click),
            (Key.Undo, self.undo_button.click),
            (Key.Redo, self.redo_button.click),
            (Key.Save, self.save_button.click),
            (Key.Delete, grid.clear_cell),
            (Key.Copy, grid.copy),
        ):
            QShortcut(key, self.root, command)

    def _new(self) -> None:
        """No cell is selected, so that even a single pasted value opens the preview."""
        self.segments.setFocus()
        self._model.new()
        self.segments.clearSelection()

    def _follow_other_windows(self) -> None:
        if self.root.isActiveWindow():
            self._model.refresh()

    def _set(self, field: str, value: object) -> None:
        self._change(self._model.rules._replace(**{field: value}))  # type: ignore[arg-type]

    def _change(self, rules: WheelRules) -> None:
        try:
            self._model.change(rules)
        except Refusal as refusal:
            self._render()
            self._say(str(refusal))

    def _render(self) -> None:
        rules = self._model.rules
        self.wheel_box.list_wheels(self._model.collection, self._model.wheel)
        self._say("")
        for field, box in self._number_boxes.items():
            with QSignalBlocker(box):
                box.setValue(getattr(rules, field))
        self.wheel.rest(rules.segments, 0, lit=True)
        self.scores_box.setChecked(not rules.is_picker)
        self.remove_box.setChecked(rules.remove)
        self.remove_box.setVisible(rules.is_picker)
        for widget in (self.scoring, self.expectation, self.teams_button):
            widget.setVisible(not rules.is_picker)
        if rules.is_picker:
            self.verdict.say(phrase("Type the labels, or copy a list and press Paste."), Tone.MUTED)
        else:
            self._render_odds(rules)
        self._enable_buttons()

    def _render_odds(self, rules: WheelRules) -> None:
        change = odds.expected_change(rules.start, rules=rules)
        words = phrase("Their sum is the expected change of the first spin: {points}").format(
            points=_with_its_decimal(change)
        )
        self.expectation.say(words, tone_of(change))
        if change:
            self.verdict.say(odds.when_a_spin_loses(rules))
        else:
            words = phrase("The game is fair: on average the first spin neither wins nor loses.")
            self.verdict.say(words, Tone.GOOD)

    def _enable_buttons(self) -> None:
        model, place = self._model, self.segments.place
        count = len(model.rules.segments)
        for button, enabled in (
            (self.delete_button, isinstance(model.wheel, OwnWheel)),
            (self.add_button, count + 1 in SEGMENTS),
            (self.remove_button, count - 1 in SEGMENTS),
            (self.up_button, place > 0),
            (self.down_button, place < count - 1),
            (self.undo_button, model.steps.canUndo()),
            (self.redo_button, model.steps.canRedo()),
        ):
            if button.hasFocus() and not enabled:
                self.segments.setFocus()  # Else one press too many would go to its opposite.
            button.setEnabled(enabled)

    def _say(self, text: str, tone: Tone = Tone.BAD) -> None:
        """A wheel that could not be stored goes on saying so."""
        if self._model.trouble:
            text, tone = f"{text} {self._model.trouble}".strip(), Tone.BAD
        self._status.say(text, tone)

    def _ask_name(self) -> None:
        QuestionDialog(self.root, "classroom/editor/wheel_name_dialog").ask(
            self._model.rules.name, check_name, partial(self._set, "name")
        )

    def _leave(self, onwards: Callable[[Options], None]) -> None:
        options = self._model.options
        self.root.accept()
        onwards(options)


def _with_its_decimal(change: Fraction) -> str:
    if change.denominator == 1:
        return signed(change)
    return f"{change} {is_or_is_about(change, 2)} {signed(change, 2)}".replace("-", "−")
