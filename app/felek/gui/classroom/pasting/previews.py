"""The three pastes: a class list, a wheel and questions. Each may raise `Refusal` at once."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from felek.classroom.pasting.list_layout import propose_list
from felek.classroom.pasting.list_reading import read_list
from felek.classroom.pasting.proposal import CLASS_ROLES, QUESTION_ROLES, WHEEL_ROLES
from felek.classroom.pasting.question_layout import propose_questions
from felek.classroom.pasting.question_reading import Questions, read_questions
from felek.classroom.pasting.table import Table
from felek.core.text import phrase
from felek.gui.classroom.editor.model import EditorModel
from felek.gui.classroom.pasting.clipboard import copied_table
from felek.gui.classroom.pasting.dialog import PastePreview
from felek.wheel.rules import WheelRules, wheel_name
from felek.wheel.show.setup import ShowOptions


def paste_class_list(parent: QWidget, accept: Callable[[WheelRules], object]) -> None:
    """`accept` gets a picker from which each name leaves once it has come up."""
    proposal = propose_list(copied_table(), CLASS_ROLES)
    read = partial(read_list, beside=WheelRules((), remove=True))
    PastePreview(parent, proposal, CLASS_ROLES, read).ask(phrase("Class list"), None, accept)


def paste_wheel(parent: QWidget, table: Table, editor: EditorModel) -> None:
    """One row makes no wheel, so it is proposed as an addition to the open one."""
    proposal, rules, is_blank = propose_list(table), editor.rules, editor.is_untouched
    proposal.joins = not is_blank and len(proposal.rows) == 1
    usual_name = phrase("Class list") if rules.remove else phrase("My wheel")
    PastePreview(parent, proposal, WHEEL_ROLES, partial(read_list, beside=rules)).ask(
        rules.name if is_blank else usual_name,
        None if is_blank else wheel_name(rules),
        lambda pasted: editor.change(pasted) if proposal.joins else editor.take(pasted),
    )


def paste_questions(
    parent: QWidget,
    table: Table,
    show: ShowOptions,
    begin: Callable[[Questions, str], object],
    add: Callable[[Questions], object],
) -> None:
    """`begin` gets a new set with its name, and `add` the questions that join those of `show`."""
    proposal, read = propose_questions(table), partial(read_questions, beside=show.questions)
    PastePreview(parent, proposal, QUESTION_ROLES, read).ask(
        phrase("My questions"),
        wheel_name(show.rules) if show.questions else None,
        lambda questions: add(questions) if proposal.joins else begin(questions, proposal.name),
    )
