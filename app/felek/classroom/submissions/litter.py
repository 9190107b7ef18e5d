"""What lies among a student's files and is none of their work."""

from collections.abc import Collection

_LITTER = {"__macosx", "__pycache__", "thumbs.db", "desktop.ini", "site-packages", "node_modules"}
_MARKS_OF_ENVIRONMENT = {"pyvenv.cfg", "conda-meta"}
_PARTS_OF_ENVIRONMENT = {"bin", "scripts", "lib", "lib64", "include", "share", "etc"}
_PARTS_OF_CONDA = {"library", "dlls", "libs", "tools", "man", "ssl"}


def work_among(names: Collection[str]) -> list[str]:
    """Of the names in one folder. A student's own files may lie right inside an environment."""
    passed_over = set(_LITTER)
    if any(mark in names for mark in _MARKS_OF_ENVIRONMENT):
        passed_over |= _MARKS_OF_ENVIRONMENT | _PARTS_OF_ENVIRONMENT
    if "conda-meta" in names:
        passed_over |= _PARTS_OF_CONDA
    return [name for name in names if name.lower() not in passed_over and not _is_hidden(name)]


def is_named_as_environment(name: str) -> bool:
    return name.lower().rstrip("0123456789").endswith("env")


def _is_hidden(name: str) -> bool:
    # PyCharm shows this folder, and beginners save their work in it.
    return name.startswith(".") and name != ".venv"
