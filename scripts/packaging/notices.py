"""The package's copyright file: Felek's licence, and that of everything it bundles."""

import platform
import sysconfig
import tomllib
from collections.abc import Iterable, Iterator
from importlib.metadata import Distribution, distribution, version
from pathlib import Path

from packaging.requirements import Requirement

# No requirement of Felek's, but its loader starts the bundle.
BUNDLED_TOOLS = ["pyinstaller"]

ICU_LICENCE = Path("/usr/share/doc/libicu-dev/copyright")

_ROOT = Path(__file__).resolve().parents[2]
# For what comes without a licence file of its own.
_TEXTS = Path(__file__).with_name("licences")
_QT_WHEELS = ("pyside6", "shiboken6")


def copyright_file() -> str:
    rule = "=" * 78
    return "\n".join(f"{rule}\n{title}\n{rule}\n\n{text.strip()}\n" for title, text in _notices())


def _notices() -> Iterator[tuple[str, str]]:
    yield "Felek", (_ROOT / "LICENSE").read_text("utf-8")
    project = tomllib.loads((_ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    for name in dict.fromkeys([*_all_required(project["dependencies"]), *BUNDLED_TOOLS]):
        if not name.startswith(_QT_WHEELS):
            yield from _licences_of(distribution(name))
    python = Path(sysconfig.get_path("stdlib"), "LICENSE.txt")
    yield f"Python {platform.python_version()}", python.read_text("utf-8")
    yield f"Qt, PySide and Shiboken {version('shiboken6')}", (_TEXTS / "qt.txt").read_text("utf-8")
    # Qt's wheel holds ICU but not its licence, which Debian's package of it has.
    yield "ICU, which comes with Qt", ICU_LICENCE.read_text("utf-8")


def _all_required(requirements: Iterable[str]) -> Iterator[str]:
    for requirement in map(Requirement, requirements):
        if not requirement.marker or requirement.marker.evaluate({"extra": ""}):
            yield requirement.name.lower()
            yield from _all_required(distribution(requirement.name).requires or [])


def _licences_of(wheel: Distribution) -> Iterator[tuple[str, str]]:
    names = wheel.metadata.get_all("License-File")
    if not names:
        raise LookupError(f"{wheel.name} names no licence file")
    for name in names:
        text = wheel.read_text(f"licenses/{name}") or wheel.read_text(name)
        if not text:
            raise LookupError(f"{wheel.name} lacks its {name}")
        yield f"{wheel.name} {wheel.version}: {name}", text
