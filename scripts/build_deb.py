"""Build Felek's Debian package into dist/.

    python3 scripts/build_deb.py

It runs on Debian, and the package suits that release and later ones. See docs/installing.md.
"""

import runpy
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
BUILD = ROOT / "build"


def main() -> int:
    if not all(map(shutil.which, ["dpkg-deb", "dpkg-shlibdeps", "objdump"])):
        sys.exit("Building the package needs Debian's dpkg-dev and binutils.")
    if not Path("/usr/share/doc/libicu-dev/copyright").exists():
        sys.exit("The build copies ICU's licence. First run: sudo apt install libicu-dev")
    if lacking := _missing_libraries():
        sys.exit(f"The build reads Qt's system libraries. First run: sudo apt install {lacking}")
    # In build/lib, setuptools would keep modules that have since been deleted.
    for stale in ("deb", "lib"):
        shutil.rmtree(BUILD / stale, ignore_errors=True)
    # PyInstaller bundles whatever an optional import finds, so the environment holds no more.
    venv.create(BUILD / "deb/venv", with_pip=True)
    python = BUILD / "deb/venv/bin/python"
    steps: list[list[str | Path]] = [
        [python, "-m", "pip", "install", "--quiet", ".[package]"],
        [python, ROOT / "scripts/packaging/assemble.py", BUILD / "deb", ROOT / "dist"],
    ]
    return int(any(subprocess.call(step, cwd=ROOT) for step in steps))


def _missing_libraries() -> str:
    libraries = runpy.run_path(str(ROOT / "app/felek/system/libraries.py"))
    groups = [libraries[name] for name in ("ESSENTIAL", "X11", "WAYLAND", "SOUND")]
    return " ".join(libraries["missing"](*groups).values())


if __name__ == "__main__":
    sys.exit(main())
