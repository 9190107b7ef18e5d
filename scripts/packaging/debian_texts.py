"""Licence texts that the wheels lack, taken from Debian's packages into build/licences."""

import shutil
import sys
import tempfile
from pathlib import Path

import host

FOLDER = host.BUILD / "licences"

# Debian's notices refer to these by their names in /usr/share/common-licenses.
_COMMON = {
    "Apache-2.0": "Apache-2.0",
    "CC0-1.0": "CC0-1.0",
    "GPL-2.0": "GPL-2",
    "GPL-3.0": "GPL-3",
    "LGPL-2.1": "LGPL-2.1",
    "LGPL-3.0": "LGPL-3",
    "MPL-2.0": "MPL-2.0",
}

# Qt's modules and the libraries that are built into them, and the package with each notice.
_NOTICES = {
    "Qt-base": "qt6-base-dev",
    "Qt-image-formats": "qt6-image-formats-plugins",
    "Qt-multimedia": "qt6-multimedia-dev",
    "Qt-svg": "qt6-svg-dev",
    "Qt-tools": "qt6-tools-dev",
    "Qt-wayland": "qt6-wayland-dev",
    "BLAKE2": "libb2-1",
    "double-conversion": "libdouble-conversion3",
    "FreeType": "libfreetype6",
    "HarfBuzz": "libharfbuzz0b",
    "ICU": "icu-devtools",
    "libjpeg-turbo": "libjpeg62-turbo",
    "libpng": "libpng-dev",
    "libwebp": "libwebp7",
    "MD4C": "libmd4c0",
    "PCRE2": "libpcre2-16-0",
    "Public-Suffix-List": "publicsuffix",
    "zlib": "zlib1g",
    # No part of Qt: it makes the Windows installer.
    "NSIS": "nsis-common",
}


def files() -> list[Path]:
    return [FOLDER / f"{name}.txt" for name in (*_COMMON, *_NOTICES)]


def provide() -> None:
    if all(map(Path.exists, files())):
        return
    if not shutil.which("apt-get"):
        sys.exit(
            "Some licence texts come from Debian's packages. On Debian, run\n"
            "    python3 scripts/packaging/debian_texts.py\n"
            f"and copy the folder that it names to {FOLDER}"
        )
    FOLDER.mkdir(parents=True, exist_ok=True)
    for name, source in _COMMON.items():
        shutil.copy(Path("/usr/share/common-licenses", source), FOLDER / f"{name}.txt")
    with tempfile.TemporaryDirectory() as temporary:
        work = Path(temporary)
        # They are only unpacked, so this needs no administrator.
        host.run("apt-get", "download", "-qq", *_NOTICES.values(), cwd=work)
        for package in list(work.glob("*.deb")):
            host.run("dpkg-deb", "--extract", package, work / "root")
        for name, source in _NOTICES.items():
            shutil.copy(work / "root/usr/share/doc" / source / "copyright", FOLDER / f"{name}.txt")


if __name__ == "__main__":
    provide()
    print(FOLDER)
