"""The class of each mode's page. Each is imported when it is asked for, as a launch shows one."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from felek.gui.game.context import WindowContext
from felek.gui.game.page import AnyPage

PageClass = Callable[[QWidget, str, WindowContext], AnyPage]


def _wheel() -> PageClass:
    from felek.gui.wheel.page import WheelPage

    return WheelPage


def _picker() -> PageClass:
    from felek.gui.classroom.picker.page import PickerPage

    return PickerPage


def _show() -> PageClass:
    from felek.gui.classroom.show.page import ShowPage

    return ShowPage


def _duel() -> PageClass:
    from felek.gui.duel.play_page import PlayPage

    return PlayPage


def _watch() -> PageClass:
    from felek.gui.duel.watch_page import WatchPage

    return WatchPage


def _puzzle() -> PageClass:
    from felek.gui.duel.puzzle_page import PuzzlePage

    return PuzzlePage


PAGES: dict[str, Callable[[], PageClass]] = {
    "wheel": _wheel,
    "picker": _picker,
    "show": _show,
    "duel": _duel,
    "watch": _watch,
    "puzzle": _puzzle,
}
