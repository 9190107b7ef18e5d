"""The preview of a paste."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from PySide6.QtWidgets import QCheckBox, QLabel, QLineEdit, QPushButton, QWidget

from felek.classroom.pasting.proposal import Proposal, Reading, Role
from felek.core.refusal import refusals_to
from felek.core.seat import NAME_LIMIT, check_name
from felek.core.text import phrase
from felek.gui.classroom.pasting.preview_model import PreviewModel
from felek.gui.classroom.pasting.preview_table import PreviewTable
from felek.gui.platform.theme import Tone
from felek.gui.widgets.dialog import DialogForm
from felek.gui.widgets.status_line import StatusLine

T = TypeVar("T")


class PastePreview(DialogForm, Generic[T]):
    """Shows what `read` makes of the proposal, after each change that the user makes to it."""

    file = "classroom/pasting/paste_preview"

    list_name: QLineEdit
    joins_box: QCheckBox
    rows: PreviewTable
    summary: QLabel
    answers_box: QCheckBox
    passage_button: QPushButton
    accept_button: QPushButton

    def __init__(
        self,
        parent: QWidget,
        proposal: Proposal,
        roles: Sequence[Role],
        read: Callable[[Proposal], Reading[T]],
    ) -> None:
        super().__init__(parent)
        self._proposal, self._read = proposal, read
        self._status = StatusLine(self.summary)
        has_answers = Role.ANSWER in roles
        heading = phrase("On the board") if has_answers else phrase("On the wheel")
        self._model = PreviewModel(proposal, heading, self.root)
        self.rows.begin_with(self._model, roles, after=self.joins_box)
        self.answers_box.setVisible(has_answers)
        self.passage_button.setVisible(has_answers)
        self.list_name.setMaxLength(NAME_LIMIT)

    def ask(self, usual_name: str, open_list: str | None, accept: Callable[[T], object]) -> None:
        """`open_list` names the list that the rows may join."""
        proposal = self._proposal
        self.list_name.setText(proposal.name or usual_name)
        self.list_name.setPlaceholderText(usual_name)
        self.joins_box.setVisible(open_list is not None)
        name = (open_list or "").replace("&", "&&")
        self.joins_box.setText(phrase("&Add to “{name}”").format(name=name))
        self.joins_box.setChecked(proposal.joins)
        self.joins_box.toggled.connect(lambda: self._render())
        self.answers_box.toggled.connect(lambda: self._render())
        self.rows.switched.connect(self._switch)
        self.rows.role_chosen.connect(self._give_role)
        self.rows.selectionModel().currentRowChanged.connect(lambda: self._offer_passage())
        self.passage_button.clicked.connect(lambda: self._extend_passage())
        self.accept_button.clicked.connect(lambda: self._accept(accept))
        self._render()
        self.open_large()
        self.rows.setFocus()

    def _switch(self, row: int) -> None:
        self._proposal.switch(row, on=not self._model.entries[row].is_used)
        self._render(about=row)

    def _extend_passage(self) -> None:
        self.rows.setFocus()
        self._proposal.extend_passage(self.rows.currentIndex().row())
        self._render()

    def _offer_passage(self) -> None:
        row = self.rows.currentIndex().row()
        self.passage_button.setEnabled(row >= 0 and self._proposal.can_extend_passage(row))

    def _give_role(self, column: int, role: Role) -> None:
        self._proposal.give_role(column, role)
        self._render()

    def _render(self, *, about: int | None = None) -> None:
        self._proposal.joins = self.joins_box.isChecked()
        self.list_name.setEnabled(not self._proposal.joins)
        entries, result, summary = self._read(self._proposal)
        self._model.show(entries, self.answers_box.isChecked())
        self.accept_button.setEnabled(result is not None)
        self._offer_passage()
        is_whole = result is not None and not any(entry.is_lost for entry in entries)
        # A row that is off says so, or why it will not go on, also to someone who cannot see it.
        if about is not None and not entries[about].is_used:
            summary = f"{entries[about].text.rstrip('.')}. {summary}"
        self._status.say(summary, Tone.PLAIN if is_whole else Tone.BAD)

    def _accept(self, accept: Callable[[T], object]) -> None:
        with refusals_to(self._status.say):
            name = check_name(self.list_name.text()) or self.list_name.placeholderText()
            self._proposal.name = name
            if (result := self._read(self._proposal).result) is not None:
                self.root.accept()
                accept(result)
