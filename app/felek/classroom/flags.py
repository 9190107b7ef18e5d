"""What a lecturer may want to look into. A flag changes no mark and no rank."""

from collections import defaultdict
from collections.abc import Iterable
from enum import StrEnum, auto

from felek.classroom.sources import fingerprint
from felek.classroom.submissions import Submission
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


def copies_among(players: Iterable[Submission]) -> dict[Submission, list[Submission]]:
    """For each player whose code is also another's, all who share it."""
    alike = defaultdict(list)
    for player in players:
        if player.file:
            alike[fingerprint(player.file, player.has_helpers)].append(player)
    return {player: group for group in alike.values() if len(group) > 1 for player in group}
