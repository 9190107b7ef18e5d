"""Who takes part: built-in players, files, and folders of files."""

import os
from collections.abc import Iterable, Iterator
from itertools import count
from pathlib import Path
from typing import NamedTuple

from felek.classroom import limits
from felek.core.refusal import Refusal
from felek.core.seat import NAME_LIMIT, Kind, Seat
from felek.core.text import fold, in_every_language, phrase
from felek.duel.launcher import player_file
from felek.duel.report import kind_name
from felek.duel.roster import COMPUTERS
from felek.storage.files import explain


class Entrant(NamedTuple):
    """`name` is the same in every language, and no other entrant has it."""

    name: str
    kind: Kind = Kind.CUSTOM
    file: Path | None = None

    @property
    def label(self) -> str:
        return self.name if self.file else kind_name(self.kind)

    @property
    def seat(self) -> Seat:
        return Seat(self.kind, self.name if self.file else "")


def gather(players: Iterable[str | Path]) -> list[Entrant]:
    """The field of a tournament. A player that is named twice takes part once."""
    found = {
        each if isinstance(each, Kind) else os.path.realpath(each): each
        for player in players
        for each in _expand(player)
    }
    if not 2 <= len(found) <= limits.PLAYERS:
        reason = phrase("A tournament takes from 2 to {limit} players, not {count}.")
        raise Refusal(reason.format(limit=limits.PLAYERS, count=len(found)))
    return named(list(found.values()))


def named(players: list[Kind | Path]) -> list[Entrant]:
    """A file's player is named after the file, with its folder or a number if that is taken."""
    kinds = (player for player in players if isinstance(player, Kind))
    taken = {name for kind in kinds for name in in_every_language(kind)}
    files = {player for player in players if isinstance(player, Path)}
    entrants = []
    for player in players:
        if isinstance(player, Kind):
            entrants.append(Entrant(str(player), player))
            continue
        shared = any(file.stem == player.stem for file in files - {player})
        stem = f"{player.absolute().parent.name}/{player.stem}" if shared else player.stem
        name = next(name for name in _names_from(stem) if name not in taken)
        taken.add(name)
        entrants.append(Entrant(name, file=player))
    return entrants


def files_in(folder: Path) -> list[Path]:
    """Those in the folder, or if there are none, those in a folder for each student inside it."""
    entries = _visible(folder)
    players = list(filter(_is_player, entries)) or [
        file for inner in entries if inner.is_dir() for file in _visible(inner) if _is_player(file)
    ]
    if not players:
        raise Refusal(phrase("There is no .py file in {folder}.").format(folder=folder))
    return sorted(players, key=lambda file: (fold(file.name), str(file)))


def _visible(folder: Path) -> list[Path]:
    """Without hidden files, such as those that macOS leaves in an archive, and `__init__.py`."""
    try:
        return [file for file in folder.iterdir() if not file.name.startswith((".", "__"))]
    except OSError as error:
        raise Refusal(f"{folder}: {explain(error)}") from None


def _is_player(file: Path) -> bool:
    """Notepad adds .txt to the name that a student gives."""
    return file.name.lower().endswith((".py", ".py.txt")) and not file.is_dir()


def _expand(player: str | Path) -> list[Kind] | list[Path]:
    if isinstance(player, str) and fold(player) in COMPUTERS:
        return [Kind(fold(player))]
    if os.path.isdir(player):  # noqa: PTH112
        return files_in(Path(player))
    if not str(player).lower().endswith(".py"):
        reason = phrase("{name} is not random, thrifty, perfect, a .py file or a folder.")
        raise Refusal(reason.format(name=player))
    return [player_file(str(player))]


def _names_from(stem: str) -> Iterator[str]:
    plain = "".join(letter if letter.isprintable() else "?" for letter in stem).strip() or "?"
    for number in count(1):
        ending = f" ({number})" if number > 1 else ""
        yield plain[: NAME_LIMIT - len(ending)].rstrip() + ending
