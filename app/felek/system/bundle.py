"""Where this Felek is, if it is one of the bundles that bring their own Python and Qt."""

import sys
from pathlib import Path

# Where the Debian package puts things. The other bundles keep everything in one folder.
DEBIAN_FOLDER = Path("/usr/lib/felek")
DEBIAN_LICENCES = Path("/usr/share/doc/felek/licences")


def program() -> Path | None:
    """None when Felek was installed with pip, or runs from a clone."""
    return Path(sys.executable) if getattr(sys, "frozen", False) else None


def is_debian_package() -> bool:
    return program() == DEBIAN_FOLDER / "felek"


def is_linux_archive() -> bool:
    return sys.platform == "linux" and program() is not None and not is_debian_package()


def licences_folder() -> Path | None:
    if is_debian_package():
        return DEBIAN_LICENCES
    return (file := program()) and file.with_name("licences")
