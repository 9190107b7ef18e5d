"""Build Felek's Debian package and its Linux archive into dist/.

    python3 scripts/build_deb.py

It runs on Debian, and both suit that release and later ones. See docs/packaging.md.
"""

import shutil
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).with_name("packaging")))
sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "app"))

import conda
import control
import debian_texts
import host

from felek.system import libraries

_TOOLS = ("dpkg-dev", "binutils", "patchelf", "lintian")


def main() -> None:
    # The package's dependencies are read off the system's own libraries.
    host.provide_packages([*_TOOLS, *libraries.missing(control.SYSTEM_LIBRARIES).values()])
    debian_texts.provide()
    work = host.BUILD / "deb"
    shutil.rmtree(work, ignore_errors=True)
    python = host.new_environment(work / "venv", conda.linux_python())
    host.pip(python, "install", host.PINNED, ".[package]")
    host.run(python, host.RECIPES / "assemble_deb.py", work)


if __name__ == "__main__":
    main()
