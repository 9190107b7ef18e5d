"""`felek starter`."""

import os
from argparse import ArgumentParser, Namespace
from pathlib import Path

from felek.classroom.starter import usual_name, write_starter
from felek.core.refusal import Refusal
from felek.core.text import phrase
from felek.storage.files import with_suffix


def add_arguments(parser: ArgumentParser) -> None:
    words = phrase("the file to write; by default {name}").format(name=usual_name())
    parser.add_argument(
        "file", nargs="?", type=Path, default=usual_name(), metavar="FILE.py", help=words
    )


def run(arguments: Namespace) -> None:
    file = with_suffix(arguments.file, ".py")
    if taken := next(filter(os.path.lexists, (file, arguments.file)), None):
        raise Refusal(phrase("{file} already exists. Give another name.").format(file=taken))
    write_starter(file)
    print(phrase("Saved as {file}").format(file=file))
