"""Where the bundled program starts."""

import multiprocessing
import sys

if __name__ == "__main__":
    # A worker of the lab, or a player file's process, is this same program, and turns off here.
    multiprocessing.freeze_support()

    from felek.cli.main import main

    sys.exit(main())
