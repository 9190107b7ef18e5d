"""Where the bundled program starts."""

import multiprocessing
import os
import sys


def keep_libraries_private() -> None:
    """A browser or a spreadsheet that Felek opens must not load the bundle's libraries."""
    del os.environ["LD_LIBRARY_PATH"]  # This process has read it already.
    if "LD_LIBRARY_PATH_ORIG" in os.environ:
        os.environ["LD_LIBRARY_PATH"] = os.environ.pop("LD_LIBRARY_PATH_ORIG")
    # Each new process of Felek's then sets the path again for itself.
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"


if __name__ == "__main__":
    if sys.platform == "linux":
        keep_libraries_private()
    # A worker of the lab, or a player file's process, is this same program, and turns off here.
    multiprocessing.freeze_support()

    from felek.cli.main import main

    sys.exit(main())
