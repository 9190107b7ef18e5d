"""The files in which the last runs outlive a quit. They are plain data, and name no code to run."""

import os
import zlib
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from msgspec import Struct

from felek.core.refusal import Refusal
from felek.core.text import phrase
from felek.storage.files import working_on, write_atomically


class Kept(Struct, kw_only=True):
    version: int = 1


T = TypeVar("T")


def keep(file: Path, kept: Kept) -> str:
    """Gives a warning if that failed, since a run that cannot be kept is still worth showing."""
    try:
        with working_on(file):
            file.parent.mkdir(parents=True, exist_ok=True)
            content = msgspec.json.encode(kept)
        write_atomically(file, content)
    except Refusal as refusal:
        return phrase("These results will be lost when Felek quits. {reason}").format(
            reason=refusal
        )
    return ""


def restore(
    file: Path, versions: Sequence[type[Kept]], rebuild: Callable[[Any], T], damaged: str
) -> T | None:
    """`versions` has each form, from the first. A file that makes no sense is `damaged`."""
    if not os.path.lexists(file):
        return None
    with working_on(file):
        content = file.read_bytes()
        try:
            if (version := msgspec.json.decode(content, type=Kept).version) <= len(versions):
                return rebuild(msgspec.json.decode(content, type=versions[version - 1]))
        except (msgspec.DecodeError, zlib.error, LookupError, ValueError, Refusal):
            raise Refusal(damaged) from None
        raise Refusal(phrase("These results come from a newer Felek."))


def forget(*files: Path) -> None:
    for file in files:
        with working_on(file):
            file.unlink(missing_ok=True)
