"""What all dialogs share. Each opens without blocking, and is deleted when it closes."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QIcon, QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QAbstractScrollArea,
    QDialog,
    QLabel,
    QLayout,
    QPushButton,
    QTabWidget,
    QTextBrowser,
    QWidget,
)

from felek.gui.widgets.form import Form
from felek.gui.widgets.speech import Speaker, name_the_boxes
from felek.gui.widgets.style import apply_style, main_window_of, text_size
from felek.gui.widgets.tab_stops import tab_to_the_checked
from felek.gui.widgets.touch import allow_resting_hand, scroll_by_dragging

PageT = TypeVar("PageT", bound=Form[QWidget])


class _EnterPresses(QObject):
    """Enter presses the button that has the focus. Qt would press the dialog's main one."""

    def eventFilter(self, button: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.type() is not QEvent.Type.KeyPress:
            return False
        is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if is_enter and isinstance(button, QPushButton):
            button.click()
        return is_enter


def open_dialog(dialog: QDialog) -> None:
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    enter_presses = _EnterPresses(dialog)
    # Qt's icons for the standard buttons are dark whatever the theme.
    for button in dialog.findChildren(QPushButton):
        button.setIcon(QIcon())
        if not button.isCheckable():
            button.installEventFilter(enter_presses)
    apply_style(dialog)
    for area in dialog.findChildren(QAbstractScrollArea):
        if not area.inherits("QHeaderView"):
            scroll_by_dragging(area)
    tab_to_the_checked(dialog)
    name_the_boxes(dialog)
    # The window's own Ctrl+Q does not reach through a dialog.
    QShortcut(QKeySequence("Ctrl+Q"), dialog).activated.connect(main_window_of(dialog).close)
    dialog.open()
    allow_resting_hand()


def add_tabs(tabs: QTabWidget, classes: Mapping[str, type[PageT]], first: str) -> dict[str, PageT]:
    """Put a page for each game before the form's own tabs, and show that of the game `first`."""
    pages = {game: cls(tabs) for game, cls in classes.items()}
    for place, page in enumerate(pages.values()):
        tabs.insertTab(place, page.root, page.root.windowTitle())
    tabs.setCurrentIndex(list(pages).index(first) if first in pages else 0)
    return pages


def read_tabs_aloud(tabs: QTabWidget) -> None:
    """A screen reader would skip a tab's words and figures, since they take no focus."""
    speaker = Speaker(tabs)

    def read(*title: str) -> None:
        page = tabs.currentWidget()
        shown = [each for each in page.findChildren(QWidget) if each.isVisibleTo(page)]
        texts = [each.toPlainText() for each in shown if isinstance(each, QTextBrowser)]
        texts = texts or [each.text() for each in shown if isinstance(each, QLabel)]
        speaker.say("\n".join([*title, *texts]))

    tabs.currentChanged.connect(lambda: read())
    # Orca follows the tabs as they are built, and then does not name the dialog.
    read(tabs.window().windowTitle())


class DialogForm(Form[QDialog]):
    def open(self) -> None:
        """Margins and width follow the text, as the form is drawn for text of 14 pixels."""
        zoom = text_size(self.root) / 14
        for layout in self.root.findChildren(QLayout):
            layout.setContentsMargins(layout.contentsMargins() * zoom)
            layout.setSpacing(round(max(layout.spacing(), 0) * zoom))
        self.root.setFixedWidth(round(self.root.width() * zoom))
        apply_style(self.root)
        self.root.adjustSize()
        open_dialog(self.root)
        # Qt's own size leaves no room for the lines of a label that wrap at this width.
        height = self.root.heightForWidth(self.root.width())
        self.root.resize(self.root.width(), max(height, self.root.height()))

    def open_large(self) -> None:
        """Open nearly as large as the window, so that it reads on a projector too."""
        window = self.root.parentWidget()
        assert window
        self.root.resize(window.size() * 0.94)
        open_dialog(self.root)


class ConfirmDialog(DialogForm):
    """Asks before something is lost. Enter keeps it."""

    file = "widgets/confirm_dialog"

    question: QLabel
    keep_button: QPushButton
    confirm_button: QPushButton

    def ask(self, title: str, question: str, verb: str, accept: Callable[[], None]) -> None:
        self.root.setWindowTitle(title)
        self.question.setText(question)
        self.confirm_button.setText(verb)
        self.root.accepted.connect(accept)
        self.open()

    def favour_neither(self) -> None:
        """For a question that is asked only once, so that a stray Enter does not answer it."""
        for button in (self.keep_button, self.confirm_button):
            button.setAutoDefault(False)
            button.setDefault(False)
        self.question.setFocus()
