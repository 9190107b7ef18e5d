"""Writing a folder of feedback pages, one for each student."""

import os
import re
from pathlib import Path

from felek.classroom.marks.feedback import SIGNATURE, page
from felek.classroom.marks.marking import Marksheet
from felek.core.fields import at
from felek.core.refusal import Refusal
from felek.core.text import fold, numbered, phrase
from felek.storage.files import working_on, write_atomically

# What no name may hold, or be, on Windows.
_FORBIDDEN = re.compile(r'[<>:"/\\|?*]|^\.|^(?=(?i:con|prn|aux|nul|com\d|lpt\d)(\.|$))')
_LONGEST_NAME_BYTES = 200


def check_folder(folder: Path) -> Path:
    """Ask before the work is done. A folder that is not there yet will be made."""
    nearest = next(each for each in (folder, *folder.absolute().parents) if os.path.lexists(each))
    with at(nearest):
        if not os.path.isdir(nearest):  # noqa: PTH112
            raise Refusal(phrase("This is a file, not a folder."))
        if not os.access(nearest, os.W_OK):
            raise Refusal(phrase("Permission is denied."))
    return folder


def write_feedback(folder: Path, sheet: Marksheet) -> None:
    """A page replaces only an earlier page. Beside any other file of its name, it gets a number."""
    with working_on(folder):
        folder.mkdir(parents=True, exist_ok=True)
    written = set()
    for row in sheet.rows:
        safe = _FORBIDDEN.sub("_", row.student).encode()[:_LONGEST_NAME_BYTES]
        name = safe.decode(errors="ignore")
        files = (folder / f"{each}.html" for each in numbered(name))
        file = next(each for each in files if fold(each.name) not in written and _is_free(each))
        write_atomically(file, page(row, sheet).encode())
        written.add(fold(file.name))


def _is_free(file: Path) -> bool:
    if not os.path.isfile(file):  # noqa: PTH113
        return not os.path.lexists(file)
    with working_on(file), file.open("rb") as content:
        return content.read(len(SIGNATURE)) == SIGNATURE.encode()
