"""`python -m felek`."""

import sys

from felek.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
