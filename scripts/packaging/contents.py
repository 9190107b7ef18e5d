"""What every bundle holds. PyInstaller finds the other modules by following imports."""

from pathlib import Path

import felek

# A student's player file is read only when Felek runs, so nothing leads PyInstaller to these.
FOR_PLAYERS = (
    *("bisect", "collections", "copy", "dataclasses", "datetime", "decimal", "enum", "fractions"),
    *("functools", "heapq", "itertools", "json", "math", "operator", "random", "re", "statistics"),
    *("string", "time", "typing"),
)

# Felek would run without these, so their lack could go unnoticed.
_SOUND_AND_WORKBOOKS = ("PySide6.QtMultimedia", "xlsxwriter")

# Optional imports lead to these. Several would tie the package to one release of a library.
UNUSED = (
    *("_hashlib", "_ssl", "ssl", "curses", "readline", "tkinter"),
    *("pkg_resources", "setuptools", "yaml"),
)


def required_modules() -> list[str]:
    """All of Felek, since a player file may import any part of it."""
    return sorted({*_own_modules(), *_SOUND_AND_WORKBOOKS, *FOR_PLAYERS})


def data_files() -> list[Path]:
    """Whatever else was installed with Felek, such as its forms and its manual."""
    package = Path(felek.__file__).parent
    files = (file for file in package.rglob("*.*") if file.suffix not in (".py", ".pyc"))
    return [file.relative_to(package.parent) for file in files if file.is_file()]


def _own_modules() -> list[str]:
    package = Path(felek.__file__).parent
    files = (Path("felek", file.relative_to(package)) for file in package.rglob("*.py"))
    return [".".join(file.with_suffix("").parts).removesuffix(".__init__") for file in files]
