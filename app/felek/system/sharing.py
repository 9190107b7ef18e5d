"""Windows keeps programs from a file that another has open, and Python calls that "denied"."""

import sys
import time
from collections.abc import Callable
from pathlib import Path

_READ_AND_WRITE, _DELETE = 0xC000_0000, 0x1_0000
_SHARE_ALL, _OPEN_EXISTING, _SHARING_VIOLATION = 7, 3, 32

PATIENCE_SECONDS = 2.0
_PAUSE_SECONDS = 0.02


def when_free(change: Callable[[], object]) -> None:
    """Rename or delete a file, waiting for a virus scanner, which opens each new one briefly."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while True:
        try:
            change()
        except PermissionError:
            if time.monotonic() >= deadline:
                raise
            time.sleep(_PAUSE_SECONDS)
        else:
            return


def is_in_use(file: Path, to_replace: bool = False) -> bool:
    """Whether another program bars writing to the file, or putting a new one in its place."""
    if sys.platform != "win32":
        return False
    import ctypes

    kernel = ctypes.WinDLL("kernel32", use_last_error=True)
    access = _READ_AND_WRITE | (_DELETE if to_replace else 0)
    handle = kernel.CreateFileW(str(file), access, _SHARE_ALL, None, _OPEN_EXISTING, 0, None)
    if handle == -1:
        return ctypes.get_last_error() == _SHARING_VIOLATION
    kernel.CloseHandle(handle)
    return False
