"""The menu bar and the tools beside it, kept in scale with the window."""

from functools import partial

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QAction, QColor, QIcon, QPainter, QResizeEvent
from PySide6.QtWidgets import QLabel, QVBoxLayout, QWidget

from felek.core.text import phrase
from felek.gui.platform.launch import HOME
from felek.gui.platform.theme import FAINT, theme
from felek.gui.widgets.painting import art, render
from felek.gui.widgets.style import apply_style, text_size
from felek.gui.window.form import WindowForm
from felek.gui.window.pages import Pages


class Toolbar(QObject):
    """Shares the menu bar's row, which leaves a low window all its height for the table."""

    def __init__(self, form: WindowForm, pages: Pages) -> None:
        super().__init__(form.root)
        self._form, self._pages = form, pages
        self._tools = form.tools.actions()
        self._painted_for: object = None
        form.root.removeToolBar(form.tools)
        form.root.menuBar().setCornerWidget(form.tools)
        form.tools.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        form.tools.show()
        form.sound_action.toggled.connect(self.restyle)
        form.root.installEventFilter(self)
        pages.changed.connect(self._offer_what_works)
        pages.changed.connect(self._warn_of_undo)

    def _offer_what_works(self) -> None:
        form, useless = self._form, []
        if self._pages.current is None:
            useless += [form.new_action, form.undo_action]
        if self._pages.name.value == HOME:
            useless.append(form.home_action)
        offered = [action for action in self._tools if action not in useless]
        if offered != form.tools.actions():
            # Hiding an action would take it out of its menu too.
            for action in form.tools.actions():
                form.tools.removeAction(action)
            form.tools.addActions(offered)
            self._warn_of_undo()
            self.restyle()

    def _warn_of_undo(self) -> None:
        """In small words on the button, as Hint does. Its size stays, so that no tool moves."""
        page, action = self._pages.current, self._form.undo_action
        is_help = page is not None and page.model.undo_is_help
        words = phrase("A win won't count") if is_help else ""
        if not (button := self._form.tools.widgetForAction(action)):
            return
        note = button.findChild(QLabel) or _add_note(button)
        if button.property("warns") != is_help or note.text() != words:
            note.setText(words)
            button.setAccessibleDescription(words)
            button.setProperty("warns", is_help)
            button.style().polish(button)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.Resize and self._form.root.isVisible():
            self.restyle()
        return False

    def restyle(self) -> None:
        form, bar = self._form, self._form.root.menuBar()
        size = text_size(bar)
        apply_style(bar, "menus")
        for part in (form.notice, form.side_panel, form.replay_place):
            if part.styleSheet():
                apply_style(part)
        looks = size, theme(), form.sound_action.isChecked(), bar.devicePixelRatioF()
        if looks != self._painted_for:
            self._painted_for = looks
            self._paint_icons(round(size * 1.35))
        # Where room is short the tools give up their names. Undo keeps its own, or its warning
        # would seem to be about the game as it stands.
        plainest = [form.sound_action, form.full_screen_action]
        for unnamed in ([], plainest, [each for each in self._tools if each != form.undo_action]):
            self._name_all_but(unnamed)
            # Qt also keeps room for the button that leads to the menus which do not fit.
            if bar.sizeHint().width() + size <= form.root.width():
                break
        # The menu bar places its corner only when it is resized.
        QCoreApplication.sendEvent(bar, QResizeEvent(bar.size(), bar.size()))

    def _name_all_but(self, unnamed: list[QAction]) -> None:
        low, normal = QAction.Priority.LowPriority, QAction.Priority.NormalPriority
        for action in self._tools:
            action.setPriority(low if action in unnamed else normal)
        # A button that is not on screen yet does not tell the layout of its new size.
        if layout := self._form.tools.layout():
            layout.invalidate()

    def _paint_icons(self, side: int) -> None:
        form, ratio = self._form, self._form.root.devicePixelRatioF()
        form.tools.setIconSize(QSize(side, side))
        for action in self._tools:
            silent = action is form.sound_action and not action.isChecked()
            name, icon = "tools/silent" if silent else action.property("art"), QIcon()
            for mode, ink in ((QIcon.Mode.Normal, theme().accent), (QIcon.Mode.Disabled, FAINT)):
                icon.addPixmap(render(QSizeF(side, side), ratio, partial(_tinted, name, ink)), mode)
            action.setIcon(icon)


def _add_note(button: QWidget) -> QLabel:
    note, layout = QLabel(button), QVBoxLayout(button)
    note.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom)
    layout.setContentsMargins(0, 0, 0, 0)
    layout.addWidget(note)
    note.show()
    return note


def _tinted(name: str, ink: str, painter: QPainter, rect: QRectF) -> None:
    art(name).render(painter, rect)
    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
    painter.fillRect(rect, QColor(ink))
