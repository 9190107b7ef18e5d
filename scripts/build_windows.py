"""Build Felek's Windows installer and its zip into dist/.

    python3 scripts/build_windows.py

It runs on Windows, or on Debian through Wine. See docs/packaging.md.
"""

import os
import shutil
import sys
import sysconfig
from pathlib import Path

sys.path.insert(0, str(Path(__file__).with_name("packaging")))

import debian_texts
import host
import wine

BYTE_LIMIT = 50_000_000

_WORK = host.BUILD / "windows"
_ASSEMBLE = host.RECIPES / "assemble_windows.py"


def main() -> None:
    if sys.platform == "win32" and sysconfig.get_python_version() != host.PYTHON_VERSION:
        sys.exit(f"Run this with Python {host.PYTHON_VERSION}, which every package holds.")
    makensis = _find_makensis()
    debian_texts.provide()
    shutil.rmtree(_WORK, ignore_errors=True)
    if sys.platform == "win32":
        python = host.new_environment(_WORK / "venv")
        host.pip(python, "install", host.PINNED, ".[package]")
        host.run(python, _ASSEMBLE, _WORK)
    else:
        with wine.started():
            wine.run(wine.new_environment("package"), _ASSEMBLE, _WORK)
    archive = shutil.make_archive(str(_WORK / "archive"), "zip", _WORK / "tree", "felek")
    host.publish(Path(archive), host.WINDOWS_ARCHIVE, host.ARCHIVE_BYTE_LIMIT)
    definitions = [f"-DVERSION={host.VERSION}", f"-DWORK={_WORK}"]
    host.run(
        makensis, "-V2", "-WX", "-INPUTCHARSET", "UTF8", *definitions, host.RECIPES / "felek.nsi"
    )
    host.publish(_WORK / "installer.exe", host.INSTALLER, BYTE_LIMIT)


def _find_makensis() -> str:
    if sys.platform != "win32":
        host.provide_packages(["nsis"])
    # NSIS's own installer leaves the PATH alone.
    usual = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS", "makensis.exe")
    return shutil.which("makensis") or shutil.which(str(usual)) or sys.exit("First install NSIS 3.")


if __name__ == "__main__":
    main()
