"""Where the bundled program starts."""

import multiprocessing
import sys

if __name__ == "__main__":
    # A worker of the lab, or the process of a player file, is this same program, and turns off here.
    multiprocessing.freeze_support()

    from felek.cli.main import main

    sys.exit(main())
