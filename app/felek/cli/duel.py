"""`felek duel`."""

import re
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path

from felek.core.names import fill_names, split_names
from felek.core.refusal import Refusal
from felek.core.seat import Kind, Seat, kind_named
from felek.core.text import phrase
from felek.duel.match import LENGTHS
from felek.duel.roster import BUILT_IN
from felek.duel.rules import Rules
from felek.duel.setup import DuelOptions
from felek.gui.platform.launch import Launch


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--watch", action="store_true", help=phrase("watch two computers duel"))
    add("--rules", choices=list(map(str, Rules)), help=phrase("the rules of the duel"))
    add(
        "--opponent",
        metavar="{" + ",".join([*BUILT_IN, "FILE.py"]) + "}",
        help=phrase("a second person, how the computer plays, or a player file"),
    )
    who = phrase("who plays: names, or with --watch computers")
    add("--players", nargs="+", metavar="A,B", help=who)
    add("--best-of", type=int, choices=LENGTHS, help=phrase("play a match of so many duels"))


def complete(launch: Launch, given: Namespace) -> Launch:
    launch = launch._replace(mode="watch" if given.watch else "duel")
    if not (given.rules or given.opponent or given.players or given.best_of or given.number):
        return launch
    seats = _computers(given) if given.watch else _people(given)
    # Unless others are named, a player file and a computer that thinks get the tactical rules.
    by_luck = {seat.kind for seat in seats} <= {Kind.HUMAN, Kind.RANDOM}
    rules = Rules(given.rules or (Rules.CLASSIC if by_luck else Rules.TACTICAL))
    return launch._replace(options=DuelOptions(seats, rules, given.best_of or 1))


def _people(given: Namespace) -> tuple[Seat, ...]:
    opponent = _player(given.opponent or (Kind.HUMAN if given.players else Kind.RANDOM))
    if opponent is not Kind.HUMAN and not given.players:
        return _seats([Kind.HUMAN, opponent])
    names = split_names(",".join(given.players)) if given.players else ["", ""]
    if len(names) != 2 or opponent is not Kind.HUMAN:
        raise Refusal(phrase("--players names two people, or with --watch two computers"))
    return tuple(Seat(name=name) for name in fill_names(names))


def _computers(given: Namespace) -> tuple[Seat, ...]:
    if given.players and given.opponent:
        raise Refusal("--opponent: " + phrase("not allowed with argument %s") % "--players")
    words = given.players or [Kind.RANDOM, given.opponent or Kind.RANDOM]
    # The name of a file may have a comma in it.
    if len(words) == 1 and (
        two := re.fullmatch(r"(?i)(\s*\w+\s*|.+?\.py(?:\.txt)?\s*),(.+)", words[0])
    ):
        words = two.groups()
    if len(words) != 2:
        reason = phrase("name two players, each random, thrifty, perfect or a .py file, not {text}")
        raise Refusal(reason.format(text=repr(" ".join(words))))
    players = [_player(word.strip()) for word in words]
    if Kind.HUMAN in players:
        raise Refusal(phrase("Only computer players can be watched."))
    return _seats(players)


def _player(text: str) -> Kind | Path:
    if kind := kind_named(text):
        return kind
    from felek.classroom.submissions.sources import (
        is_python,  # Only a player file needs the classroom.
    )

    if not is_python(text):
        reason = phrase("{name} is not human, random, thrifty, perfect or a .py file.")
        raise Refusal(reason.format(name=text))
    return Path(text)


def _seats(players: Sequence[Kind | Path]) -> tuple[Seat, ...]:
    if all(isinstance(player, Kind) for player in players):
        return tuple(Seat(Kind(str(player))) for player in players)
    # The classroom is slow to load, and few launches have a player file.
    from felek.classroom.submissions.submission import seats_for

    return seats_for(players)
