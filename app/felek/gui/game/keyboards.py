"""Keys on keyboards that have other signs on them."""

import sys

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

# The signs of a US keyboard, by the PC scan code of the first key of each row.
_ROWS = {2: "1234567890", 71: "789", 75: "456", 79: "1230"}
_LETTER_ROWS = {16: "QWERTYUIOP", 30: "ASDFGHJKL", 44: "ZXCVBNM"}

# X11 and Wayland count from 8. macOS has codes of its own, and Latin keys on every layout.
_FIRST_CODE = {"win32": 0, "darwin": None}.get(sys.platform, 8)

_LAST_LATIN_LETTER = 0x24F


def meanings(event: QKeyEvent) -> list[int]:
    """The keys that a press may stand for, the likeliest first.

    AZERTY has no digits on its top row, nor has a keypad without Num Lock, and a Russian layout
    has no Latin letters. Such a key means what a US keyboard has in its place.
    """
    key = event.key()
    if _FIRST_CODE is None or Qt.Key.Key_0 <= key <= Qt.Key.Key_9:
        return [key]
    foreign = _LAST_LATIN_LETTER < key < Qt.Key.Key_Escape
    code = event.nativeScanCode() - _FIRST_CODE
    for first, signs in (_ROWS | _LETTER_ROWS if foreign else _ROWS).items():
        if 0 <= code - first < len(signs):
            return [ord(signs[code - first]), key]
    return [key]
