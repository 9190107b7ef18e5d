"""Whether the display server named by the environment accepts a connection."""

import ctypes
import os
import socket
import sys
from pathlib import Path


def x11_answers(display: str) -> bool:
    # Going through libxcb, as Qt does, also catches a server that refuses this account.
    xcb = ctypes.CDLL("libxcb.so.1")
    xcb.xcb_connect.restype = ctypes.c_void_p
    connection = ctypes.c_void_p(xcb.xcb_connect(os.fsencode(display), None))
    failed = xcb.xcb_connection_has_error(connection)
    xcb.xcb_disconnect(connection)
    return not failed


def wayland_answers(display: str) -> bool:
    assert sys.platform != "win32"
    address = Path(os.environ.get("XDG_RUNTIME_DIR", ""), display)
    with socket.socket(socket.AF_UNIX) as connection:
        connection.settimeout(1)
        try:
            connection.connect(str(address))
        except OSError:
            return False
    return True
