"""Line charts in the colours of the theme. Importing this is slow, so it waits until needed."""

from collections.abc import Sequence
from html import escape

import pyqtgraph
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QStackedWidget

from felek.gui.platform.theme import theme
from felek.gui.widgets.painting import faded
from felek.gui.widgets.zoomed import em

Numbers = Sequence[float]


class Chart:
    def __init__(self, place: QStackedWidget, name: str, across: str, up: str) -> None:
        self.widget = pyqtgraph.PlotWidget(place, background=theme().panel, enableMenu=False)
        self.widget.setAccessibleName(name)
        self.widget.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.widget.setAntialiasing(True)
        self._plot = self.widget.getPlotItem()
        self._plot.setMouseEnabled(x=False, y=False)
        self._plot.hideButtons()
        self._plot.showGrid(x=True, y=True, alpha=0.2)
        self._plot.setContentsMargins(0, 10, 14, 4)
        self._size, self._font = em(place), place.font()
        for side, label in (("bottom", across), ("left", up)):
            axis = self._plot.getAxis(side)
            axis.enableAutoSIPrefix(False)
            axis.setLabel(label, color=theme().text, **{"font-size": f"{self._size}px"})
            axis.setPen(theme().muted)
            axis.setTextPen(theme().text)
            axis.setStyle(tickFont=self._font, maxTickLevel=0, maxTextLevel=0)
        place.setCurrentIndex(place.addWidget(self.widget))

    def clear(self) -> None:
        self._plot.clear()

    def entitle(self, title: str) -> None:
        self._plot.setTitle(escape(title), color=theme().text, size=f"{self._size}px")

    def frame(self, across: tuple[float, float], up: tuple[float, float]) -> None:
        self._plot.setRange(xRange=across, yRange=up, padding=0.04)

    def label_ticks(self, side: str, labels: dict[float, str]) -> None:
        self._plot.getAxis(side).setTicks([list(labels.items())])

    def line(
        self, xs: Numbers, ys: Numbers, colour: str, dashed: bool = False, outlined: bool = False
    ) -> None:
        """An outline keeps a line in sight whatever its colour."""
        style = Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine
        pen = pyqtgraph.mkPen(colour, width=self._size / (15 if dashed else 6), style=style)
        curve = pyqtgraph.PlotCurveItem(list(xs), list(ys), pen=pen, antialias=True)
        if outlined:
            pen.setWidthF(self._size / 4)
            curve.setPen(pen)
            curve.setShadowPen(theme().muted, width=pen.widthF() + 1.5)
        self._plot.addItem(curve)

    def marks(self, xs: Numbers, ys: Numbers, colour: str) -> None:
        self._plot.addItem(
            pyqtgraph.ScatterPlotItem(
                list(xs), list(ys), brush=colour, pen=None, size=self._size * 0.7
            )
        )

    def band(self, xs: Numbers, lows: Numbers, highs: Numbers, colour: str) -> None:
        edges = (pyqtgraph.PlotCurveItem(list(xs), list(ys)) for ys in (lows, highs))
        self._plot.addItem(pyqtgraph.FillBetweenItem(*edges, brush=faded(colour, 0.16)))

    def caption(self, x: float, y: float, text: str, colour: str, above: bool = True) -> None:
        item = pyqtgraph.TextItem(text, colour, anchor=(1, int(above)))
        item.setFont(self._font)
        item.setPos(x, y)
        self._plot.addItem(item, ignoreBounds=True)

    def show_series(self, across: str, values: Sequence[int]) -> None:
        """A line through `values`, which are one step apart."""
        steps = range(len(values))
        self.clear()
        self._plot.getAxis("bottom").setLabel(across)
        self.line(steps, values, theme().accent)
        self.marks(steps, values, theme().accent)
        self.label_ticks("bottom", {step: str(step) for step in steps[:: len(steps) // 20 + 1]})
        self.frame((0, max(1, steps[-1])), (0, max(values) * 1.1))
        self.widget.setAccessibleDescription(", ".join(map(str, values)))
