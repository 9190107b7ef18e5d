"""The last class's marks on disk, with all that its workbook and its pages need."""

from pathlib import Path

from felek.classroom.keeping import Kept, keep, restore
from felek.classroom.marks.assessment import Marksheet
from felek.classroom.marks.estimates import Estimates
from felek.core.text import phrase
from felek.storage.database import history_path


class _Class(Kept, kw_only=True):
    version: int = 2
    sheet: Marksheet


def marks_path() -> Path:
    return history_path().with_name("marks.json")


def keep_marks(sheet: Marksheet) -> str:
    return keep(marks_path(), _Class(sheet=sheet))


def kept_marks() -> Marksheet | None:
    damaged = phrase("The last class's marks are damaged.")
    return restore(marks_path(), [Estimates, _Class], _marksheet, damaged)


def _marksheet(kept: Estimates | _Class) -> Marksheet:
    sheet = kept.marksheet() if isinstance(kept, Estimates) else kept.sheet
    sheet.replay_examples()
    return sheet
