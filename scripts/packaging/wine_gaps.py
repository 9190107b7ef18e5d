"""What Windows has and Wine 8 lacks. The stand-ins go into Wine, never into a package."""

import re
import shutil
import subprocess
import tempfile
from collections.abc import Iterable
from pathlib import Path

import host

ICU_VERSION = 78
# `platform` crashes in Wine's half-made WMI, wbemprox. With none at all, it asks in another way.
OVERRIDES = "mscms=n;ucrtbase=n,b;wbemprox="

_TOOL = "x86_64-w64-mingw32-"
_RETURN_ZERO = ".globl zero\nzero: xor %eax, %eax\nret\n"
_COLOUR_FUNCTIONS = (
    *("OpenColorProfileW", "CloseColorProfile"),
    *("GetColorProfileFromHandle", "WcsCreateIccProfile"),
)


def spare_python(python: Path) -> None:
    """`shutil.copy2` crashes on Wine's missing CopyFile2, unless Python does not know of it."""
    (python / "Lib/sitecustomize.py").write_text("import _winapi\ndel _winapi.CopyFile2\n")


def fill(prefix: Path, python: Path, icu: Path, qt_core: Path) -> None:
    system = prefix / "drive_c/windows/system32"
    # NumPy crashes on Wine's own C runtime.
    _replace(system, python / "ucrtbase.dll")
    # Qt finds no screen unless it may ask for a colour profile.
    _link(system, "mscms.dll", (f"{name} = zero" for name in _COLOUR_FUNCTIONS))
    # Windows' ICU has no version in its names, and conda-forge's has.
    for part in ("uc", "dt"):
        _replace(system, icu / f"Library/bin/icu{part}{ICU_VERSION}.dll")
    headers = subprocess.check_output([f"{_TOOL}objdump", "--private-headers", qt_core], text=True)
    names = set(re.findall(r"(?i)\bucnv_\w+", headers))
    forwards = (f"{name} = icuuc{ICU_VERSION}.{name}_{ICU_VERSION}" for name in names)
    _link(system, "icuuc.dll", forwards)


def _link(system: Path, name: str, exports: Iterable[str]) -> None:
    with tempfile.TemporaryDirectory() as temporary:
        work = Path(temporary)
        (work / "zero.s").write_text(_RETURN_ZERO)
        (work / "exports.def").write_text("\n".join(["EXPORTS", *exports, ""]))
        host.run(f"{_TOOL}as", "zero.s", "-o", "zero.o", cwd=work)
        host.run(f"{_TOOL}ld", "--shared", "-e", "0", "zero.o", "exports.def", "-o", name, cwd=work)
        _replace(system, work / name)


def _replace(system: Path, library: Path) -> None:
    # Wine's services have the old file mapped, and writing into it would crash them.
    (system / library.name).unlink(missing_ok=True)
    shutil.copy(library, system)
