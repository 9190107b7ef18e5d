"""One line, with the cause and the cure, for each way in which Qt fails to start."""

import os
import re
import shutil
import sys

from felek.core.text import phrase
from felek.system import displays, libraries
from felek.system.libraries import Libraries


def explain_import_failure(error: ImportError) -> str:
    """Why importing PySide6 failed."""
    if isinstance(error, ModuleNotFoundError):
        return phrase(
            "The Python module {module} is not installed. "
            "Start with scripts/play, or install Felek again with pip."
        ).format(module=error.name or "PySide6")
    if lacking := _libraries_behind(error):
        return _explain_missing(lacking)
    return _quote_qt(str(error))


def explain_platform_failure(qt_message: str) -> str:
    """Why no platform plugin started. Qt itself blames libxcb-cursor0 whatever the cause."""
    cause = _unknown_platform(qt_message)
    if not cause and sys.platform == "linux":
        cause = _display_trouble()
    return cause or _quote_qt(qt_message)


def _libraries_behind(error: ImportError) -> Libraries:
    # The loader names only the first library it misses; one command should bring them all.
    if any(library in str(error) for library in libraries.ESSENTIAL):
        return libraries.blocking_libraries()
    if any(library in str(error) for library in libraries.SOUND):
        return libraries.missing(libraries.SOUND)
    return {}


def _unknown_platform(qt_message: str) -> str | None:
    chosen = os.environ.get("QT_QPA_PLATFORM")
    listing = re.search(r"Available platform plugins are: (.+)\.", qt_message)
    if not chosen or not listing:
        return None
    known = sorted(listing[1].split(", "))
    if any(platform in known for platform in libraries.platforms()):
        return None
    return phrase(
        "QT_QPA_PLATFORM is {chosen}, which Qt does not know. "
        "Unset it, or set it to one of: {known}."
    ).format(chosen=_one_line(chosen), known=", ".join(known))


def _display_trouble() -> str | None:
    variables = [name for name in map(_display_variable, libraries.platforms()) if name]
    if not variables:
        return None
    if not os.environ.get("DISPLAY") and not os.environ.get("WAYLAND_DISPLAY"):
        return phrase(
            "There is no display: neither DISPLAY nor WAYLAND_DISPLAY is set. "
            "Start Felek from a desktop, or connect with ssh -X."
        )
    offered = [name for name in variables if os.environ.get(name)]
    if not offered:
        return phrase(
            "QT_QPA_PLATFORM asks for a display that is not there: {variable} is not set. "
            "Unset QT_QPA_PLATFORM."
        ).format(variable=variables[0])
    return next(filter(None, map(_trouble_with, offered)), None)


def _display_variable(platform: str) -> str | None:
    if platform.startswith("wayland"):
        return "WAYLAND_DISPLAY"
    return "DISPLAY" if platform == "xcb" else None


def _trouble_with(variable: str) -> str | None:
    if variable == "DISPLAY":
        needed, answers = libraries.X11, displays.x11_answers
    else:
        needed, answers = libraries.WAYLAND, displays.wayland_answers
    if lacking := libraries.missing(libraries.ESSENTIAL, needed):
        return _explain_missing(lacking)
    display = os.environ[variable]
    if answers(display):
        return None
    return phrase(
        "The display {variable}={display} does not answer, or refuses this account. "
        "Start Felek from your own desktop, or correct {variable}."
    ).format(variable=variable, display=_one_line(display))


def _explain_missing(lacking: Libraries) -> str:
    if shutil.which("apt-get"):
        # A fresh machine has no package lists yet.
        command = "sudo apt update && sudo apt install " + " ".join(lacking.values())
        return phrase("Qt lacks system libraries. Install them with: {command}").format(
            command=command
        )
    return phrase(
        "Qt lacks system libraries. Install these with your package manager: {libraries}"
    ).format(libraries=" ".join(lacking))


def _quote_qt(message: str) -> str:
    return phrase("Qt could not start: {message}").format(message=_one_line(message))


def _one_line(text: str) -> str:
    return " ".join(text.split())
