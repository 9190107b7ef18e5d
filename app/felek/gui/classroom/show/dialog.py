"""Setting up a class show."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QSignalBlocker
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QCheckBox, QComboBox, QLabel, QPushButton, QSpinBox, QWidget

from felek.classroom.editing.questions import sound_questions
from felek.classroom.pasting.table import only_value
from felek.core.fields import at
from felek.core.names import fill_names, is_own_name
from felek.core.record import Options
from felek.core.refusal import Refusal, refusals_to
from felek.core.seat import check_name
from felek.core.text import phrase, told_apart
from felek.games import MODES
from felek.gui.classroom.pasting.clipboard import copied_table
from felek.gui.classroom.pasting.previews import paste_questions
from felek.gui.classroom.show.draft import ShowDraft
from felek.gui.classroom.show.question_table import QuestionTable
from felek.gui.classroom.wheel_files import save_a_copy
from felek.gui.game.context import WindowContext
from felek.gui.platform.folders import LastFolder
from felek.gui.platform.theme import Tone
from felek.gui.wheel.collection import wheel_collection
from felek.gui.wheel.player_fields import PlayerFields
from felek.gui.wheel.wheel_box import ListedWheel, WheelBox, rules_of
from felek.gui.wheel.wheel_view import WheelGraphicsView
from felek.gui.widgets.dialog import DialogForm
from felek.gui.widgets.file_dialogs import ask_file, game_filter
from felek.gui.widgets.grids import as_day, finish_typing
from felek.gui.widgets.name_field import NameField
from felek.gui.widgets.question_dialog import QuestionDialog
from felek.gui.widgets.status_line import StatusLine
from felek.storage import wording
from felek.storage.files import read_record
from felek.storage.stored_game import StoredGame
from felek.wheel.rules import wheel_name
from felek.wheel.show.questions import Question
from felek.wheel.show.setup import ShowOptions, team_names, usual_team_names

Key = QKeySequence.StandardKey


class ShowDialog(DialogForm):
    file = "classroom/show/show_dialog"
    promoted = (NameField,)

    unfinished: QWidget
    unfinished_box: QComboBox
    continue_button: QPushButton
    rounds: QSpinBox
    wheel_box: WheelBox
    wheel: WheelGraphicsView
    questions_title: QLabel
    set_box: QComboBox
    rename_button: QPushButton
    table: QuestionTable
    answers_box: QCheckBox
    paste_button: QPushButton
    remove_button: QPushButton
    undo_button: QPushButton
    problem: QLabel
    play_button: QPushButton
    save_button: QPushButton

    def __init__(
        self,
        parent: QWidget,
        context: WindowContext,
        play: Callable[[Options], None],
        go_on: Callable[[StoredGame], None],
        on_table: Options | None,
    ) -> None:
        """Opens on the show that is `on_table`, or else on the one that was last begun."""
        super().__init__(parent)
        self._play, self._status = play, StatusLine(self.problem)
        is_show = isinstance(on_table, ShowOptions)
        last = on_table if is_show else context.settings.choices.last("show")
        assert isinstance(last, ShowOptions)
        self._draft = ShowDraft(wheel_collection(context.settings), last)
        self._teams = PlayerFields(self.root)
        self._sets: list[ShowOptions] = []
        self._faults: list[str] = []
        self._show_teams([seat.name for seat in last.seats])
        self._offer_unfinished(context, go_on)
        self._connect()
        self._open(self._draft.without_questions() if last == MODES["show"].classic else last)
        self.open_large()
        self.play_button.setFocus()

    def _connect(self) -> None:
        self._teams.recounted.connect(self._follow_count)
        self._teams.pasted.connect(self._render)
        self._teams.refused.connect(self._status.say)
        self.rounds.valueChanged.connect(self._choose_rounds)
        self.wheel_box.chosen.connect(self._choose_wheel)
        self.wheel_box.refused.connect(self._status.say)
        self.set_box.activated.connect(self._choose_set)
        self.table.edited.connect(self._take_rows)
        self.answers_box.toggled.connect(self.table.show_answers)
        for button, command in (
            (self.rename_button, self._ask_name),
            (self.paste_button, self._paste),
            (self.remove_button, self.table.remove_current),
            (self.undo_button, self.table.undo),
            (self.save_button, self._save),
            (self.play_button, self._begin),
        ):
            button.clicked.connect(lambda: finish_typing(self.table))
            button.clicked.connect(command)
        for key, button in (
            (Key.Paste, self.paste_button),
            (Key.Undo, self.undo_button),
            (Key.Save, self.save_button),
            (Key.Delete, self.remove_button),
        ):
            QShortcut(key, self.root, button.click)

    def _offer_unfinished(
        self, context: WindowContext, go_on: Callable[[StoredGame], None]
    ) -> None:
        def leave() -> None:
            game = games[self.unfinished_box.currentIndex()]
            self.root.accept()
            go_on(game)

        history = context.history
        games = [game for game in history.unfinished("show") if not history.is_elsewhere(game)]
        self.unfinished_box.addItems(list(map(_describe, games)))
        self.unfinished.setVisible(bool(games))
        self.continue_button.clicked.connect(leave)

    # Teams

    def _show_teams(self, names: Sequence[str]) -> None:
        self._teams.set_count(len(names))
        for count, button in enumerate(self._teams.buttons, start=1):
            button.setAccessibleName(phrase("%n team(s)", "", count))
        for field, usual in zip(self._teams.fields, usual_team_names(), strict=True):
            field.setPlaceholderText(usual)
            field.setAccessibleName(usual)
        for field, name in zip(self._teams.fields, names, strict=False):
            field.setText("" if name == field.placeholderText() else name)
        self._names_shown = [field.text() for field in self._teams.fields]

    def _take_teams_of(self, show: ShowOptions) -> None:
        """A board has no keyboard to type their names again. Names just typed here stay."""
        names = team_names(show.seats)
        is_untouched = self._names_shown == [field.text() for field in self._teams.fields]
        if is_untouched and set(names).difference(usual_team_names()):
            self._show_teams(names)

    def _follow_count(self) -> None:
        self._draft.seat([""] * self._teams.count)
        self._render()

    # The wheel and its questions

    def _choose_rounds(self, rounds: int) -> None:
        self._draft.choose_rounds(rounds)
        self._render()

    def _choose_wheel(self, wheel: ListedWheel) -> None:
        try:
            self._draft.choose_wheel(rules_of(wheel))
        except Refusal as refusal:
            self._render(str(refusal))
        else:
            self._render()

    def _choose_set(self, row: int) -> None:
        if row < len(self._sets):
            self._open(self._sets[row])
        else:
            self._render()
            title = phrase("Open a show")
            ask_file(self.root, title, LastFolder.GAMES, game_filter(), self._open_file)

    def _open_file(self, file: Path) -> None:
        with refusals_to(self._status.say):
            options = read_record(file).setup.options
            if not isinstance(options, ShowOptions):
                with at(file):
                    raise Refusal(phrase("That file holds no show."))
            self._open(options)
            self._take_teams_of(options)
            self._draft.adopt()
            self._render()

    def _open(self, show: ShowOptions) -> None:
        finish_typing(self.table)
        self._draft.open(show)
        self._faults = []
        self.table.begin_with(show.questions)
        self._render()

    def _take_rows(self) -> None:
        self._faults = []
        self._draft.ask(sound_questions(self.table.rows(), self._faults.append))
        self._render()

    def _paste(self) -> None:
        with refusals_to(self._status.say):
            table, cells = copied_table(), self.table.selectedItems()
            if cells and (value := only_value(table)) is not None:
                cells[0].setText(value)
            else:
                paste_questions(
                    self.root, table, self._draft.options, self._begin_set, self.table.add
                )

    def _begin_set(self, questions: tuple[Question, ...], name: str) -> None:
        """The set that was open is kept as it is."""
        self._draft.adopt()
        self._open(self._draft.without_questions())
        self._draft.ask(questions, name)
        self.table.add(questions)

    def _ask_name(self) -> None:
        def rename(name: str) -> None:
            self._draft.rename(name)
            self._render()

        name = self._draft.options.rules.name
        QuestionDialog(self.root, "classroom/editor/wheel_name_dialog").ask(
            name, check_name, rename
        )

    # Leaving

    def _finished(self) -> ShowOptions:
        """The show with the names of its teams, or a `Refusal`."""
        if self._faults:
            raise Refusal(self._faults[0])
        fields = self._teams.fields[: self._teams.count]
        self._draft.seat(list(fill_names([f.name() or f.placeholderText() for f in fields])))
        return self._draft.options

    def _save(self) -> None:
        with refusals_to(self._status.say):
            save_a_copy(self.root, self._finished(), self._status.say)

    def _begin(self) -> None:
        with refusals_to(self._status.say):
            options = self._finished()
            self.root.accept()
            self._play(options)

    # Keeping the widgets equal to the draft

    def _render(self, remark: str = "", tone: Tone = Tone.BAD) -> None:
        draft, show = self._draft, self._draft.options
        self._teams.show_first(self._teams.count)
        with QSignalBlocker(self.rounds):
            self.rounds.setValue(show.rounds)
        self.wheel_box.list_wheels(draft.collection, draft.wheel)
        self.wheel.rest(show.rules.segments, 0, lit=True)
        self._list_sets()
        count = phrase("%n question(s)", "", len(show.questions))
        self.questions_title.setText(count if show.questions else phrase("Questions, if you like"))
        self.rename_button.setEnabled(draft.is_own)
        self.remove_button.setEnabled(bool(self.table.rows()))
        self.undo_button.setEnabled(self.table.can_undo)
        if trouble := " ".join([*self._faults[:1], draft.trouble]).strip():
            self._status.say(f"{trouble} {remark}".strip())
        elif remark or show.questions:
            self._status.say(remark, tone)
        else:
            advice = phrase(
                "Type questions, or copy them in a spreadsheet or a document and paste."
            )
            self._status.say(advice, Tone.MUTED)

    def _list_sets(self) -> None:
        draft = self._draft
        self._sets = [draft.without_questions(), draft.sample(), *draft.stored()]
        keys = [(each.rules.name, each.questions) for each in self._sets]
        if (current := (draft.options.rules.name, draft.options.questions)) not in keys:
            self._sets += [draft.options] if draft.options.questions else []
        titles = [phrase("No questions yet"), *(wheel_name(each.rules) for each in self._sets[1:])]
        self.set_box.clear()
        self.set_box.addItems([*told_apart(titles), phrase("From a file…")])
        self.set_box.setCurrentIndex([*keys, current].index(current) if current[1] else 0)


def _describe(game: StoredGame) -> str:
    """Classes that had the same questions differ in their day and their scores."""
    teams = game.standings() or [(game.player, game.score, "")]
    scores = ", ".join(
        f"{name if is_own_name(name) else usual} {score}"
        for (name, score, _), usual in zip(teams, usual_team_names(), strict=False)
    )
    return " · ".join(filter(None, (game.rules_name, as_day(wording.played(game)), scores)))
