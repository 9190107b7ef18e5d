"""Which player classes a student wrote, and in which order they are marked."""

from collections.abc import Mapping, Sequence
from itertools import zip_longest
from typing import NamedTuple

from felek.classroom.process.loading import PlayerClass
from felek.classroom.submissions.submission import Submission


class Candidate(NamedTuple):
    entry: Submission
    cls: PlayerClass


def candidates_among(classes: Mapping[Submission, Sequence[PlayerClass]]) -> list[Candidate]:
    """Of one student's files. An abstract class that another inherits from is no player.

    The files take turns, each from its last class, so that a file of tests crowds no other out.
    """
    every_class = [cls for found in classes.values() for cls in found]
    # A student may also call their class `Player`.
    bases = {base for cls in every_class for base in cls.ancestors if base != cls.name}
    by_file = [
        [
            Candidate(entry, cls)
            for cls in reversed(found)
            if not (cls.is_abstract and cls.name in bases)
        ]
        for entry, found in classes.items()
    ]
    return [each for turn in zip_longest(*by_file) for each in turn if each]
