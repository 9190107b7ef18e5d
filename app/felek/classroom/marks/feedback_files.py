"""Writing the feedback pages, one for each student, into a folder or a zip."""

import os
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from felek.classroom.marks.assessment import Assessment, Marksheet
from felek.classroom.marks.feedback import SIGNATURE, page
from felek.core.fields import at
from felek.core.refusal import Refusal
from felek.core.text import fold, numbered, phrase
from felek.storage.exports import export_path
from felek.storage.files import working_on, write_atomically

# What no name may hold, or be, on Windows.
_FORBIDDEN = re.compile(r'[<>:"/\\|?*]|^\.|^(?=(?i:con|prn|aux|nul|com\d|lpt\d)(\.|$))')
_LONGEST_NAME_BYTES = 200
# It tells a zip of feedback from any other, such as the class's own download.
_ZIP_COMMENT = b"Felek feedback"


def check_folder(folder: Path) -> Path:
    """Ask before the work is done. A folder that is not there yet will be made."""
    nearest = next(each for each in (folder, *folder.absolute().parents) if os.path.lexists(each))
    with at(nearest):
        if not os.path.isdir(nearest):  # noqa: PTH112
            raise Refusal(phrase("This is a file, not a folder."))
        if not os.access(nearest, os.W_OK):
            raise Refusal(phrase("Permission is denied."))
    return folder


def check_zip(typed: Path) -> Path:
    """Ask before the work is done. Only an earlier zip of feedback may be replaced."""
    file = export_path(typed, ".zip")
    with working_on(file):
        if file.exists() and file.stat().st_size and not _is_feedback_zip(file):
            raise Refusal(phrase("This zip is not Felek's feedback, so Felek will not replace it."))
    return file


def write_pages(folder: Path, sheet: Marksheet) -> None:
    """A page replaces only an earlier page. Beside any other file of its name, it gets a number."""
    with working_on(folder):
        folder.mkdir(parents=True, exist_ok=True)
    for row, name in _with_names(sheet, lambda name: _is_free(folder / name)):
        write_atomically(folder / name, page(row, sheet).encode())


def write_zip(file: Path, sheet: Marksheet) -> None:
    """Moodle gives each student the files in the folder that it named after them."""
    file = check_zip(file)
    with ZipFile(content := BytesIO(), "w", ZIP_DEFLATED) as archive:
        archive.comment = _ZIP_COMMENT
        for row, name in _with_names(sheet, lambda name: True):
            folder = f"{row.site_folder}/" if row.site_folder else ""
            archive.writestr(folder + name, page(row, sheet))
    write_atomically(file, content.getvalue())


def _with_names(
    sheet: Marksheet, is_free: Callable[[str], bool]
) -> Iterator[tuple[Assessment, str]]:
    taken = set()
    for row in sheet.rows:
        safe = _FORBIDDEN.sub("_", row.student).encode()[:_LONGEST_NAME_BYTES]
        names = (f"{each}.html" for each in numbered(safe.decode(errors="ignore")))
        name = next(each for each in names if fold(each) not in taken and is_free(each))
        taken.add(fold(name))
        yield row, name


def _is_feedback_zip(file: Path) -> bool:
    with suppress(BadZipFile), ZipFile(file) as archive:
        return archive.comment == _ZIP_COMMENT
    return False


def _is_free(file: Path) -> bool:
    if not os.path.isfile(file):  # noqa: PTH113
        return not os.path.lexists(file)
    with working_on(file), file.open("rb") as content:
        return content.read(len(SIGNATURE)) == SIGNATURE.encode()
