"""The options of `felek duel` and `felek puzzle`."""

import os
import re
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import Any

from felek.core.launcher import Launcher
from felek.core.lineup import fill_names, split_names
from felek.core.refusal import Refusal
from felek.core.seat import Kind, kind_named
from felek.core.text import phrase
from felek.duel.puzzles import check_puzzle_number
from felek.duel.rules import Rules

_OPPONENTS = [str(kind) for kind in Kind if kind is not Kind.CUSTOM]
_OPTIONS = ("watch", "rules", "opponent", "best_of")


class DuelLauncher(Launcher):
    def add_arguments(self, parser: ArgumentParser) -> None:
        add, puzzle = parser.add_argument, phrase("after puzzle: the number of the one to open")
        add("puzzle", nargs="?", type=int, metavar="N", help=puzzle)
        add("--watch", action="store_true", help=phrase("watch two computers duel"))
        add("--rules", choices=["classic", "tactical"], help=phrase("the rules of the duel"))
        add(
            "--opponent",
            metavar="{" + ",".join([*_OPPONENTS, "FILE.py"]) + "}",
            help=phrase("a second person, how the computer plays, or a player file"),
        )
        add("--best-of", choices=["3", "5", "7"], help=phrase("play a match of so many duels"))

    def read(self, given: Namespace) -> tuple[str, dict[str, Any]] | None:
        wishes = {key: vars(given)[key] for key in _OPTIONS if vars(given)[key]}
        if wishes and given.game != "duel":
            reason = phrase("--{option} goes with the duel, as in: felek duel --{option}")
            raise Refusal(reason.format(option=next(iter(wishes)).replace("_", "-")))
        if given.game == "puzzle":
            if given.puzzle is not None:
                given.number = check_puzzle_number(given.puzzle)
            return "puzzle", {}
        if given.puzzle is not None:
            raise Refusal(phrase("a number by itself goes with puzzle, as in: felek puzzle 3"))
        if given.game != "duel":
            return None
        watching = wishes.pop("watch", False)
        if "opponent" in wishes:
            wishes["opponent"] = _player(wishes["opponent"])
        if given.players is not None:
            wishes |= _computers(given.players) if watching else _people(given)
        if watching and Kind.HUMAN in wishes.values():
            raise Refusal(phrase("Only computer players can be watched."))
        return "watch" if watching else "duel", wishes | _rules_for(wishes)


def _rules_for(wishes: dict[str, Any]) -> dict[str, str]:
    """Unless others are named, a player file and a computer that thinks get the tactical rules."""
    players = [wishes[seat] for seat in ("first", "opponent") if seat in wishes]
    kinds = [kind_named(player) or Kind.CUSTOM for player in players]
    rules = Rules
    if "rules" in wishes:
        rules(wishes["rules"]).check(kinds)
    elif Kind.CUSTOM in kinds or not rules.CLASSIC.allow(*kinds):
        return {"rules": rules.TACTICAL}
    return {}


def player_file(text: str) -> Path:
    if not text.lower().endswith(".py"):
        raise Refusal(phrase("A player is a .py file, and {name} is not.").format(name=text))
    if not os.path.lexists(text):
        raise Refusal(phrase("There is no file {name}.").format(name=text))
    return Path(text)


def _computers(text: str) -> dict[str, str]:
    # The name of a file may have a comma in it.
    if not (two := re.fullmatch(r"(\s*[a-z]+\s*|.+?\.py\s*),(.+)", text, re.IGNORECASE)):
        reason = phrase("name two players, each random, thrifty, perfect or a .py file, not {text}")
        raise Refusal(reason.format(text=repr(text)))
    return {"first": _player(two[1].strip()), "opponent": _player(two[2].strip())}


def _player(text: str) -> str:
    """A built-in kind, or the path of a player file."""
    if kind := kind_named(text):
        return kind
    if not text.lower().endswith(".py"):
        reason = phrase("{name} is not human, random, thrifty, perfect or a .py file.")
        raise Refusal(reason.format(name=text))
    return str(player_file(text).absolute())


def _people(given: Namespace) -> dict[str, Any]:
    names = split_names(given.players)
    if len(names) != 2 or given.opponent not in (None, Kind.HUMAN):
        raise Refusal(phrase("--players names two people, or with --watch two computers"))
    return {"opponent": Kind.HUMAN, "names": fill_names(names)}
