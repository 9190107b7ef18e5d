"""The names that course sites give to what students send."""

import re
from collections.abc import Iterable
from itertools import takewhile
from typing import NamedTuple

from felek.classroom.submissions.folder_names import is_like_person, own_words

_MOODLE = re.compile(
    r"(?P<folder>(?P<owner>.+)_(?P<id>\d+)_assignsubmission_)(?:file|onlinetext)"
    r"(?:(?P<end>_)(?P<file>.*)|\.zip)?"
)
# The word before the time is "attempt" in the site's language. A .txt with no name is a receipt.
_BLACKBOARD = re.compile(
    r"(?P<owner>.+_.+)_[^\W\d_]+_(?P<time>\d{4}(?:-\d\d){5})(?:_(?P<file>.+)|\.txt)?"
)
# The label before the colon is in the site's language too.
_RECEIPT = re.compile(r"[^:\n]+: *(?P<student>[^/\s][^/\n]* \((?P<user>[^()\n]+)\))")
_SUFFIX = r"(?P<suffix>(?:\.\w+)*)"
_CANVAS = re.compile(
    r"(?P<owner>[^\d\s]+?)(?:_LATE|_late)?_(?P<id>\d+)_(?P<upload>\d{3,})_"
    rf"(?P<file>(?P<stem>.+?)(?:-\d+)?{_SUFFIX})"
)
_GOOGLE_FORMS = re.compile(rf"(?P<stem>.+) - (?P<owner>[^\d()]+?)(?P<again> ?\(\d+\))?{_SUFFIX}")


class SiteName(NamedTuple):
    """`id` tells namesakes apart, and `attempt` one student's uploads.

    `file` is the name that the student gave, if the site has added to it. Moodle takes feedback
    back in the student's `folder`. A name that is `doubtful` may be no site's, or a namesake's.
    """

    student: str
    id: str | None = None
    attempt: str = ""
    file: str = ""
    folder: str | None = None
    doubtful: bool = False


def shared_start(names: list[str]) -> str:
    columns = takewhile(lambda letters: len(set(letters)) == 1, zip(*names, strict=False))
    return "".join(letters[0] for letters in columns)


def is_surely_site_name(name: str) -> bool:
    """A student may name a file as Canvas or Google Forms do, but not as these two do."""
    return bool(_MOODLE.fullmatch(name) or _BLACKBOARD.fullmatch(name))


def read_site_names(names: Iterable[str]) -> dict[str, SiteName]:
    """Of the names in one folder, those that a site has made."""
    names = list(names)
    return _google_forms(names) | _canvas(names) | _blackboard(names) | _moodle(names)


def student_on_receipt(file_name: str, text: str) -> str | None:
    """The real name that a Blackboard receipt begins with, and after it the user's name."""
    found = _RECEIPT.match(text)
    return found["student"] if found and f"_{found['user']}_" in file_name else None


def _matches(pattern: re.Pattern[str], names: list[str]) -> list[re.Match[str]]:
    return list(filter(None, map(pattern.fullmatch, names)))


def _moodle(names: list[str]) -> dict[str, SiteName]:
    """Before 4.1 its folders end in an underscore, and it takes nothing back from any other."""
    read = {}
    for found in _matches(_MOODLE, names):
        file, folder = found["file"] or "", f"{found['folder']}file{found['end'] or ''}"
        read[found.string] = SiteName(found["owner"], found["id"], file=file, folder=folder)
    return read


def _blackboard(names: list[str]) -> dict[str, SiteName]:
    matches = _matches(_BLACKBOARD, names)
    # A user's name may hold an underscore too, so the assignment's title is what all share.
    title = shared_start([found["owner"][:-1] for found in matches]).rfind("_") + 1
    users = ((found, found["owner"][title:]) for found in matches)
    return {
        found.string: SiteName(user, user, found["time"], found["file"] or "")
        for found, user in users
    }


def _canvas(names: list[str]) -> dict[str, SiteName]:
    """Canvas adds "-1" to a file that is sent again. The latest gets its own name back."""
    matches = [found for found in _matches(_CANVAS, names) if own_words(found["owner"])]
    read, taken = {}, set()
    for found in sorted(matches, key=lambda found: int(found["upload"]), reverse=True):
        plain = found["stem"] + found["suffix"]
        file = found["file"] if (found["id"], plain) in taken else plain
        taken.add((found["id"], plain))
        read[found.string] = SiteName(found["owner"], found["id"], file=file)
    return read


def _google_forms(names: list[str]) -> dict[str, SiteName]:
    """In "Ece Su - player.py" it is the student who has put a name before the dash."""
    read = {}
    for found in _matches(_GOOGLE_FORMS, names):
        before, after = is_like_person(found["stem"]), is_like_person(found["owner"])
        if after or (own_words(found["owner"]) and not before):
            file = found["stem"] + (found["again"] or "") + found["suffix"]
            doubtful = before == after or bool(found["again"])
            read[found.string] = SiteName(found["owner"], file=file, doubtful=doubtful)
    return read
