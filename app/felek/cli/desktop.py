"""Add Felek's menu entry, icon and file type for this user, or take them out. For Linux."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from platformdirs import user_data_path

from felek.core.refusal import Refusal
from felek.system import desktop


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("action", choices=["install", "uninstall"])


def run(arguments: Namespace) -> None:
    if sys.platform != "linux":
        raise Refusal("This command is for Linux. Here, make a shortcut to felek-gui instead.")
    action = _install if arguments.action == "install" else _uninstall
    data = user_data_path()
    try:
        action(data)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise Refusal(f"{error.filename or data} cannot be changed: {error.strerror}.") from None


def _install(data: Path) -> None:
    if getattr(sys, "frozen", False):
        raise Refusal("The Debian package has already put Felek in every user's menu.")
    # A menu may not share the shell's PATH. -P keeps the working folder out of the imports.
    for file in desktop.install(data, [sys.executable, "-P", "-m", "felek"]):
        print(f"Added {file}")
    if tools := desktop.missing_tools():
        print(
            f"A double click on a saved game needs {' and '.join(tools)}. "
            "Install desktop-file-utils and shared-mime-info, and run this again."
        )


def _uninstall(data: Path) -> None:
    removed = desktop.uninstall(data)
    for file in removed:
        print(f"Removed {file}")
    if not removed:
        print(f"Felek has added no menu entry to {data}.")
