"""The names that course sites give to what students send."""

import os
import re
from collections.abc import Iterable
from typing import NamedTuple

_MOODLE = re.compile(
    r"(?P<owner>.+)_(?P<number>\d+)_assignsubmission_(?:file|onlinetext)(?:_(?P<file>.*)|\.zip)?"
)
# The word before the time is "attempt" in the site's language. A .txt with no name is a receipt.
_BLACKBOARD = re.compile(
    r"(?P<owner>.+_.+)_[^\W\d_]+_(?P<time>\d{4}(?:-\d\d){5})(?:_(?P<file>.+)|\.txt)?"
)
# The label before the colon is in the site's language too.
_RECEIPT = re.compile(r"[^:\n]+: *(?P<student>[^/\s][^/\n]* \((?P<user>[^()\n]+)\))")


class SiteName(NamedTuple):
    """`number` tells namesakes apart, and `attempt` one student's uploads.

    `file` is the name that the student gave, if the site has put its own before it.
    """

    student: str
    number: str = ""
    attempt: str = ""
    file: str = ""


def shared_start(names: list[str]) -> str:
    return os.path.commonprefix(names)  # noqa: RUF071


def is_site_name(name: str) -> bool:
    return bool(_MOODLE.fullmatch(name) or _BLACKBOARD.fullmatch(name))


def read_site_names(names: Iterable[str]) -> dict[str, SiteName]:
    """Of the names in one folder, those that a site has made."""
    read, blackboard = {}, []
    for name in names:
        if found := _MOODLE.fullmatch(name):
            read[name] = SiteName(found["owner"], found["number"], file=found["file"] or "")
        elif found := _BLACKBOARD.fullmatch(name):
            blackboard.append(found)
    # A user's name may hold an underscore too, so the assignment's title is what all share.
    title = shared_start([found["owner"][:-1] for found in blackboard]).rfind("_") + 1
    for found in blackboard:
        read[found.string] = SiteName(
            found["owner"][title:], "", found["time"], found["file"] or ""
        )
    return read


def student_on_receipt(file_name: str, text: str) -> str | None:
    """The real name that a Blackboard receipt begins with, and after it the user's name."""
    found = _RECEIPT.match(text)
    return found["student"] if found and f"_{found['user']}_" in file_name else None
