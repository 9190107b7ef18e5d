"""Saying where Felek had to guess whose files are whose, before a long run begins."""

import sys
from pathlib import Path

from felek.classroom.submissions.students import roll_of
from felek.classroom.submissions.submission import is_class


def tell_doubts(*sources: str) -> None:
    for source in filter(is_class, map(Path, sources)):
        if warning := roll_of(source).warning():
            print(warning, file=sys.stderr)
