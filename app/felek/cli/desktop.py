"""`felek desktop`."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from platformdirs import user_data_path

from felek.core.refusal import Refusal
from felek.core.text import phrase
from felek.storage.files import explain
from felek.system import bundle, desktop


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("action", choices=["install", "uninstall"])


def run(arguments: Namespace) -> None:
    if sys.platform != "linux":
        raise Refusal(phrase("This command is for Linux. Here, make a shortcut to felek-gui."))
    action = _install if arguments.action == "install" else _uninstall
    data = user_data_path()
    try:
        lines = action(data)
    except OSError as error:
        raise Refusal(f"{error.filename or data}: {explain(error)}") from None
    print(*lines, sep="\n")


def _install(data: Path) -> list[str]:
    if bundle.is_debian_package():
        raise Refusal(phrase("The Debian package has already put Felek in every user's menu."))
    added = desktop.install(data, desktop.own_command())
    lines = [phrase("Added {file}").format(file=file) for file in added]
    if tools := desktop.missing_tools():
        advice = phrase(
            "A double click on a saved game needs {tools}. "
            "Install desktop-file-utils and shared-mime-info, and run this again."
        )
        lines.append(advice.format(tools=", ".join(tools)))
    return lines


def _uninstall(data: Path) -> list[str]:
    lines = [phrase("Removed {file}").format(file=file) for file in desktop.uninstall(data)]
    return lines or [phrase("Felek has added no menu entry to {folder}.").format(folder=data)]
