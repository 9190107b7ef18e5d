"""The progress bar of a long command."""

from typing import NoReturn

from tqdm import tqdm

_SECONDS_BEFORE_PROGRESS = 1


def progress_bar(total: int | None = None) -> "tqdm[NoReturn]":
    # With `disable=None` there is a bar only at a terminal.
    return tqdm(total=total, unit="", delay=_SECONDS_BEFORE_PROGRESS, leave=False, disable=None)
