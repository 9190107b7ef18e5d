"""What the tabs of the lab have in common."""

from abc import ABC, abstractmethod
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QWidget

from felek.core.grid import Grid
from felek.gui.platform.settings import Observable
from felek.gui.widgets.form import Form
from felek.gui.widgets.zoomed import Zoomed


class LabQuestion(Form[Zoomed], ABC):
    """A tab of the lab, named by the window title of its form. `chart` is its picture."""

    chart: QWidget

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.answered = Observable(False)

    @abstractmethod
    def sheets(self) -> dict[str, Grid]:
        """The answer so far, for a workbook."""

    def embed(self, place: QBoxLayout, *parts: Form[QWidget], after: QWidget) -> None:
        """Put smaller forms into this one. Tab reaches them `after` that widget."""
        stops = [after]
        for part in parts:
            place.addWidget(part.root)
            stops += filter(_is_tab_stop, part.root.findChildren(QWidget))
        for earlier, later in pairwise(stops):
            QWidget.setTabOrder(earlier, later)
        self.root.remember_design()


def _is_tab_stop(widget: QWidget) -> bool:
    takes_tab = widget.focusPolicy() & Qt.FocusPolicy.TabFocus
    return bool(takes_tab) and not widget.focusProxy() and not widget.inherits("QAbstractItemView")
