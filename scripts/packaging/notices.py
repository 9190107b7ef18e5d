"""A package's folder of licences: Felek's own, and that of everything it bundles."""

import json
import sys
import sysconfig
import tomllib
from collections.abc import Iterable, Iterator
from importlib.metadata import Distribution, distribution, version
from pathlib import Path

import debian_texts
import host
from packaging.requirements import Requirement

# No requirement of Felek's, but its loader starts the bundle.
BUNDLED_TOOLS = ["pyinstaller"]

# Their only licence file is about Qt's commercial terms.
_QT_WHEELS = ("pyside6", "shiboken6")


def write_licences(folder: Path, bundle: Path) -> None:
    folder.mkdir(parents=True)
    for name, text in _notices(bundle):
        (folder / f"{name}.txt").write_text(text, "utf-8")


def _notices(bundle: Path) -> Iterator[tuple[str, str]]:
    yield "Felek", _read(host.ROOT / "LICENSE")
    for name in {*_all_required(dependencies()), *BUNDLED_TOOLS}:
        if not name.startswith(_QT_WHEELS):
            yield name, "\n\n".join(_licences_of(distribution(name)))
    yield "Python", _python_licence()
    yield from _conda_licences({file.name.lower() for file in bundle.glob("_internal/*.*")})
    yield "Qt", _read(host.RECIPES / "qt-notice.txt").format(version=version("shiboken6"))
    for file in debian_texts.files():
        yield file.stem, _read(file)


def dependencies() -> list[str]:
    return list(tomllib.loads(_read(host.ROOT / "pyproject.toml"))["project"]["dependencies"])


def _all_required(requirements: Iterable[str]) -> Iterator[str]:
    for requirement in map(Requirement, requirements):
        if not requirement.marker or requirement.marker.evaluate({"extra": ""}):
            yield requirement.name.lower()
            yield from _all_required(distribution(requirement.name).requires or [])


def _licences_of(wheel: Distribution) -> Iterator[str]:
    names = wheel.metadata.get_all("License-File")
    if not names:
        raise LookupError(f"{wheel.name} names no licence file")
    for name in names:
        text = wheel.read_text(f"licenses/{name}") or wheel.read_text(name)
        if not text:
            raise LookupError(f"{wheel.name} lacks its {name}")
        yield f"{wheel.name} {wheel.version}: {name}\n{'=' * 78}\n\n{text}"


def _python_licence() -> str:
    homes = (sysconfig.get_path("stdlib"), sys.base_prefix)
    files = [file for home in homes for file in Path(home).glob("LICENSE*.txt")]
    if not files:
        raise LookupError("Python has no licence file")
    return _read(files[0])


def _conda_licences(libraries: set[str]) -> Iterator[tuple[str, str]]:
    """conda-forge's Python gets libraries from other packages, which its licence leaves out."""
    for record in Path(sys.base_prefix).glob("conda-meta/*.json"):
        package = json.loads(_read(record))
        given = {Path(file).name.lower() for file in package["files"]}
        # SQLite is in the public domain, and has no text.
        if given & libraries and package["name"] not in ("python", "libpython", "libsqlite"):
            files = sorted(Path(package["extracted_package_dir"], "info/licenses").iterdir())
            plain = [file for file in files if file.suffix.lower() not in (".docx", ".rtf")]
            yield package["name"], "\n\n".join(map(_read, plain))


def _read(file: Path) -> str:
    return file.read_text("utf-8", errors="replace")
