"""Run inside each new bundle. Of the modules named on standard input, it prints those that fail."""

import json
import sys
from contextlib import redirect_stdout
from importlib import import_module

if __name__ == "__main__":
    failures = {}
    with redirect_stdout(None):  # `this` prints a poem.
        for name in sys.stdin.read().split():
            try:
                import_module(name)
            except Exception as error:
                failures[name] = repr(error)
    print(json.dumps(failures))

    from PySide6.QtGui import QImageReader

    # Each is a plug-in, which no import leads to.
    readable = {bytes(kind.data()) for kind in QImageReader.supportedImageFormats()}
    if lacking := {b"svg", b"jpeg", b"webp"} - readable:
        sys.exit(f"Qt cannot read {lacking}")
