"""Run once inside each new bundle, to prove that it holds the modules named on standard input."""

import sys
from importlib import import_module

if __name__ == "__main__":
    for name in sys.stdin.read().split():
        import_module(name)

    from PySide6.QtGui import QImageReader

    # Each is a plug-in, which no import leads to.
    readable = {bytes(kind.data()) for kind in QImageReader.supportedImageFormats()}
    if lacking := {b"svg", b"jpeg", b"webp"} - readable:
        sys.exit(f"Qt cannot read {lacking}")
