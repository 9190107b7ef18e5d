"""The whole class at a glance. Each pupil keeps their place, so a second tap finds them."""

from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QFontMetricsF, QKeyEvent, QMouseEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import (
    QListWidget,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from felek.core.text import language, phrase
from felek.gui.platform.theme import GOLD, INK, theme
from felek.gui.widgets.painting import LEFT, cached, draw_box, draw_text, inset
from felek.gui.widgets.speech import RowReader
from felek.gui.widgets.style import apply_style
from felek.gui.widgets.touch import scroll_by_dragging
from felek.gui.widgets.zoomed import em
from felek.wheel.picker.view import PickerView

Index = QModelIndex | QPersistentModelIndex

# The measures of a pupil's tile, in ems.
_NARROWEST, _SQUEEZED, _LOWEST, _HIGHEST = 8, 1.5, 1.8, 2.8


class Pupil(NamedTuple):
    """`turn` counts from 1, and is 0 for someone who is still to come."""

    name: str
    turn: int
    absent: bool
    just_came_up: bool

    def __str__(self) -> str:
        words = phrase("turn {turn}") if self.turn else phrase("still to come")
        turn = words.format(turn=self.turn)
        return ", ".join([self.name, turn, *[phrase("absent")] * self.absent])


def pupils_of(view: PickerView) -> list[Pupil]:
    turns = {place: turn for turn, place in enumerate(view.picks, start=1)}
    return [
        Pupil(name, turns.get(place, 0), place in view.absent, place == view.last_pick)
        for place, name in enumerate(view.names)
    ]


class Roster(QListWidget):
    """`tapped` gives the place of a pupil who was tapped, or chosen with Space."""

    tapped = Signal(int)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.pupils: list[Pupil] = []
        self._language = language()
        self.viewport().setAutoFillBackground(False)  # The table shows through.
        self.setItemDelegate(_PupilDelegate(self))
        self._is_pressed = False
        self.clicked.connect(self._take_click)
        RowReader(self)
        scroll_by_dragging(self)

    def show_pupils(self, pupils: list[Pupil]) -> None:
        """Only those who have changed are painted again."""
        before, self.pupils = self.pupils, pupils
        apply_style(self.verticalScrollBar(), "controls")
        if len(before) != len(pupils) or self._language != language():
            self._language = language()
            self.clear()
            self.addItems(list(map(str, pupils)))
            self._fit_tiles()
            return
        for place, (old, new) in enumerate(zip(before, pupils, strict=True)):
            if old != new:
                self.item(place).setText(str(new))
                self.update(self.model().index(place, 0))
                if new.just_came_up:
                    self.scrollToItem(self.item(place))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._is_pressed = True
        super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def _take_click(self, index: QModelIndex) -> None:
        """Qt reports a click even when `GameInput` has dropped its press."""
        if self._is_pressed:
            self._is_pressed = False
            self.tapped.emit(index.row())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() != Qt.Key.Key_Space:
            super().keyPressEvent(event)
        elif self.currentRow() >= 0 and not event.isAutoRepeat():
            self.tapped.emit(self.currentRow())

    def resizeEvent(self, event: QResizeEvent) -> None:
        apply_style(self.verticalScrollBar(), "controls")
        self._fit_tiles()
        super().resizeEvent(event)

    def _fit_tiles(self) -> None:
        """As few columns as have everyone in sight, so that the names have room."""
        unit, count = em(self), max(len(self.pupils), 1)
        rows_in_sight = max(int(self.height() / (unit * _LOWEST)), 1)
        most_columns = max(int(self.width() / (unit * _NARROWEST)), 1)
        columns = min(max(ceil(count / rows_in_sight), 2), most_columns)
        rows = ceil(count / columns)
        if rows * unit * _SQUEEZED <= self.height():
            rows_in_sight = rows  # Lower tiles are better than a last row out of sight.
        # With a bar "as needed", Qt wraps the rows at a width that it does not tell.
        bar = Qt.ScrollBarPolicy
        self.setVerticalScrollBarPolicy(
            bar.ScrollBarAlwaysOn if rows > rows_in_sight else bar.ScrollBarAlwaysOff
        )
        width = (self.maximumViewportSize().width() - 1) // columns
        height = min(self.height() // min(rows, rows_in_sight), int(unit * _HIGHEST))
        self.setGridSize(QSize(width, height))


class _PupilDelegate(QStyledItemDelegate):
    def __init__(self, roster: Roster) -> None:
        super().__init__(roster)
        self._roster = roster

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._roster.gridSize()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        pupil, unit, place = self._roster.pupils[index.row()], em(self._roster), QRectF(option.rect)
        key = f"pupil {pupil!r} {unit} {theme().panel} {language()}"
        ratio = self._roster.devicePixelRatioF()
        tile = cached(key, place.size(), ratio, lambda on, rect: _paint_tile(on, rect, pupil, unit))
        painter.drawPixmap(place.topLeft(), tile)
        if option.state & QStyle.StateFlag.State_HasFocus:
            painter.save()
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            draw_box(painter, inset(place, 1), unit / 3, None, theme().focus, 2)
            painter.restore()


def _paint_tile(painter: QPainter, rect: QRectF, pupil: Pupil, unit: int) -> None:
    """Raised while still to come, numbered once come up, and struck through when absent."""
    colours, tile = theme(), inset(rect, unit / 10)
    waiting = not (pupil.turn or pupil.absent)
    if pupil.just_came_up:
        ink, fill, edge = INK, GOLD, None
    elif waiting:
        ink, fill, edge = colours.text, colours.raised, colours.edge
    else:
        ink, fill, edge = colours.muted, None, colours.bad if pupil.absent else None
    draw_box(painter, tile, unit / 3, fill, edge)
    room = tile.adjusted(unit * 0.35, 0, -unit * 0.3, 0)
    if pupil.turn:
        badge = QRectF(room.left(), room.center().y() - unit * 0.6, unit * 1.2, unit * 1.2)
        draw_box(painter, badge, unit * 0.6, colours.good)
        draw_text(painter, badge, str(pupil.turn), unit * 0.75, colours.panel)
        room.setLeft(badge.right() + unit * 0.25)
    if pupil.absent:
        word = phrase("absent")
        tag = room.adjusted(room.width() - unit * 0.5 * len(word), 0, 0, 0)
        draw_text(painter, tag, word, unit * 0.8, colours.bad)
        room.setRight(tag.left() - unit * 0.1)
    font = painter.font()
    font.setStrikeOut(pupil.absent)
    font.setBold(bold := waiting or pupil.just_came_up)
    font.setPixelSize(round(unit * 0.65))
    painter.setFont(font)
    # A name shrinks, and then loses its middle, since namesakes differ at the end.
    name = QFontMetricsF(font).elidedText(pupil.name, Qt.TextElideMode.ElideMiddle, room.width())
    draw_text(painter, room, name, unit, ink, LEFT, bold=bold)
