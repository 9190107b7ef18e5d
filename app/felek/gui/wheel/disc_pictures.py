"""The pictures of the disc that the wheel shows, each painted when it is first needed."""

from math import ceil

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter, QPixmap

from felek.core.text import language
from felek.gui.wheel.disc import RADIUS, paint_disc
from felek.gui.widgets.painting import render
from felek.wheel.segments import Segment


class DiscPictures:
    """Keeps them until the segments, the size or the language change."""

    def __init__(self) -> None:
        self.segments: tuple[Segment, ...] = ()
        self._scale = self._ratio = 0.0
        self._language = ""
        self._upright = self._halved = QPixmap()
        self._resting: dict[float, QPixmap] = {}

    def prepare(self, segments: tuple[Segment, ...], scale: float, ratio: float) -> None:
        looks = segments, scale, ratio, language()
        if looks != (self.segments, self._scale, self._ratio, self._language):
            self.segments, self._scale, self._ratio, self._language = looks
            self._upright = self._halved = QPixmap()
            self._resting = {}

    @property
    def middle(self) -> QPointF:
        """Where the hub is in a picture of full size."""
        return QPointF(1, 1) * ceil(RADIUS * self._scale)

    def upright(self) -> QPixmap:
        """The disc at angle 0, to be turned."""
        if self._upright.isNull():
            self._upright = self._paint(0)
        return self._upright

    def halved(self) -> QPixmap:
        """Turning a large picture is slow, and on a moving wheel half its detail is enough."""
        if self._halved.isNull():
            whole, smooth = self.upright(), Qt.TransformationMode.SmoothTransformation
            self._halved = whole.scaled(whole.size() / 2, mode=smooth)
        return self._halved

    def resting(self, angle: float) -> QPixmap:
        """The disc painted at `angle`, since a turned picture is slightly soft."""
        if not angle:
            return self.upright()
        picture = self._resting.pop(angle, None) or self._paint(angle)
        # The picture before it is kept too, for an undo.
        self._resting = dict([*self._resting.items(), (angle, picture)][-2:])
        return picture

    def _paint(self, angle: float) -> QPixmap:
        def paint(painter: QPainter, _: QRectF) -> None:
            painter.translate(self.middle)
            painter.scale(self._scale, self._scale)
            paint_disc(painter, self.segments, angle)

        return render(QSizeF(2, 2) * self.middle.x(), self._ratio, paint)
