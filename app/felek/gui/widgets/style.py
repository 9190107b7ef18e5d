"""Qt's own controls in the colours of the tables, at a size that follows the window."""

import re
from functools import cache

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QWidget

from felek.gui.platform import theme as colours
from felek.gui.platform.assets import art_path, style_sheet_text
from felek.gui.widgets.zoomed import system_em

# At these sizes of the window and of the screen, text is `_TEXT` pixels high.
_WINDOW, _SCREEN_HEIGHT, _TEXT = QSize(1000, 700), 1080, 14
_SMALLEST_TEXT = 12


def main_window_of(widget: QWidget) -> QWidget:
    window = widget.window()
    while parent := window.parentWidget():
        window = parent.window()
    return window


def text_size(widget: QWidget) -> int:
    """In pixels. It grows with the main window, the screen and the system's own text."""
    window = main_window_of(widget)
    zoom = min(window.width() / _WINDOW.width(), window.height() / _WINDOW.height())
    # A 4K board whose system does no scaling still needs controls that a finger can hit.
    zoom = max(zoom, window.screen().size().height() / _SCREEN_HEIGHT)
    return max(round(_TEXT * zoom), _SMALLEST_TEXT, system_em())


def apply_style(widget: QWidget, *sheets: str) -> None:
    """Give the widget and its children these style sheets of `resources/`, by default all."""
    size, theme = text_size(widget), colours.theme()
    text = "".join(_style_sheet(name, size, theme) for name in sheets or ("menus", "controls"))
    if text != widget.styleSheet():
        widget.setStyleSheet(text)


@cache
def _style_sheet(name: str, size: int, theme: colours.Theme) -> str:
    fixed = {"ink": colours.INK, "cream": colours.CREAM, "gold": colours.GOLD}
    values = {**theme._asdict(), **fixed, "dark_gold": colours.DARK_GOLD, "faint": colours.FAINT}

    def fill(blank: re.Match[str]) -> str:
        if length := blank[2]:
            return f"{max(1, round(float(length) * size))}px"
        return values.get(blank[1]) or art_path(f"controls/{blank[1]}").replace("\\", "/")

    return re.sub(r"\$(\w+)|([\d.]+)u\b", fill, style_sheet_text(name))
