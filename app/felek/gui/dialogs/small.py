"""The window's own dialogs: a number, a name, the rules, About and an unexpected error."""

from pathlib import Path

from PySide6.QtGui import QTextBlockFormat, QTextCursor
from PySide6.QtWidgets import QDialog, QLabel, QPlainTextEdit, QTabWidget, QTextBrowser, QWidget

from felek import __version__, catalog
from felek.core.text import phrase
from felek.gui.widgets.dialog import DialogForm, QuestionForm, add_tabs, read_tabs_aloud
from felek.gui.widgets.style import text_size


class NumberForm(QuestionForm):
    file = "number_dialog"


class NameForm(QuestionForm):
    file = "name_dialog"


class RulesForm(DialogForm):
    file = "rules_dialog"

    tabs: QTabWidget


class AboutForm(DialogForm):
    file = "about_dialog"

    version: QLabel


class FailureForm(DialogForm):
    file = "failure_dialog"

    log_note: QLabel
    details: QPlainTextEdit


def show_rules(parent: QWidget, game: str, own_rules: object) -> None:
    form = RulesForm(parent)
    pages = add_tabs(form.tabs, catalog.classes("rules_page"), game)
    if own_rules:
        pages[game].describe(own_rules)
    form.open_large()
    for text in form.root.findChildren(QTextBrowser):
        _space_out(text, text_size(text))
    read_tabs_aloud(form.tabs)


def _space_out(text: QTextBrowser, line: int) -> None:
    """Qt's indents and gaps are in pixels, whatever the size of the text."""
    text.document().setIndentWidth(2.2 * line)
    gap, cursor = QTextBlockFormat(), QTextCursor(text.document())
    gap.setBottomMargin(line / 2)
    cursor.select(QTextCursor.SelectionType.Document)
    cursor.mergeBlockFormat(gap)


def show_failure(parent: QWidget | None, report: str, log: Path | None) -> QDialog:
    form = FailureForm(parent)
    form.details.setPlainText(report)
    if log:
        form.log_note.setText(phrase("The details are saved in {file}").format(file=log))
    form.open()
    return form.root


def show_about(parent: QWidget) -> None:
    form = AboutForm(parent)
    form.version.setText(phrase("Version {version}").format(version=__version__))
    form.open()
