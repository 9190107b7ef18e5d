"""A Windows with Python on Debian: Wine, set up once in build/wine."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import conda
import host
import wine_gaps

FOLDER = host.BUILD / "wine"

_PACKAGES = (
    *("wine", "wine64", "fonts-wine", "fonts-dejavu-core", "xvfb", "xauth"),
    *("binutils-mingw-w64-x86-64", "python3-venv"),
)
# pip judges a requirement's markers by the machine that it runs on, and would miss these.
_WINDOWS_ONLY = ("colorama", "pefile", "pywin32-ctypes")
# These would offer downloads, add to the user's own menu, complain of a missing sound card, and
# wait for a click after a crash.
_SWITCHED_OFF = "mscoree,mshtml,winemenubuilder.exe,winealsa.drv,winedbg.exe"
_PYTHON, _ICU, _PREFIX = FOLDER / "python", FOLDER / "icu", FOLDER / "prefix"


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


@contextmanager
def started() -> Iterator[None]:
    """Without a display, the whole script starts again on a virtual one."""
    host.provide_packages(_PACKAGES)
    if not os.environ.get("DISPLAY"):
        screen = "--server-args=-screen 0 1280x800x24"
        os.execvp("xvfb-run", ["xvfb-run", "--auto-servernum", screen, *sys.orig_argv])
    try:
        _set_up()
        yield
    finally:
        # Each prefix has a server of its own, so no other program of Wine's is touched.
        subprocess.run(["wineserver", "--kill"], env=_variables(), check=False)


def call(*command: str | Path) -> int:
    """Windows' Python cannot start on a Unix terminal or file, so it gets a pipe."""
    words = [windows_path(word) if isinstance(word, Path) else word for word in command]
    with subprocess.Popen(
        ["wine", *words],
        cwd=host.ROOT,
        env=_variables(),
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    ) as program:
        assert program.stdout
        while output := os.read(program.stdout.fileno(), 4096):
            sys.stdout.buffer.write(output)
            sys.stdout.flush()
    return program.returncode


def run(*command: str | Path) -> None:
    if status := call(*command):
        sys.exit(f"Under Wine, {Path(command[0]).name} ended with status {status}.")


def new_environment(extra: str) -> Path:
    """The Python of a Windows environment that holds the checkout's Felek and one of its extras."""
    folder, wheels = FOLDER / extra, FOLDER / "wheels"
    shutil.rmtree(wheels, ignore_errors=True)
    # Debian's pip does the fetching, as only it knows this machine's proxy and certificates.
    fetcher = host.new_environment(FOLDER / "fetcher")
    host.pip(fetcher, "wheel", "--no-deps", "--wheel-dir", wheels, ".")
    [felek] = wheels.iterdir()
    target = [
        "--platform=win_amd64",
        f"--python-version={host.PYTHON_VERSION}",
        "--only-binary=:all:",
    ]
    wanted = [host.PINNED, f"{felek}[{extra}]", *_WINDOWS_ONLY]
    host.pip(fetcher, "download", *target, "--dest", wheels, *wanted)
    run(_PYTHON / "python.exe", "-m", "venv", "--clear", folder)
    python = folder / "Scripts/python.exe"
    install = ["-m", "pip", "--isolated", "--quiet", "install", "--no-index", "--no-compile"]
    run(python, *install, *wheels.iterdir())
    wine_gaps.fill(_PREFIX, _PYTHON, _ICU, folder / "Lib/site-packages/PySide6/Qt6Core.dll")
    return python


def _set_up() -> None:
    receipt = FOLDER / "receipt"
    wanted = f"{FOLDER} {host.PYTHON_VERSION} {wine_gaps.ICU_VERSION}"
    if receipt.exists() and receipt.read_text() == wanted:
        return
    print(f"Setting up Wine in {FOLDER}", flush=True)
    shutil.rmtree(FOLDER, ignore_errors=True)
    _PREFIX.mkdir(parents=True)
    conda.fetch(f"python={host.PYTHON_VERSION}", _PYTHON, "--platform=win-64")
    conda.fetch(f"icu={wine_gaps.ICU_VERSION}", _ICU, "--platform=win-64")
    # micromamba puts pip where Linux would have it, and Wine could take that `lib` for `Lib`.
    for stray in ("lib", "bin"):
        shutil.rmtree(_PYTHON / stray, ignore_errors=True)
    wine_gaps.spare_python(_PYTHON)
    run("winecfg", "-v", "win10")
    receipt.write_text(wanted)


def _variables() -> dict[str, str]:
    inherited = {
        name: value
        for name, value in os.environ.items()
        if not name.startswith(("PYTHON", "WINE", "LANG", "LC_"))
    }
    return inherited | {
        "LC_ALL": "C.UTF-8",  # Wine spells file names in the locale's encoding.
        "WINEPREFIX": str(_PREFIX),
        "WINEDEBUG": "-all",
        "WINEPATH": windows_path(_PYTHON / "Library/bin"),
        # Off screen, Qt knows no fonts of Windows' own. Wine passes this on without its prefix.
        "WINEQT_QPA_FONTDIR": windows_path(Path("/usr/share/fonts/truetype/dejavu")),
        "WINEDLLOVERRIDES": f"{_SWITCHED_OFF}=;{wine_gaps.OVERRIDES}",
    }
