"""Which class of each file plays in a tournament."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from felek.classroom.marks.candidates import candidates_among
from felek.classroom.marks.markers import mark_all
from felek.classroom.process.loading import PlayerClass
from felek.classroom.progress import Progress
from felek.classroom.submissions.submission import Submission

Classes = Mapping[Submission, Sequence[PlayerClass]]


def best_classes(classes: Classes, progress: Progress) -> dict[Submission, str]:
    """For each file that has several, the one whose mark would count."""
    files = [player for player, found in classes.items() if len(found) > 1]
    rows = mark_all([{player: player.name} for player in files], progress)
    return {player: row.player for player, row in zip(files, rows, strict=True) if row.player}


def only_bases(classes: Classes) -> set[Submission]:
    """The files that hold nothing but a base class for their student's other files."""
    by_student: dict[str, dict[Submission, Sequence[PlayerClass]]] = defaultdict(dict)
    for player, found in classes.items():
        by_student[player.student][player] = found
    playing = {each.entry for own in by_student.values() for each in candidates_among(own)}
    return {player for player, found in classes.items() if found} - playing
