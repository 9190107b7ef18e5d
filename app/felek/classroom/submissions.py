"""Who takes part: built-in players, files, and folders of files."""

import os
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import count, islice
from pathlib import Path
from typing import Any, NamedTuple

from felek.classroom import limits
from felek.core.refusal import Refusal
from felek.core.seat import NAME_LIMIT, Kind, Seat, kind_named
from felek.core.text import fold, in_every_language, phrase
from felek.duel.report import kind_name
from felek.duel.roster import COMPUTERS
from felek.storage.files import explain

# Notepad adds .txt to the name that a student gives.
_PLAYER_SUFFIX = re.compile(r"\.py(\.txt)?$", re.IGNORECASE)
# Deep enough for an unpacked project, and soon done if the folder is someone's whole home.
_DEPTH, _MOST_FILES = 5, 10 * limits.PLAYERS


class Submission(NamedTuple):
    """A player that is entered: a student's file, or a built-in kind, which has none.

    `name` is the same in every language, and no other submission has it.
    """

    name: str
    kind: Kind = Kind.CUSTOM
    file: Path | None = None

    @property
    def label(self) -> str:
        return self.name if self.file else kind_name(self.kind)

    @property
    def seat(self) -> Seat:
        return Seat(self.kind, self.name if self.file else "")


def gather(players: Iterable[str | Path]) -> list[Submission]:
    """The field of a tournament. A player that is named twice takes part once."""
    found = {
        each if isinstance(each, Kind) else os.path.realpath(each): (each, owner)
        for player in players
        for each, owner in _expand(player).items()
    }
    if not 2 <= len(found) <= limits.PLAYERS:
        reason = phrase("A tournament takes from 2 to {limit} players, not {count}.")
        raise Refusal(reason.format(limit=limits.PLAYERS, count=len(found)))
    owners = dict(found.values())
    return named(list(owners), owners)


def named(players: Sequence[Kind | Path], owners: Mapping[Any, str] = {}) -> list[Submission]:
    """A file's player is named after the file, and after its owner's folder if it has one.

    Where that name is taken, it gets its own folder or a number.
    """
    kinds = (player for player in players if isinstance(player, Kind))
    taken = {name for kind in kinds for name in in_every_language(kind)}
    files = {player for player in players if isinstance(player, Path) and not owners.get(player)}
    submissions = []
    for player in players:
        if isinstance(player, Kind):
            submissions.append(Submission(str(player), player))
            continue
        stem = _PLAYER_SUFFIX.sub("", player.name)
        shared = any(file.stem == player.stem for file in files - {player})
        folder = owners.get(player) or (player.absolute().parent.name if shared else "")
        wanted = f"{folder}/{stem}" if folder else stem
        name = next(name for name in _names_from(wanted) if name not in taken)
        taken.add(name)
        submissions.append(Submission(name, file=player))
    return submissions


def seats_for(players: Sequence[Kind | Path]) -> tuple[Seat, ...]:
    """For a duel at the table, where the seat of a file says which file it is."""
    found = [each if isinstance(each, Kind) else player_file(str(each)) for each in players]
    return tuple(replace(each.seat, file=each.file) for each in named(found))


def player_file(text: str) -> Path:
    if not text.lower().endswith(".py"):
        raise Refusal(phrase("A player is a .py file, and {name} is not.").format(name=text))
    if not os.path.lexists(text):
        raise Refusal(phrase("There is no file {name}.").format(name=text))
    return Path(text)


def files_in(folder: Path) -> dict[Path, str]:
    """Every player file under the folder, each with the name of the student's folder, if any."""
    files = list(islice(_players_under(folder, _DEPTH), _MOST_FILES + 1))
    if not files:
        raise Refusal(phrase("There is no .py file in {folder}.").format(folder=folder))
    if len(files) > _MOST_FILES:
        reason = phrase("{folder} holds far more than {limit} .py files.")
        raise Refusal(reason.format(folder=folder, limit=limits.PLAYERS))
    files.sort(key=lambda file: (fold(str(file)), str(file)))
    return {file: "".join(file.relative_to(folder).parent.parts[:1]) for file in files}


def _players_under(folder: Path, depth: int) -> Iterator[Path]:
    """Without hidden files, those that macOS leaves in an archive, and virtual environments."""
    try:
        entries = [each for each in folder.iterdir() if not each.name.startswith((".", "__"))]
    except OSError as error:
        raise Refusal(f"{folder}: {explain(error)}") from None
    for entry in entries:
        if not os.path.isdir(entry):  # noqa: PTH112
            yield from [entry] if _PLAYER_SUFFIX.search(entry.name) else []
        elif depth and not os.path.lexists(entry / "pyvenv.cfg"):
            yield from _players_under(entry, depth - 1)


def _expand(player: str | Path) -> Mapping[Any, str]:
    if isinstance(player, str) and (kind := kind_named(player)) in COMPUTERS:
        return {kind: ""}
    if os.path.isdir(player):  # noqa: PTH112
        return files_in(Path(player))
    if not str(player).lower().endswith(".py"):
        reason = phrase("{name} is not random, thrifty, perfect, a .py file or a folder.")
        raise Refusal(reason.format(name=player))
    return {player_file(str(player)): ""}


def _names_from(stem: str) -> Iterator[str]:
    plain = "".join(letter if letter.isprintable() else "?" for letter in stem).strip() or "?"
    for number in count(1):
        ending = f" ({number})" if number > 1 else ""
        yield plain[: NAME_LIMIT - len(ending)].rstrip() + ending
