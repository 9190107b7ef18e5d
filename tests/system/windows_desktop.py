"""Finding another program's windows and typing into them, as a user of Windows would."""

import ctypes
import os
import signal
import time
from contextlib import suppress
from ctypes import wintypes

_user32 = ctypes.windll.user32
_KEYS = {"Shift": 0x10, "Ctrl": 0x11, "Alt": 0x12, "Enter": 0x0D, "Esc": 0x1B}
_KEY_UP = 2
_SET_TEXT, _CLOSE, _QUERY_END_SESSION, _END_SESSION = 0x0C, 0x10, 0x11, 0x16
_VISITOR = ctypes.WINFUNCTYPE(wintypes.BOOL, wintypes.HWND, wintypes.LPARAM)


def wait_for(find, seconds=60):
    deadline = time.monotonic() + seconds
    while not (found := find()):
        assert time.monotonic() < deadline, f"It did not happen. The windows: {list(windows())}"
        time.sleep(0.2)
    return found


def _visible(parent=None):
    """The windows inside `parent`, or else those on the desktop."""
    found = []
    note = _VISITOR(lambda handle, _: found.append(handle) or True)
    _user32.EnumChildWindows(parent, note, 0) if parent else _user32.EnumWindows(note, 0)
    return list(filter(_user32.IsWindowVisible, found))


def _ask(function, handle):
    answer = ctypes.create_unicode_buffer(1000)
    function(handle, answer, len(answer))
    return answer.value


def windows():
    return {_ask(_user32.GetWindowTextW, handle): handle for handle in _visible()}


def window(words, seconds=60):
    """Waits for one with these words in its title."""
    return wait_for(
        lambda: next((handle for title, handle in windows().items() if words in title), 0), seconds
    )


def text_in(dialog):
    return " ".join(_ask(_user32.GetWindowTextW, part) for part in _visible(dialog))


def press(handle, *chords):
    _user32.SetForegroundWindow(handle)
    for chord in chords:
        codes = [_KEYS.get(key) or ord(key) for key in chord.split("+")]
        for code in codes:
            _user32.keybd_event(code, _user32.MapVirtualKeyW(code, 0), 0, 0)
        for code in reversed(codes):
            _user32.keybd_event(code, _user32.MapVirtualKeyW(code, 0), _KEY_UP, 0)
        time.sleep(0.2)


def choose_file(dialog, file):
    """In Windows' own dialog for opening or saving."""
    boxes = [part for part in _visible(dialog) if _ask(_user32.GetClassNameW, part) == "Edit"]
    _user32.SendMessageW(boxes[0], _SET_TEXT, 0, str(file))
    press(dialog, "Enter")


def close(handle):
    _user32.PostMessageW(handle, _CLOSE, 0, 0)
    wait_for(lambda: not _user32.IsWindowVisible(handle))


def log_off(handle):
    """Windows sends these two messages, and may end the program once they are answered."""
    process_id = wintypes.DWORD()
    _user32.GetWindowThreadProcessId(handle, ctypes.byref(process_id))
    assert _user32.SendMessageW(handle, _QUERY_END_SESSION, 0, 0)
    _user32.SendMessageW(handle, _END_SESSION, 1, 0)
    with suppress(OSError):  # It may have ended by itself.
        os.kill(process_id.value, signal.SIGTERM)
