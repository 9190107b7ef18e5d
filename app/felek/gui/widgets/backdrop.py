"""The surfaces on which the games are played."""

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import (
    QColor,
    QFocusEvent,
    QHideEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPixmap,
    QPolygonF,
    QRadialGradient,
    QResizeEvent,
)
from PySide6.QtWidgets import QWidget

from felek.gui.platform.theme import theme
from felek.gui.widgets.painting import faded, render
from felek.gui.widgets.zoomed import Zoomed


class Backdrop(Zoomed):
    """Paints its backdrop once for each size and theme, as animations uncover it constantly.

    Beside a panel, on a screen that is not wide, it takes the `narrowWidth` that its form gives
    and hides the widget that is marked `spare`, so that cards and text stay large.
    """

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self._full_width = 0
        self._spare: list[QWidget] = []
        self._picture = QPixmap()
        self._painted_for: object = None

    def remember_design(self) -> None:
        self._full_width = self.baseSize().width()
        self._spare = [each for each in self.findChildren(QWidget) if each.property("spare")]
        super().remember_design()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._full_width and (narrow_width := self.property("narrowWidth")):
            squeezed = self.width() < min(self.window().width(), self.height() * 1.25)
            self.setBaseSize(
                narrow_width if squeezed else self._full_width, self.baseSize().height()
            )
            for widget in self._spare:
                widget.setHidden(squeezed)
        super().resizeEvent(event)

    def paint_backdrop(self, painter: QPainter, rect: QRectF) -> None:
        raise NotImplementedError

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self.picture())

    def picture(self) -> QPixmap:
        ratio = self.devicePixelRatioF()
        if self._painted_for != (looks := (self.size(), ratio, theme())):
            self._painted_for = looks
            size = QSizeF(self.size()) + QSizeF(1, 1)
            self._picture = render(size, ratio, self.paint_backdrop, opaque=True)
        return self._picture

    def focusInEvent(self, event: QFocusEvent) -> None:
        """It looks the same with the focus, but Qt would repaint it and everything on it."""

    def focusOutEvent(self, event: QFocusEvent) -> None:
        """Nor does losing the focus change its looks."""

    def hideEvent(self, event: QHideEvent) -> None:
        self._picture, self._painted_for = QPixmap(), None


def paint_behind(widget: QWidget, painter: QPainter) -> None:
    """Paint what would show through `widget`: its backdrop, or else the window's colour."""
    backdrop: QWidget | None = widget
    while backdrop and not isinstance(backdrop, Backdrop):
        backdrop = backdrop.parentWidget()
    if isinstance(backdrop, Backdrop):
        painter.drawPixmap(-widget.mapTo(backdrop, QPointF()), backdrop.picture())
    else:
        painter.fillRect(widget.rect(), QColor(theme().panel))


class Felt(Backdrop):
    """The cloth of a card table, woven with eight-pointed stars."""

    def paint_backdrop(self, painter: QPainter, rect: QRectF) -> None:
        _light(painter, rect, QPointF(rect.width() * 0.47, rect.height() / 2), theme().felt)
        side = round(rect.height() / 9)
        painter.drawTiledPixmap(rect, render(QSizeF(side, side), self.devicePixelRatioF(), _star))


class Stage(Backdrop):
    """The stage of a game show. Its rays start at `lightAcross`, a fraction of the width."""

    def paint_backdrop(self, painter: QPainter, rect: QRectF) -> None:
        source = QPointF(rect.width() * self.property("lightAcross"), rect.height() / 2)
        _light(painter, rect, source, theme().stage)
        reach = rect.width() + rect.height()
        ray = QPolygonF([QPointF(), QPointF(reach, reach / 11.4), QPointF(reach, -reach / 11.4)])
        painter.translate(source)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(faded(theme().stage[0], 0.3))
        for _ in range(18):
            painter.drawConvexPolygon(ray)
            painter.rotate(20)


def _light(painter: QPainter, rect: QRectF, source: QPointF, colours: tuple[str, str]) -> None:
    gradient = QRadialGradient(source, max(rect.width(), rect.height()) * 0.72)
    gradient.setColorAt(0.1, QColor(colours[0]))
    gradient.setColorAt(1, QColor(colours[1]))
    painter.fillRect(rect, gradient)


def _star(painter: QPainter, rect: QRectF) -> None:
    half = rect.width() / 2**1.5
    painter.translate(rect.center())
    painter.setPen(QPen(faded(theme().text, 0.04), rect.width() / 60))
    for _ in range(2):
        painter.drawRect(QRectF(-half, -half, 2 * half, 2 * half))
        painter.rotate(45)
