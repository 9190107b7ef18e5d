"""The window's size and place, from one run to the next."""

from PySide6.QtCore import QByteArray, QPoint, QSize
from PySide6.QtWidgets import QWidget

from felek.gui.platform.settings import Observable
from felek.storage.locks import Locks

# On a 4K board, a smaller window would have buttons of under 60 pixels.
_LINES_OF_4K, _LEAST_ON_4K = 2000, QSize(1700, 1120)
_PLACES, _STEP = 8, 40


def restore_placement(window: QWidget, saved: Observable[str]) -> None:
    """Qt itself brings a window back that was last seen on a screen that has gone."""
    if window.screen().size().height() * (ratio := window.devicePixelRatioF()) >= _LINES_OF_4K:
        window.setMinimumSize(window.minimumSize().expandedTo(_LEAST_ON_4K / ratio))
    if not window.restoreGeometry(QByteArray.fromBase64(saved.value.encode())):
        room = window.screen().availableSize()
        window.resize(window.size().expandedTo(room * 0.7).boundedTo(room * 0.92))


def save_placement(window: QWidget, saved: Observable[str]) -> None:
    saved.set(window.saveGeometry().toBase64().toStdString())


def step_aside(window: QWidget, locks: Locks) -> None:
    """Each window takes the first free place, so that none lies exactly over another."""
    place = next((place for place in range(_PLACES) if locks.acquire(f"window {place}")), 0)
    if place and not window.isMaximized() and not window.isFullScreen():
        room = (
            window.screen().availableGeometry().bottomRight() - window.frameGeometry().bottomRight()
        )
        window.move(window.pos() + QPoint(_STEP * place, min(_STEP * place, max(room.y(), 0))))
