"""The files in which the last runs outlive a quit. They are plain data, and name no code to run."""

import os
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import msgspec
from msgspec import Struct

from felek.core.refusal import Refusal
from felek.core.text import phrase
from felek.storage.files import working_on, write_atomically

_VERSION = 1


class Kept(Struct, kw_only=True):
    version: int = _VERSION


KeptT = TypeVar("KeptT", bound=Kept)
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


def restore(file: Path, kind: type[KeptT], rebuild: Callable[[KeptT], T], damaged: str) -> T | None:
    """A file that makes no sense is refused with the words `damaged`."""
    if not os.path.lexists(file):
        return None
    with working_on(file):
        content = file.read_bytes()
        try:
            if msgspec.json.decode(content, type=Kept).version <= _VERSION:
                return rebuild(msgspec.json.decode(content, type=kind))
        except (msgspec.DecodeError, zlib.error, LookupError, ValueError):
            raise Refusal(damaged) from None
        raise Refusal(phrase("These results come from a newer Felek."))
