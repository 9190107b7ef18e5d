"""The machine that builds: the checkout's folders, Debian's packages and virtual environments."""

import platform
import runpy
import shutil
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
RECIPES = ROOT / "scripts/packaging"
BUILD = ROOT / "build"
DIST = ROOT / "dist"

# Every package holds this Python, so that a student's file gets the same mark from each.
PYTHON_VERSION = "3.14"
PINNED = f"--constraint={RECIPES / 'versions.txt'}"

VERSION: str = runpy.run_path(str(ROOT / "app/felek/__init__.py"))["__version__"]
INSTALLER = DIST / f"felek-{VERSION}-setup.exe"
WINDOWS_ARCHIVE = DIST / f"felek-{VERSION}-windows.zip"
LINUX_ARCHIVE = DIST / f"felek-{VERSION}-linux-{platform.machine()}.tar.gz"
CHECKSUMS = DIST / "SHA256SUMS"
ARCHIVE_BYTE_LIMIT = 80_000_000


def run(*command: str | Path, cwd: Path = ROOT) -> None:
    """A tool that fails has said why, so no traceback follows."""
    if status := subprocess.call(command, cwd=cwd):
        sys.exit(f"{Path(command[0]).name} ended with status {status}.")


def provide_packages(packages: Iterable[str]) -> None:
    """Install those that are missing as `scripts/play` does: asking only at a terminal."""
    if not shutil.which("dpkg-query"):
        sys.exit("This needs Debian.")
    if lacking := [package for package in packages if not _is_installed(package)]:
        run("bash", "-c", 'source scripts/setup.sh && offer_to_install "$@"', "bash", *lacking)


def _is_installed(package: str) -> bool:
    query = ["dpkg-query", "--show", "--showformat=${db:Status-Status} ", package]
    return "installed" in subprocess.run(query, capture_output=True, text=True).stdout.split()


def new_environment(folder: Path, python: str | Path = sys.executable) -> Path:
    """Gives its Python. PyInstaller bundles whatever an optional import finds, so it is empty."""
    run(python, "-m", "venv", "--clear", folder)
    return folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")


def pip(python: Path, *arguments: str | Path) -> None:
    # In build/lib, setuptools would keep modules that have since been deleted.
    shutil.rmtree(BUILD / "lib", ignore_errors=True)
    run(python, "-m", "pip", "--quiet", *arguments)


def publish(draft: Path, file: Path, byte_limit: int) -> None:
    size = draft.stat().st_size
    if size > byte_limit:
        sys.exit(f"{draft} is larger than {byte_limit:,} bytes.")
    DIST.mkdir(exist_ok=True)
    print(f"{draft.replace(file)}: {size / 1e6:.1f} MB")
