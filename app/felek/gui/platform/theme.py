"""The light and the dark colours. Every ink has a contrast of 4.5:1 on every ground."""

from enum import StrEnum
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication

# These are the same in both themes, as the cards and the wheel are.
INK = "#171a3a"
CREAM = "#fff8e7"
GOLD = "#f5c451"
DARK_GOLD = "#b9822a"
HIT = "#17753f"
REVEALED = "#c2185b"
FAINT = "#84869b"


class Tone(StrEnum):
    """What a text means. Each names one ink of a theme."""

    PLAIN = "text"
    MUTED = "muted"
    ACCENT = "accent"
    GOOD = "good"
    BAD = "bad"


class Theme(NamedTuple):
    text: str
    muted: str
    accent: str
    good: str
    bad: str
    panel: str
    field: str
    raised: str
    edge: str
    focus: str
    felt: tuple[str, str]
    stage: tuple[str, str]

    def ink(self, tone: Tone) -> str:
        return str(getattr(self, tone))


DARK = Theme(
    text=CREAM,
    muted="#c6cbe8",
    accent="#ffd66e",
    good="#8af0b4",
    bad="#ffb9b0",
    panel="#161937",
    field="#22264f",
    raised="#2d3268",
    edge="#4a5094",
    focus="#7fe9ff",
    felt=("#135653", "#082a30"),
    stage=("#41308f", "#100f2b"),
)
LIGHT = Theme(
    text=INK,
    muted="#464b70",
    accent="#6e4200",
    good="#095a2d",
    bad="#961c19",
    panel="#fffdf6",
    field="#ffffff",
    raised="#efe8d6",
    edge="#b9ab86",
    focus="#1546c8",
    felt=("#dff6e6", "#8fd3b8"),
    stage=("#fff6d9", "#f7c59a"),
)


class ThemeChoice(StrEnum):
    SYSTEM = "system"
    LIGHT = "light"
    DARK = "dark"


_current = LIGHT


def theme() -> Theme:
    return _current


def use_theme(choice: ThemeChoice) -> None:
    global _current
    system_is_dark = QGuiApplication.styleHints().colorScheme() is Qt.ColorScheme.Dark
    dark = system_is_dark if choice is ThemeChoice.SYSTEM else choice is ThemeChoice.DARK
    _current = DARK if dark else LIGHT
    # Asking for a colour scheme does nothing on plain X11; a palette works everywhere.
    QApplication.setPalette(_palette(_current))


def _palette(colours: Theme) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(colours.raised), QColor(colours.panel))
    inks = (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)
    for roles, colour in (
        (inks, colours.text),
        ((role.Base, role.ToolTipBase, role.HighlightedText), colours.field),
        ((role.AlternateBase,), colours.raised),
        ((role.PlaceholderText,), colours.muted),
        ((role.Highlight, role.Accent, role.Link), colours.focus),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in inks:
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(FAINT))
    return palette
