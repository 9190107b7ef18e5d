"""Where an export may go: to a new file, or over an earlier one of its own kind."""

import os
from pathlib import Path

from felek.core.fields import at
from felek.core.refusal import Refusal
from felek.core.text import fold, phrase
from felek.storage.files import explain, with_suffix

# How the files of each kind begin. Saved games and player files are text, and have no signature.
_SIGNATURES = {".xlsx": b"PK\x03\x04", ".zip": b"PK\x03\x04", ".png": b"\x89PNG", ".pdf": b"%PDF"}


def export_path(typed: Path, suffix: str) -> Path:
    """The file to write for the name that the user `typed`, or a `Refusal`.

    Call it before a long run, so that the run is not made in vain.
    """
    file = with_suffix(typed, suffix)
    for each in filter(os.path.lexists, (typed, file)):
        with at(each):
            _require_kind(Path(os.path.realpath(each)), suffix)
    folder = file.absolute().parent
    with at(file):
        if not os.path.isdir(folder):  # noqa: PTH112
            raise Refusal(phrase("There is no such file or folder."))
        if not all(os.access(each, os.W_OK) for each in filter(os.path.exists, (folder, file))):
            raise Refusal(phrase("Permission is denied."))
    return file


def _require_kind(file: Path, suffix: str) -> None:
    """Both its name and its content must be of the kind, unless it is empty."""
    try:
        if file.is_file() and fold(file.name).endswith(suffix):
            with file.open("rb") as content:
                head = content.read(4)
            signature = head if head in _SIGNATURES.values() else None
            if not head or signature == _SIGNATURES.get(suffix):
                return
    except OSError as error:
        raise Refusal(explain(error)) from None
    reason = phrase("This is not a {suffix} file, so Felek will not write over it.")
    raise Refusal(reason.format(suffix=suffix))
