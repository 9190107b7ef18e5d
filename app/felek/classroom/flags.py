"""What a lecturer may want to look into. A flag changes no mark and no rank."""

from collections import defaultdict
from collections.abc import Iterable
from enum import StrEnum, auto

from felek.classroom.submissions.copies import fingerprint
from felek.classroom.submissions.submission import Submission
from felek.core.text import phrase


class Flag(StrEnum):
    SOLVER = auto()
    COPY = auto()
    FAULTS = auto()
    SLOW = auto()


def flag_names(flags: Iterable[Flag]) -> str:
    names = {
        Flag.SOLVER: phrase("solver", "a flag"),
        Flag.COPY: phrase("copy", "a flag"),
        Flag.FAULTS: phrase("faults", "a flag"),
        Flag.SLOW: phrase("slow", "a flag"),
    }
    return ", ".join(names[flag] for flag in flags)


def copies_among(players: Iterable[Submission]) -> dict[Submission, list[str]]:
    """For each player whose code other students sent too, their names."""
    alike = defaultdict(list)
    for player in players:
        if player.file and (code := fingerprint(player.file)):
            alike[code].append(player)
    copies: dict[Submission, list[str]] = {}
    for group in alike.values():
        if len(students := dict.fromkeys(player.student for player in group)) > 1:
            copies |= {each: [name for name in students if name != each.student] for each in group}
    return copies
