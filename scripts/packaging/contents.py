"""What every bundle holds. PyInstaller finds the other modules by following imports."""

import sys
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path

import felek

# Felek would run without these, so their lack could go unnoticed.
_SOUND_AND_WORKBOOKS = ("PySide6.QtMultimedia", "xlsxwriter")

LEFT_OUT = (
    # Tk, and what is built on it.
    *("_tkinter", "idlelib", "tkinter", "turtle", "turtledemo"),
    # GNU Readline is under the GPL alone, and a player has no terminal.
    "readline",
    # A joke that opens a browser.
    "antigravity",
    # No part of the standard library, but optional imports lead to these.
    *("pip", "pkg_resources", "setuptools", "sitecustomize", "yaml"),
)


def required_modules() -> list[str]:
    """All of Felek and of the standard library, since a player file may import any part."""
    return sorted({*_own_modules(), *_SOUND_AND_WORKBOOKS, *standard_modules()})


def standard_modules() -> Iterator[str]:
    for name in sys.stdlib_module_names - {*LEFT_OUT}:
        # The names of other systems' modules are listed too.
        if spec := find_spec(name):
            yield name
            for folder in spec.submodule_search_locations or []:
                yield from _modules_in(Path(folder), name)


def data_files() -> list[Path]:
    """Whatever else was installed with Felek, such as its forms and its manual."""
    package = Path(felek.__file__).parent
    files = (file for file in package.rglob("*.*") if file.suffix not in (".py", ".pyc"))
    return [file.relative_to(package.parent) for file in files if file.is_file()]


def _own_modules() -> list[str]:
    return _modules_in(Path(felek.__file__).parent, "felek")


def _modules_in(folder: Path, package: str) -> list[str]:
    files = (Path(package, file.relative_to(folder)) for file in folder.rglob("*.py"))
    names = (".".join(file.with_suffix("").parts) for file in files if file.stem != "__main__")
    return [name.removesuffix(".__init__") for name in names]
